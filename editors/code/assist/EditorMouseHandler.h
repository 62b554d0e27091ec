#pragma once

#include "editors/code/commands/LiteralCommands.h"

#include <QObject>

class QHelpEvent;
class QMouseEvent;

namespace lampwork {

/// Handles a page's mouse input other than selection: hover tooltips and, with Ctrl, number dragging, color picking
/// and go-to-definition.
class EditorMouseHandler : public QObject {
public:
    explicit EditorMouseHandler(CodePage& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct NumberDrag {
        glsl::ide::NumberLiteral number;
        std::unique_ptr<LiveEdit> edit;
        double lastX = 0;
        double stepCount = 0;
    };

    void showHoverToolTip(const QHelpEvent& helpEvent);
    bool handleMousePress(const QMouseEvent& mouseEvent);
    void handleMouseDrag(const QMouseEvent& mouseEvent);
    /// Highlights the Ctrl-click target at `offset` (-1 for none). Returns whether there is one.
    bool highlightClickTarget(long offset);
    long getClickTargetOffset(const QMouseEvent& mouseEvent) const;

    CodePage& m_page;
    std::optional<NumberDrag> m_drag;
    bool m_isTargetHighlighted = false;
    bool m_isPressHandled = false;
};

} // namespace lampwork
