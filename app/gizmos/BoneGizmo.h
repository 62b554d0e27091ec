#pragma once

#include "app/gizmos/RotationHandles.h"

namespace lampwork {

/// Displays the skeleton while the gizmo is enabled or a joint is selected. A click selects a joint, and the
/// rotation handles rotate it.
class BoneGizmo : public Gizmo {
public:
    using Gizmo::Gizmo;

    std::optional<QPointF> projectToScreen(int jointIndex, const ViewGeometry& view) const;
    std::optional<RotationHandles> createRotationHandles(const ViewGeometry& view) const;
    bool handleMouseClick(const QMouseEvent& event, const ViewGeometry& view) override;
    void paint(QPainter& painter, const ViewGeometry& view) override;

private:
    bool isApplicable() const override;
    std::optional<int> findHandle(QPointF point, const ViewGeometry& view) const override;
    DragCallback beginDrag(int handle, QPointF point, const ViewGeometry& view) override;
    std::optional<int> getSelectedJoint() const;
    /// Returns one flag per joint: true for a joint that has a bone, and for its descendants.
    std::vector<bool> computeJointVisibility() const;
};

} // namespace lampwork
