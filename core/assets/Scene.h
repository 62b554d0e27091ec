#pragma once

#include "core/assets/mesh/Mesh.h"

#include <array>

namespace lampwork {

// Positions are in world space and angles in degrees. An unset optional is computed from the scene bounds.

struct Camera {
    float yaw = 25;   ///< About +Y; at 0 the camera is on +Z.
    float pitch = 15; ///< Above the horizon.
    float fieldOfView = 40;
    std::optional<glm::vec3> target;
    std::optional<float> distance;

    /// Returns this camera with `target` and `distance` unset, so that it frames the whole model.
    Camera withAutoFraming() const { return {yaw, pitch, fieldOfView}; }
    bool operator==(const Camera&) const = default;
};

struct PointLight {
    std::optional<glm::vec3> position;
    std::optional<float> radius;
    glm::vec3 color{1.25F, 1.2F, 1.1F};

    bool operator==(const PointLight&) const = default;
};

struct DirectionalLight {
    glm::vec3 direction{0, 0, 1}; ///< Toward the light.
    glm::vec3 color{1};

    bool operator==(const DirectionalLight&) const = default;
};

struct Lights {
    PointLight point;
    glm::vec3 ambient{0.16F, 0.17F, 0.2F};
    std::array<DirectionalLight, 3> directional{{{{-0.48F, 0.6F, 0.64F}, {0.8F, 0.72F, 0.6F}},
                                                 {{0.8F, 0.0F, 0.6F}, {0.16F, 0.24F, 0.42F}},
                                                 {{0.48F, 0.6F, -0.64F}, {0.45F, 0.3F, 0.3F}}}};

    bool operator==(const Lights&) const = default;
};

} // namespace lampwork
