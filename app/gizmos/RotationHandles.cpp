#include "app/gizmos/RotationHandles.h"

#include "core/assets/mesh/VertexAttributes.h"

namespace lampwork {

RotationHandles::RotationHandles(const ViewGeometry& view, const glm::vec3& center, const glm::mat3& axes,
                                 double radius)
    : m_radius(radius)
{
    constexpr int segmentCount = 40;
    const std::optional<QPointF> screenCenter = view.projectToScreen(center);
    if (!screenCenter)
        return;
    const glm::mat3 identity(1);
    const auto getViewSpaceAxis = [&](int axis) {
        return view.scene->transformDirection(normalizeOr(axes[axis % 3], identity[axis % 3]),
                                              CoordinateSpace::World, CoordinateSpace::View);
    };
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 u = getViewSpaceAxis(axis + 1);
        const glm::vec3 v = getViewSpaceAxis(axis + 2);
        // Omit the back half of the ring, unless the ring is nearly parallel to the screen.
        const float nearestAngle = std::atan2(v.z, u.z);
        const float sweep = glm::pi<float>() * (std::abs(getViewSpaceAxis(axis).z) > 0.9F ? 2 : 1.1F);
        for (int i = 0; i <= segmentCount; ++i) {
            const float angle = nearestAngle + sweep * (float(i) / segmentCount - 0.5F);
            const glm::vec3 point = u * std::cos(angle) + v * std::sin(angle);
            m_arcs[axis].append(*screenCenter + QPointF(point.x, -point.y) * radius);
        }
    }
}

QLineF RotationHandles::findNearestSegment(int axis, QPointF point) const
{
    const QPolygonF& arc = m_arcs[axis];
    QLineF nearest(arc[0], arc[1]);
    for (qsizetype i = 2; i < arc.size(); ++i)
        if (const QLineF segment(arc[i - 1], arc[i]);
            computeDistanceToSegment(point, segment) < computeDistanceToSegment(point, nearest))
            nearest = segment;
    return nearest;
}

std::optional<int> RotationHandles::findAxis(QPointF point) const
{
    // A knob has priority over the rings that cross it. The last axis is painted on top.
    for (int axis = 2; axis >= 0 && !m_arcs[axis].isEmpty(); --axis)
        if (QLineF(point, getKnobPosition(axis)).length() < handlePickRadius)
            return axis;
    std::optional<int> nearest;
    double minDistance = handlePickRadius * 2 / 3;
    for (int axis = 0; axis < 3 && !m_arcs[axis].isEmpty(); ++axis) {
        if (const double distance = computeDistanceToSegment(point, findNearestSegment(axis, point));
            distance < minDistance) {
            minDistance = distance;
            nearest = axis;
        }
    }
    return nearest;
}

QPointF RotationHandles::getKnobPosition(int axis) const
{
    return m_arcs[axis].value(m_arcs[axis].size() * 3 / 8);
}

glm::quat RotationHandles::computeRotation(int axis, QPointF point, QPointF delta,
                                           Qt::KeyboardModifiers modifiers) const
{
    const QLineF tangent = findNearestSegment(axis, point).unitVector();
    double degrees = glm::degrees(QPointF::dotProduct(delta, tangent.p2() - tangent.p1()) / m_radius);
    if (modifiers.testFlag(Qt::ControlModifier))
        degrees = std::round(degrees / 15) * 15;
    return glm::angleAxis(glm::radians(std::isfinite(degrees) ? float(degrees) : 0.0F), glm::mat3(1)[axis]);
}

void RotationHandles::paint(QPainter& painter, const std::function<bool(int)>& isHighlighted) const
{
    const std::array colors{QColor(240, 98, 98), QColor(126, 211, 110), QColor(104, 160, 250)};
    for (int axis = 0; axis < 3; ++axis)
        paintStroke(painter, m_arcs[axis], isHighlighted(axis) ? QColor(Qt::white) : colors[axis], 2);
    for (int axis = 0; axis < 3 && !m_arcs[axis].isEmpty(); ++axis) {
        paintHandle(painter, getKnobPosition(axis), 7.5, colors[axis]);
        painter.setPen(Qt::black);
        painter.drawText(QRectF(getKnobPosition(axis) - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                         QString("XYZ"[axis]));
    }
}

} // namespace lampwork
