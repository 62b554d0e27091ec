#include "core/session/CameraMotion.h"

namespace lampwork {

Camera orbitCamera(Camera camera, QPointF delta)
{
    constexpr double degreesPerPoint = 0.4;
    camera.yaw = float(std::remainder(camera.yaw - delta.x() * degreesPerPoint, 360));
    camera.pitch = float(std::clamp(camera.pitch + delta.y() * degreesPerPoint, -90.0, 90.0));
    return camera;
}

Camera zoomCamera(Camera camera, double steps, const SceneState& scene)
{
    const double radius = scene.bounds.transformed.radius;
    const double distance = camera.distance.value_or(scene.cameraDistance) * std::pow(0.88, steps);
    camera.distance = float(std::clamp(distance, radius / 200, radius * 500));
    return camera;
}

} // namespace lampwork
