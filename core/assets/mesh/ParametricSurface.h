#pragma once

// Parametric surface functions for the built-in shapes.

#include "core/assets/mesh/Mesh.h"

#include <functional>

namespace lampwork {

struct SurfacePoint {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 tangent; ///< The direction of increasing u; v increases along cross(normal, tangent).
    glm::vec2 uv;
};

/// Returns the new vertex's index.
quint32 addVertex(Mesh& mesh, const SurfacePoint& point);

/// Adds a grid as triangles and as quads. `evaluatePoint` maps the unit square to the surface, whose front is the
/// side where the square is counter-clockwise. Degenerate triangles, as at a pole, are omitted.
void addSurface(Mesh& mesh, int columnCount, int rowCount,
                const std::function<SurfacePoint(float, float)>& evaluatePoint);

/// Returns the cosine and sine of `revolutions` * 2π. Exact at multiples of 0.25, so that seams and poles close.
glm::vec2 computeUnitCirclePoint(float revolutions);

/// Evaluates a surface of revolution about +Y, with its seam at -Z. `profile` and `normal` are (radial, up).
SurfacePoint computeRevolutionPoint(float revolutions, const glm::vec2& profile, const glm::vec2& normal,
                                    const glm::vec2& uv);

} // namespace lampwork
