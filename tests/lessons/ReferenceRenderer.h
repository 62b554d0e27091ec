#pragma once

// The lighting lessons' equations on the CPU, in world space and double precision, by casting rays.

#include "tests/lessons/LessonRendering.h"

namespace lampwork::test {

struct ReferenceVertex {
    glm::dvec3 position, normal, tangent;
    double handedness = 1;
    glm::dvec2 uv;
};

struct ReferenceScene {
    std::vector<std::array<ReferenceVertex, 3>> triangles;
    QImage diffuseMap, specularMap, normalMap;
    Lights lights;
    glm::dvec3 tint{1};
    double exponent = 1;
    double roughness = 1;
    double metalness = 0;
    double gamma = 1;
};

/// The unclamped color of `lesson` along `ray`; std::nullopt for a miss, or for a hit close to a triangle's edge.
std::optional<glm::dvec3> computeReferenceColor(const QString& lesson, const ReferenceScene& scene,
                                                const CameraRay& ray);

} // namespace lampwork::test
