#pragma once

#include "app/gizmos/Gizmo.h"

namespace lampwork {

/// Three draggable screen-space rings, one per axis of a coordinate frame, that rotate the frame.
class RotationHandles {
public:
    /// The columns of `axes` are the frame's world-space axes, of any length. `radius` is in pixels.
    RotationHandles(const ViewGeometry& view, const glm::vec3& center, const glm::mat3& axes, double radius);

    std::optional<int> findAxis(QPointF point) const;
    /// Returns the screen position of the labeled knob on the ring of `axis`.
    QPointF getKnobPosition(int axis) const;
    /// Returns the local-space rotation for a drag by `delta` from `point`. Ctrl snaps it to 15 degree steps.
    glm::quat computeRotation(int axis, QPointF point, QPointF delta, Qt::KeyboardModifiers modifiers) const;
    void paint(QPainter& painter, const std::function<bool(int)>& isHighlighted) const;

private:
    QLineF findNearestSegment(int axis, QPointF point) const;

    std::array<QPolygonF, 3> m_arcs; ///< The camera-facing arc of each ring, ordered by increasing angle.
    double m_radius;
};

} // namespace lampwork
