#pragma once

#include "app/gizmos/Gizmo.h"

namespace lampwork {

/// Edits the point light's position and radius. The handle of an off-screen light is clamped to the viewport edge.
class LightGizmo : public Gizmo {
public:
    using Gizmo::Gizmo;

    static QPointF computeHandlePosition(const ViewGeometry& view);
    /// Moves the camera back until both the scene and the light are in view.
    void frameLight();
    void reserveAreas(const ViewGeometry& view) const override;
    void paint(QPainter& painter, const ViewGeometry& view) override;

private:
    bool isApplicable() const override;
    std::optional<int> findHandle(QPointF point, const ViewGeometry& view) const override;
    DragCallback beginDrag(int handle, QPointF point, const ViewGeometry& view) override;
    QRectF computeRadiusLabelRect(const ViewGeometry& view) const;
};

} // namespace lampwork
