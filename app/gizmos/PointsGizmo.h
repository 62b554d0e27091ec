#pragma once

#include "app/gizmos/Gizmo.h"

namespace lampwork {

/// Displays and moves the control points of a PointsMesh.
class PointsGizmo : public Gizmo {
public:
    using Gizmo::Gizmo;

    std::optional<QPointF> projectToScreen(int pointIndex, const ViewGeometry& view) const;
    void paint(QPainter& painter, const ViewGeometry& view) override;

private:
    bool isApplicable() const override;
    std::optional<int> findHandle(QPointF point, const ViewGeometry& view) const override;
    DragCallback beginDrag(int handle, QPointF point, const ViewGeometry& view) override;
    const PointsMesh* findPointsMesh() const;
    void paintCage(QPainter& painter, const ViewGeometry& view) const;
    void paintIndexLabel(QPainter& painter, int pointIndex, QPointF screenPosition) const;
};

} // namespace lampwork
