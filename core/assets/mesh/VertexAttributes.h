#pragma once

// Computes vertex attributes from a mesh's other attributes.

#include "core/assets/mesh/Mesh.h"

namespace lampwork {

/// Returns `vector` normalized, or `fallback` if its length is zero or not finite.
glm::vec3 normalizeOr(const glm::vec3& vector, const glm::vec3& fallback);
/// Returns an arbitrary unit vector perpendicular to `unitVector`.
glm::vec3 computePerpendicular(const glm::vec3& unitVector);

Bounds computeBounds(std::span<const glm::vec4> positions);

/// Returns for each vertex the unit direction of increasing u, perpendicular to its normal. w is the sign for which
/// cross(normal, tangent) * w points toward increasing v. Requires positions, normals, UVs and triangles.
/// As in MikkTSpace, each triangle is weighted by its angle at the vertex, so the result does not depend on how
/// the surface is triangulated.
std::vector<glm::vec4> computeTangents(const Mesh& mesh);

/// The four bones with the largest weights for one vertex.
struct BoneInfluences {
    glm::u16vec4 bones{0};
    glm::vec4 weights{0};

    /// Adds `weight` to the bone `boneIndex`. A fifth bone replaces the smallest weight if its own is larger.
    void addWeight(quint16 boneIndex, float weight);
    float getTotalWeight() const { return weights.x + weights.y + weights.z + weights.w; }
    /// Appends the bones and weights to `mesh`, with the weights normalized to a sum of 1.
    void appendToMesh(Mesh& mesh) const;
};

} // namespace lampwork
