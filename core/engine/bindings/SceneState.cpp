#include "core/engine/bindings/SceneState.h"

#include "core/assets/mesh/VertexAttributes.h"
#include "core/base/Translate.h"

#include <glm/gtc/matrix_transform.hpp>

namespace lampwork {
namespace {

double computeHalfFieldOfView(const Camera& camera)
{
    return glm::radians(std::clamp<double>(camera.fieldOfView, 1, 170)) / 2;
}

glm::dmat4 computeViewMatrix(const glm::dvec3& position, const glm::dvec3& forward)
{
    return glm::lookAt(position, position + forward,
                       std::abs(forward.y) > 0.999 ? glm::dvec3(0, 0, -1) : glm::dvec3(0, 1, 0));
}

void setUpCamera(SceneState& scene, const Camera& camera)
{
    const double halfAngle = computeHalfFieldOfView(camera);
    scene.cameraTarget = camera.target.value_or(scene.bounds.untransformed.center);
    scene.cameraDistance = camera.distance.value_or(computeFramingDistance(scene.bounds.untransformed, camera));
    const glm::dmat4 identity(1);
    scene.view = glm::translate(identity, {0, 0, -scene.cameraDistance}) *
                 glm::rotate(identity, glm::radians<double>(camera.pitch), {1, 0, 0}) *
                 glm::rotate(identity, glm::radians<double>(-camera.yaw), {0, 1, 0}) *
                 glm::translate(identity, -glm::dvec3(scene.cameraTarget));

    // The field of view applies to the shorter side, so that the model also fits in a portrait image.
    const double aspect = double(scene.size.x) / scene.size.y;
    const BoundingSphere& sceneSphere = scene.bounds.transformed;
    const double maxDistance = glm::distance(scene.getCameraPosition(), sceneSphere.center) + sceneSphere.radius;
    scene.projection =
        glm::perspective(2 * std::atan(std::tan(halfAngle) / std::min(aspect, 1.0)), aspect,
                         scene.cameraDistance / 50.0, 10 * std::max<double>(maxDistance, scene.cameraDistance));
}

/// Returns the 90-degree projection that contains every mesh, as seen from `position`.
glm::dmat4 computeCubeProjection(const SceneState& scene, const glm::dvec3& position)
{
    const BoundingSphere& sphere = scene.bounds.transformed;
    const double farDistance = glm::distance(position, glm::dvec3(sphere.center)) + sphere.radius * 1.05;
    return glm::perspective(glm::half_pi<double>(), 1.0, farDistance / 500, farDistance);
}

bool rendersToCube(const DrawConfig& draw)
{
    return std::ranges::any_of(draw.renderTargets, &RenderTarget::isCube) && !draw.isStageEnabled(Stage::Compute);
}

void setUpLightMatrices(SceneState& scene, const DrawConfig& shadowDraw)
{
    const Viewpoint viewpoint = shadowDraw.viewpoint;
    if (viewpoint == Viewpoint::PointLight && rendersToCube(shadowDraw)) {
        scene.lightView = glm::translate(glm::dmat4(1), -glm::dvec3(scene.lightPosition));
        scene.lightProjection = computeCubeProjection(scene, scene.lightPosition);
        return;
    }
    const glm::dvec3 center = scene.bounds.transformed.center;
    const double radius = scene.bounds.transformed.radius * 1.05;
    if (viewpoint == Viewpoint::DirectionalLight) {
        const glm::dvec3 directionToLight = normalizeOr(scene.lights.directional[0].direction, {0, 1, 0});
        scene.lightView = computeViewMatrix(center + directionToLight * 2.0 * radius, -directionToLight);
        scene.lightProjection = glm::ortho(-radius, radius, -radius, radius, radius, 3 * radius);
        return;
    }
    const glm::dvec3 position = scene.lightPosition;
    const double distance = glm::distance(position, center);
    scene.lightView = computeViewMatrix(position, normalizeOr(center - position, {0, -1, 0}));
    scene.lightProjection = glm::perspective(2 * std::asin(std::min(radius / distance, 0.95)), 1.0,
                                             std::max(distance - radius, radius / 20), distance + radius);
}

} // namespace

EnumNames<CoordinateSpace> getEnumNames(CoordinateSpace)
{
    using enum CoordinateSpace;
    static constexpr EnumName<CoordinateSpace> names[]{
        {Model, "model", {QT_TRANSLATE_NOOP("lampwork::Tr", "model")}},
        {World, "world", {QT_TRANSLATE_NOOP("lampwork::Tr", "world")}},
        {View, "view", {QT_TRANSLATE_NOOP("lampwork::Tr", "view")}},
        {Clip, "clip", {QT_TRANSLATE_NOOP("lampwork::Tr", "clip")}},
        {LightView, "lightView", {QT_TRANSLATE_NOOP("lampwork::Tr", "light view")}},
        {LightClip, "lightClip", {QT_TRANSLATE_NOOP("lampwork::Tr", "light clip")}},
    };
    return names;
}

BoundingSphere BoundingSphere::computeUnion(const BoundingSphere& other) const
{
    const float centerDistance = glm::distance(center, other.center);
    if (centerDistance + other.radius <= radius)
        return *this;
    if (centerDistance + radius <= other.radius)
        return other;
    const float unionRadius = (centerDistance + radius + other.radius) / 2;
    return {glm::mix(center, other.center, (unionRadius - radius) / centerDistance), unionRadius};
}

BoundingSphere BoundingSphere::applyTransform(const Transform& transform) const
{
    const glm::vec3 scale = glm::abs(transform.scale);
    return {transform.toMatrix() * glm::vec4(center, 1), radius * std::max({scale.x, scale.y, scale.z, 1e-6F})};
}

void SceneState::applyCameraMode(CameraMode mode)
{
    cameraMode = mode;
    if (mode == CameraMode::RotationOnly)
        view[3] = {0, 0, 0, 1};
    else if (mode == CameraMode::Identity)
        model = view = projection = glm::dmat4(1);
}

void SceneState::selectCubeFace(int face)
{
    if (cameraMode == CameraMode::Identity)
        return;
    glm::dvec3 forward(0);
    forward[face / 2] = face % 2 == 0 ? 1 : -1;
    const glm::dvec3 up = forward.y == 0 ? glm::dvec3(0, -1, 0) : glm::dvec3(0, 0, forward.y);
    const glm::dvec3 position = cameraMode == CameraMode::Full ? cubeCenter.value() : glm::dvec3(0);
    view = glm::translate(glm::lookAt(glm::dvec3(0), forward, up), -position);
}

glm::dmat4 SceneState::computeMatrix(CoordinateSpace sourceSpace, CoordinateSpace targetSpace) const
{
    if (sourceSpace == targetSpace)
        return glm::dmat4(1);
    // The spaces form a tree: model - world - view - clip, with the light spaces branching from world.
    const auto getParentSpace = [](CoordinateSpace child) {
        return child == CoordinateSpace::LightView ? CoordinateSpace::World : CoordinateSpace(int(child) - 1);
    };
    if (sourceSpace > targetSpace)
        return glm::inverse(computeMatrix(targetSpace, sourceSpace));
    const std::array parentToSpaceMatrices{&model, &model, &view, &projection, &lightView, &lightProjection};
    return *parentToSpaceMatrices[size_t(targetSpace)] * computeMatrix(sourceSpace, getParentSpace(targetSpace));
}

glm::vec3 SceneState::transformPoint(const glm::vec3& point, CoordinateSpace sourceSpace,
                                     CoordinateSpace targetSpace) const
{
    const glm::dvec4 homogeneous = computeMatrix(sourceSpace, targetSpace) * glm::dvec4(point, 1);
    return homogeneous / homogeneous.w;
}

glm::vec3 SceneState::transformDirection(const glm::vec3& direction, CoordinateSpace sourceSpace,
                                         CoordinateSpace targetSpace) const
{
    return normalizeOr(glm::dmat3(computeMatrix(sourceSpace, targetSpace)) * glm::dvec3(direction), {0, 0, 1}) *
           glm::length(direction);
}

double SceneState::computeUnitScale(CoordinateSpace space) const
{
    return std::cbrt(std::abs(glm::determinant(glm::dmat3(computeMatrix(CoordinateSpace::World, space)))));
}

QDateTime computeDate(const QDateTime& startDate, double seconds)
{
    constexpr double maxSeconds = 1e12;
    return std::abs(seconds) < maxSeconds ? startDate.addMSecs(std::llround(seconds * 1000)) : startDate;
}

float computeFramingDistance(const BoundingSphere& sphere, const Camera& camera)
{
    constexpr double margin = 1.12;
    return float(sphere.radius * margin / std::sin(computeHalfFieldOfView(camera)));
}

SceneState createSceneState(const Project& project, int drawIndex, const SceneBounds& bounds, glm::ivec2 size)
{
    const Preset& preset = project.preset;
    const BoundingSphere& framingSphere = bounds.untransformed;
    SceneState scene{
        .model = preset.getModel(drawIndex).transform.toMatrix(),
        .bounds = bounds,
        .lightPosition = preset.lights.point.position.value_or(framingSphere.center +
                                                               framingSphere.radius * glm::vec3(-0.8F, 1.5F, 2.1F)),
        .lightRadius = preset.lights.point.radius.value_or(framingSphere.radius * 10),
        .lights = preset.lights,
        .seconds = project.view.timeSeconds,
        .size = size,
    };
    setUpCamera(scene, project.view.camera);

    const DrawConfig& draw = preset.draws[drawIndex];
    const auto shadowDraw = std::ranges::find_if(preset.draws, &DrawConfig::usesLightViewpoint);
    setUpLightMatrices(scene, draw.usesLightViewpoint() || shadowDraw == preset.draws.end() ? draw : *shadowDraw);
    if (rendersToCube(draw)) {
        scene.cubeCenter = draw.viewpoint == Viewpoint::Origin ? glm::vec3(0)
                           : draw.usesLightViewpoint()         ? scene.lightPosition
                                                               : scene.getCameraPosition();
        scene.projection = computeCubeProjection(scene, *scene.cubeCenter);
        scene.selectCubeFace(0);
    } else if (draw.usesLightViewpoint()) {
        scene.view = scene.lightView;
        scene.projection = scene.lightProjection;
    }
    return scene;
}

} // namespace lampwork
