#include "core/assets/mesh/VertexAttributes.h"

#include <glm/gtx/component_wise.hpp>

#include <experimental/simd>
#include <numbers>

namespace lampwork {
namespace {

/// Holds a value for each corner of a triangle, so that one SIMD instruction serves all three. The fourth
/// lane repeats the third.
using PerCorner = std::experimental::simd<float, std::experimental::simd_abi::deduce_t<float, 4>>;

struct PerCornerVector {
    PerCorner x, y, z;

    PerCornerVector(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c)
        : x(makePerCorner(a.x, b.x, c.x)), y(makePerCorner(a.y, b.y, c.y)), z(makePerCorner(a.z, b.z, c.z))
    {
    }
    PerCorner dot(const PerCornerVector& other) const { return x * other.x + y * other.y + z * other.z; }

    static PerCorner makePerCorner(float a, float b, float c)
    {
        return PerCorner([&](auto lane) { return lane == 0 ? a : lane == 1 ? b : c; });
    }
};

/// Within 7e-5 of std::acos(), which would dominate the time to load a large mesh (Abramowitz and Stegun, 4.4.45).
PerCorner approximateArccosine(const PerCorner& cosine)
{
    const PerCorner x = min(abs(cosine), PerCorner(1));
    PerCorner angle = sqrt(1 - x) * (1.5707288F + x * (-0.2121144F + x * (0.0742610F - x * 0.0187293F)));
    where(cosine < 0, angle) = std::numbers::pi_v<float> - angle;
    return angle;
}

/// Returns the angle between `first` and `second`, projected onto the plane of the unit `normal`.
PerCorner computeProjectedAngle(const PerCornerVector& first, const PerCornerVector& second,
                                const PerCornerVector& normal)
{
    const PerCorner firstHeight = first.dot(normal), secondHeight = second.dot(normal);
    const PerCorner squaredLengths =
        (first.dot(first) - firstHeight * firstHeight) * (second.dot(second) - secondHeight * secondHeight);
    PerCorner angle = approximateArccosine((first.dot(second) - firstHeight * secondHeight) / sqrt(squaredLengths));
    where(!(squaredLengths > 0), angle) = 0;
    return angle;
}

} // namespace

glm::vec3 normalizeOr(const glm::vec3& vector, const glm::vec3& fallback)
{
    if (const float squaredLength = glm::dot(vector, vector); squaredLength > 1e-30F && squaredLength < 1e30F)
        return vector * (1 / std::sqrt(squaredLength));
    // In double precision, the squares of very large and very small floats still fit.
    const double length = glm::length(glm::dvec3(vector));
    return length > 0 && std::isfinite(length) ? glm::vec3(glm::dvec3(vector) / length) : fallback;
}

glm::vec3 computePerpendicular(const glm::vec3& unitVector)
{
    return normalizeOr({unitVector.z, 0, -unitVector.x}, {1, 0, 0});
}

Bounds computeBounds(std::span<const glm::vec4> positions)
{
    if (positions.empty())
        return {};
    Bounds bounds{positions.front(), positions.front()};
    for (const glm::vec3 position : positions)
        bounds = {glm::min(bounds.min, position), glm::max(bounds.max, position)};
    return bounds;
}

std::vector<glm::vec4> computeTangents(const Mesh& mesh)
{
    // xyz accumulates the tangent, and w the handedness.
    std::vector<glm::vec4> tangents(mesh.positions.size());
    for (size_t firstIndex = 0; firstIndex + 2 < mesh.indices.size(); firstIndex += 3) {
        const std::span<const quint32> corners = std::span(mesh.indices).subspan(firstIndex, 3);
        const quint32 a = corners[0], b = corners[1], c = corners[2];
        glm::vec3 edgeB(mesh.positions[b] - mesh.positions[a]), edgeC(mesh.positions[c] - mesh.positions[a]);
        // Keeps the products of four lengths in range for any size of triangle.
        const float inverseSize = 1 / glm::compMax(glm::abs(edgeB) + glm::abs(edgeC));
        edgeB *= inverseSize;
        edgeC *= inverseSize;
        const glm::vec2 deltaUvB(mesh.uvs[b] - mesh.uvs[a]), deltaUvC(mesh.uvs[c] - mesh.uvs[a]);
        const float winding = glm::sign(deltaUvB.x * deltaUvC.y - deltaUvC.x * deltaUvB.y);
        const glm::vec3 u = (edgeB * deltaUvC.y - edgeC * deltaUvB.y) * winding;
        const glm::vec3 faceNormal = glm::cross(edgeB, edgeC) * winding;

        const PerCornerVector normals(mesh.normals[a], mesh.normals[b], mesh.normals[c]);
        const PerCorner angles =
            computeProjectedAngle({edgeB, edgeC - edgeB, -edgeC}, {edgeC, -edgeB, edgeB - edgeC}, normals);
        // Each weight also normalizes the projection of `u`, which is applied to the sum below.
        const PerCorner heights = normals.dot({u, u, u});
        const PerCorner weights = angles / sqrt(glm::dot(u, u) - heights * heights);
        const PerCorner signedAngles = copysign(angles, normals.dot({faceNormal, faceNormal, faceNormal}));
        for (int i = 0; i < 3; ++i) {
            if (std::isfinite(weights[i]))
                tangents[corners[i]] += glm::vec4(u * weights[i], signedAngles[i]);
        }
    }

    for (size_t i = 0; i < tangents.size(); ++i) {
        const glm::vec3& normal = mesh.normals[i];
        const glm::vec3 projected = glm::vec3(tangents[i]) - normal * glm::dot(normal, glm::vec3(tangents[i]));
        tangents[i] = {glm::dot(projected, projected) > 1e-10F ? glm::normalize(projected)
                                                               : computePerpendicular(normal),
                       tangents[i].w < 0 ? -1 : 1};
    }
    return tangents;
}

void BoneInfluences::addWeight(quint16 boneIndex, float weight)
{
    if (!std::isfinite(weight) || weight <= 0)
        return;
    int minWeightSlot = 0;
    for (int slot = 0; slot < 4; ++slot) {
        if (bones[slot] == boneIndex && weights[slot] > 0) {
            weights[slot] += weight;
            return;
        }
        if (weights[slot] < weights[minWeightSlot])
            minWeightSlot = slot;
    }
    if (weight > weights[minWeightSlot]) {
        bones[minWeightSlot] = boneIndex;
        weights[minWeightSlot] = weight;
    }
}

void BoneInfluences::appendToMesh(Mesh& mesh) const
{
    const float sum = getTotalWeight();
    mesh.bones.push_back(bones);
    mesh.weights.push_back(std::isnormal(sum) ? weights / sum : glm::vec4(1, 0, 0, 0));
}

} // namespace lampwork
