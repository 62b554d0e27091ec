#include "app/viewport/CameraNavigation.h"

namespace lampwork {

Camera panCamera(Camera camera, QPointF delta, const ViewGeometry& view)
{
    const glm::vec3& currentTarget = view.scene->cameraTarget;
    camera.target = camera.target.value_or(currentTarget) + view.unprojectToPlane(currentTarget, {}) -
                    view.unprojectToPlane(currentTarget, delta);
    return camera;
}

Camera frameScene(const Camera& camera, const ViewGeometry& view)
{
    Camera result = camera.withAutoFraming();
    const SceneBounds& bounds = view.scene->bounds;
    if (bounds.transformed.center != bounds.untransformed.center ||
        bounds.transformed.radius != bounds.untransformed.radius) {
        result.target = bounds.transformed.center;
        result.distance = computeFramingDistance(bounds.transformed, camera);
    }
    return result;
}

} // namespace lampwork
