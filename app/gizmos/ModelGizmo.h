#pragma once

#include "app/gizmos/RotationHandles.h"

namespace lampwork {

/// Rotates the selected draw call's model about the center of its bounding sphere.
class ModelGizmo : public Gizmo {
public:
    using Gizmo::Gizmo;

    RotationHandles createRotationHandles(const ViewGeometry& view) const;
    void paint(QPainter& painter, const ViewGeometry& view) override;

private:
    bool isApplicable() const override;
    std::optional<int> findHandle(QPointF point, const ViewGeometry& view) const override;
    DragCallback beginDrag(int handle, QPointF point, const ViewGeometry& view) override;
    glm::vec3 computeWorldCenter() const;
};

} // namespace lampwork
