#pragma once

#include "core/session/inspector/Accessor.h"

#include <QWidget>

namespace lampwork {

/// Displays the accessor's first three components as a lit sphere. A drag rotates the vector and keeps its length.
class DirectionTrackball : public QWidget {
public:
    DirectionTrackball(Document& document, const Accessor<NumberList>& accessor, QWidget* parent = nullptr);

    void refresh();
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Document& m_document;
    Accessor<NumberList> m_accessor;
    glm::vec3 m_displayedDirection{0};
    glm::vec3 m_dragStartDirection{0};
    QPointF m_pressPosition;
    std::optional<ScopedUndoGroup> m_undoGroup;
};

} // namespace lampwork
