#pragma once

#include "core/debugger/picking/Picking.h"

namespace lampwork::debugger {

/// The world-space position and orientation of a probed pixel or vertex, according to the scene's matrices.
struct SurfacePoint {
    glm::vec3 position{0};
    glm::mat3 tangentToWorld{1}; ///< The unit tangent, bitangent and normal.

    const glm::vec3& getNormal() const { return tangentToWorld[2]; }
};

/// Returns vertex `vertexIndex` of the mesh of `draw`, skinned if its program uses the bone matrices.
SurfacePoint computePointAtVertex(const PlannedDraw& draw, quint32 vertexIndex);
/// Returns the mesh's vertex indices that `batch` covers.
std::span<const quint32> getBatchIndices(const PlannedDraw& draw, const Batch& batch);
/// Returns the mesh's vertex indices of one input primitive.
std::span<const quint32> getCornerIndices(const PlannedDraw& draw, quint32 inputPrimitive);
/// Returns the clip-space position of computePointAtVertex().
glm::vec4 projectMeshVertex(const PlannedDraw& draw, quint32 vertexIndex);
/// In the result, (0, 0) is the top left of the surface and (1, 1) its bottom right.
glm::vec2 convertClipToNormalized(const glm::vec4& clipPosition);
/// `fragCoords` is gl_FragCoord for the 2x2 quad that contains `hit`.
SurfacePoint computePointAtHit(const PlannedDraw& draw, const PickHit& hit, const Quad& fragCoords);

} // namespace lampwork::debugger
