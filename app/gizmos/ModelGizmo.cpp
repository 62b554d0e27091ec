#include "app/gizmos/ModelGizmo.h"

#include "core/base/Translate.h"

namespace lampwork {

bool ModelGizmo::isApplicable() const
{
    return isEnabled() && getPlannedDraw().mesh;
}

glm::vec3 ModelGizmo::computeWorldCenter() const
{
    return getPlannedDraw().scene.transformPoint(getPlannedDraw().mesh->boundingSphere().center,
                                                 CoordinateSpace::Model, CoordinateSpace::World);
}

RotationHandles ModelGizmo::createRotationHandles(const ViewGeometry& view) const
{
    return {view, computeWorldCenter(), glm::mat3(1), std::min(view.size.width(), view.size.height()) * 0.3};
}

std::optional<int> ModelGizmo::findHandle(QPointF point, const ViewGeometry& view) const
{
    return createRotationHandles(view).findAxis(point);
}

Gizmo::DragCallback ModelGizmo::beginDrag(int handle, QPointF point, const ViewGeometry& view)
{
    return
        [this, handle, point, initialHandles = createRotationHandles(view), pivot = computeWorldCenter(),
         initialTransform = inspectorModel().getModel().transform](QPointF delta, Qt::KeyboardModifiers modifiers) {
            const glm::quat rotation = initialHandles.computeRotation(handle, point, delta, modifiers);
            modifyPreset(Tr::tr("Rotate model"), [&](Preset& preset) {
                preset.getModel(inspectorModel().getDrawIndex()).transform = {
                    pivot + rotation * (initialTransform.translation - pivot),
                    glm::normalize(rotation * initialTransform.rotation), initialTransform.scale};
            });
        };
}

void ModelGizmo::paint(QPainter& painter, const ViewGeometry& view)
{
    createRotationHandles(view).paint(painter, [this](int axis) { return isHighlighted(axis); });
}

} // namespace lampwork
