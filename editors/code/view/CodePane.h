#pragma once

#include "editors/code/annotations/InlineAnnotations.h"
#include "editors/code/view/SynchronizedTextView.h"

#include <span>

class QUndoStack;

namespace lampwork {

/// The text editor widget: key handling, highlighting, line numbers and annotations. Undo and redo use `history`.
class CodePane : public SynchronizedTextView {
    Q_OBJECT

public:
    explicit CodePane(QUndoStack& history, QWidget* parent = nullptr);

    /// Replaces the content with `text` and moves the caret to the start, unless the content is already equal.
    void loadText(const QByteArray& text);
    InlineAnnotations& annotations() { return m_annotations; }
    /// Selects the name at each of `offsets`, so that typing replaces all of them until Enter is pressed.
    void beginNameEditing(std::span<const qsizetype> offsets, qsizetype length);
    void setZoom(int points);
    void setWrapping(bool shouldWrap);

signals:
    /// Emitted after a key press inserts `character` before the caret.
    void characterTyped(char character);
    void focusReceived();
    /// `line` is 0-based.
    void iconMarginClicked(int line);
    void zoomRequested(int steps);
    void contextMenuRequested(const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;

private:
    void updateLineNumberWidth();

    QUndoStack& m_history;
    bool m_isEditingName = false;
    int m_wheelAngle = 0;
    int m_layoutWidth = 0;
    InlineAnnotations m_annotations;
};

} // namespace lampwork
