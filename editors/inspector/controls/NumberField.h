#pragma once

#include "core/session/inspector/Accessor.h"
#include "core/session/inspector/NumberScale.h"

#include <QLineEdit>

namespace lampwork {

/// A number that is typed, stepped with the arrow keys, or dragged horizontally (at 1/10 speed with Shift).
class NumberField : public QLineEdit {
public:
    NumberField(Document& document, Accessor<double> accessor, const NumberScale& scale, QWidget* parent = nullptr);

    /// Does not overwrite uncommitted text.
    void refresh();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct DragState {
        double startValue = 0;
        double lastX = 0;
        double distance = 0;
    };

    void commitText();
    void stepBy(double stepCount);
    void displayValue(double value);

    Document& m_document;
    Accessor<double> m_accessor;
    NumberScale m_scale;
    std::optional<double> m_displayedValue;
    std::optional<DragState> m_drag;
    std::optional<ScopedUndoGroup> m_undoGroup;
};

} // namespace lampwork
