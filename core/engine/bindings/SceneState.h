#pragma once

#include "core/base/EnumNames.h"
#include "core/document/model/Project.h"

#include <QDateTime>

#include <bitset>

namespace lampwork {

enum class CoordinateSpace { Model, World, View, Clip, LightView, LightClip };

EnumNames<CoordinateSpace> getEnumNames(CoordinateSpace);

struct BoundingSphere {
    glm::vec3 center{0};
    float radius = 1;

    /// Returns the smallest sphere that contains this sphere and `other`.
    BoundingSphere computeUnion(const BoundingSphere& other) const;
    BoundingSphere applyTransform(const Transform& transform) const;
};

/// The bounding spheres of all meshes.
struct SceneBounds {
    BoundingSphere untransformed; ///< Used for framing, so that moving a model moves neither camera nor light.
    BoundingSphere transformed;   ///< With the model transforms applied.
};

/// In pixels from the bottom left.
struct MouseState {
    glm::vec2 position{0};
    glm::vec4 drag{0}; ///< Same layout as Shadertoy's `iMouse`.
};

/// Indexed by JavaScript key code, as the rows of Shadertoy's keyboard texture are.
struct KeyboardState {
    static constexpr int keyCount = 256;

    std::bitset<keyCount> downKeys;
    std::bitset<keyCount> pressedKeys; ///< Those that went down since the previous frame.
    std::bitset<keyCount> toggledKeys; ///< Those that were pressed an odd number of times.

    bool operator==(const KeyboardState&) const = default;
};

/// How much of the camera a draw call's matrices have.
enum class CameraMode {
    Full,
    RotationOnly, ///< For a skybox, whose mesh must surround the camera.
    Identity,     ///< For a post effect that transforms its quad, as it does in three.js.
};

/// Every scene value that can be bound to a uniform of one draw call, with all defaults resolved.
struct SceneState {
    glm::dmat4 model{1};
    glm::dmat4 view{1}; ///< For the draw call's viewpoint: the camera or a light.
    glm::dmat4 projection{1};
    CameraMode cameraMode = CameraMode::Full;
    std::optional<glm::dvec3> cubeCenter; ///< Set if the draw call renders to cube targets.
    glm::dmat4 lightView{1};
    glm::dmat4 lightProjection{1};
    SceneBounds bounds;
    glm::vec3 cameraTarget{0};
    float cameraDistance = 1;
    glm::vec3 lightPosition{0};
    float lightRadius = 1;
    Lights lights;
    PosedSkeleton skeleton;
    Material material;
    double seconds = 0;
    double timeStep = 1.0 / 60;
    int frameIndex = 0;
    QDateTime startDate; ///< The date when `seconds` is 0.
    glm::ivec2 size{1};
    MouseState mouse;
    QHash<QString, glm::ivec2> textureSizes; ///< By sampler name.

    /// Sets `cameraMode`, which must be Full, and adjusts the matrices.
    void applyCameraMode(CameraMode mode);
    /// Points `view` at `face`, in OpenGL's order and orientation. Requires `cubeCenter`.
    void selectCubeFace(int face);
    glm::dmat4 computeMatrix(CoordinateSpace sourceSpace, CoordinateSpace targetSpace) const;
    /// These two convert from `sourceSpace` to `targetSpace`. transformDirection() preserves the length.
    glm::vec3 transformPoint(const glm::vec3& point, CoordinateSpace sourceSpace,
                             CoordinateSpace targetSpace) const;
    glm::vec3 transformDirection(const glm::vec3& direction, CoordinateSpace sourceSpace,
                                 CoordinateSpace targetSpace) const;
    /// Returns the length of one world unit in `space`.
    double computeUnitScale(CoordinateSpace space) const;
    glm::vec3 getCameraPosition() const
    {
        return transformPoint({0, 0, 0}, CoordinateSpace::View, CoordinateSpace::World);
    }
};

/// Returns the date `seconds` after `startDate`, or `startDate` if `seconds` is beyond the range of a date.
QDateTime computeDate(const QDateTime& startDate, double seconds);

/// Returns the distance from the center of `sphere` at which it fills the field of view of `camera`.
float computeFramingDistance(const BoundingSphere& sphere, const Camera& camera);

/// Computes the camera and light state of the draw at `drawIndex`, for a surface of `size`. The caller sets
/// `skeleton`, `material`, `frameIndex`, `startDate` and `mouse`.
SceneState createSceneState(const Project& project, int drawIndex, const SceneBounds& bounds, glm::ivec2 size);

} // namespace lampwork
