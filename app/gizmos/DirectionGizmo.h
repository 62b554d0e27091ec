#pragma once

#include "app/gizmos/Gizmo.h"

namespace lampwork {

/// Edits the directional lights on a dial that maps the sphere of directions: the center points toward the camera,
/// the inner ring is perpendicular to the view direction, and the rim points away from the camera.
class DirectionGizmo : public Gizmo {
public:
    using Gizmo::Gizmo;

    static QPointF computeHandlePosition(int lightIndex, const ViewGeometry& view);
    void reserveAreas(const ViewGeometry& view) const override;
    void paint(QPainter& painter, const ViewGeometry& view) override;

private:
    bool isApplicable() const override;
    std::optional<int> findHandle(QPointF point, const ViewGeometry& view) const override;
    DragCallback beginDrag(int handle, QPointF point, const ViewGeometry& view) override;
    int countUsedLights() const;
};

} // namespace lampwork
