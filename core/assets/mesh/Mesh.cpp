#include "core/assets/mesh/Mesh.h"

#include "core/assets/mesh/VertexAttributes.h"
#include "core/base/Limits.h"

#include <ranges>

namespace lampwork {
namespace {

/// Appends the vertex at `barycentrics` in the triangle `corners` of `source`.
void appendInterpolatedVertex(Mesh& destination, const Mesh& source, const glm::uvec3& corners,
                              const glm::vec3& barycentrics)
{
    const auto interpolate = [&](const auto& values) {
        return values[corners.x] * barycentrics.x + values[corners.y] * barycentrics.y +
               values[corners.z] * barycentrics.z;
    };
    destination.positions.push_back(interpolate(source.positions));
    destination.normals.push_back(normalizeOr(interpolate(source.normals), source.normals[corners.x]));
    destination.uvs.push_back(interpolate(source.uvs));
    const glm::vec4 tangent = interpolate(source.tangents);
    destination.tangents.emplace_back(normalizeOr(tangent, source.tangents[corners.x]), tangent.w < 0 ? -1 : 1);
    if (!source.secondUvs.empty())
        destination.secondUvs.push_back(interpolate(source.secondUvs));
    if (!source.colors.empty())
        destination.colors.push_back(interpolate(source.colors));
    if (!source.bones.empty()) {
        BoneInfluences influences;
        for (int corner = 0; corner < 3; ++corner) {
            for (int slot = 0; slot < 4; ++slot)
                influences.addWeight(source.bones[corners[corner]][slot],
                                     source.weights[corners[corner]][slot] * barycentrics[corner]);
        }
        influences.appendToMesh(destination);
    }
}

void appendSubdividedTriangle(Mesh& destination, const Mesh& source, const glm::uvec3& corners, quint32 level)
{
    for (quint32 row = 0; row <= level; ++row) {
        const quint32 stepCount = level - row;
        for (quint32 step = 0; step <= stepCount; ++step) {
            const auto vertexIndex = quint32(destination.positions.size());
            const quint32 nextRowIndex = vertexIndex + stepCount + 1;
            appendInterpolatedVertex(destination, source, corners,
                                     glm::vec3(stepCount - step, step, row) / float(level));
            if (step < stepCount)
                destination.indices.insert(destination.indices.end(), {vertexIndex, vertexIndex + 1, nextRowIndex});
            if (step + 1 < stepCount)
                destination.indices.insert(destination.indices.end(),
                                           {vertexIndex + 1, nextRowIndex + 1, nextRowIndex});
        }
    }
}

} // namespace

float Bounds::getRadius() const
{
    const auto halfDiagonal = float(glm::length(glm::dvec3(max) - glm::dvec3(min)) / 2);
    return halfDiagonal > 0 ? halfDiagonal : 1;
}

Mesh createPointMesh(std::span<const glm::vec4> points)
{
    Mesh mesh;
    mesh.positions.assign(points.begin(), points.end());
    mesh.bounds = computeBounds(points);

    // Assume that all points lie in the plane of the first three.
    glm::vec3 normal(0, 0, 1);
    if (points.size() >= 3)
        normal =
            normalizeOr(glm::cross(glm::vec3(points[1] - points[0]), glm::vec3(points[2] - points[0])), normal);
    const glm::vec3 tangent = computePerpendicular(normal);
    const glm::mat3 toPlane = glm::transpose(glm::mat3(tangent, glm::cross(normal, tangent), normal));
    std::vector<glm::vec4> projectedPoints;
    projectedPoints.reserve(points.size());
    for (const glm::vec3 point : points)
        projectedPoints.emplace_back(toPlane * point, 1);
    const Bounds projectedBounds = computeBounds(projectedPoints);
    const glm::vec2 size = glm::max(projectedBounds.max - projectedBounds.min, std::numeric_limits<float>::min());
    for (const glm::vec2 point : projectedPoints)
        mesh.uvs.push_back((point - glm::vec2(projectedBounds.min)) / size);

    mesh.normals.assign(points.size(), normal);
    mesh.tangents.assign(points.size(), {tangent, 1});
    mesh.indices.assign_range(std::views::iota(0U, quint32(points.size())));
    mesh.submeshes = {{0, quint32(points.size())}};
    return mesh;
}

Mesh subdivideMesh(const Mesh& mesh, int level)
{
    const size_t triangleCount = mesh.primitiveType == PrimitiveType::Triangles ? mesh.indices.size() / 3 : 0;
    if (triangleCount > 0)
        level = std::min(level, int(std::sqrt(double(limits::maxMeshTriangles) / double(triangleCount))));
    if (level <= 1 || triangleCount == 0)
        return mesh;

    Mesh subdivided{
        .materials = mesh.materials, .images = mesh.images, .skeleton = mesh.skeleton, .bounds = mesh.bounds};
    for (const Submesh& submesh : mesh.submeshes) {
        const auto firstIndex = quint32(subdivided.indices.size());
        for (quint32 i = submesh.firstIndex; i + 2 < submesh.firstIndex + submesh.indexCount; i += 3)
            appendSubdividedTriangle(subdivided, mesh, {mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]},
                                     level);
        subdivided.submeshes.push_back(
            {firstIndex, quint32(subdivided.indices.size()) - firstIndex, submesh.materialIndex});
    }
    for (AnimationClip& clip : subdivided.skeleton.clips)
        clip.morphTracks.clear();
    return subdivided;
}

Mesh computeMorphedVertices(const Mesh& mesh, const MorphWeights& weights)
{
    Mesh morphed{.positions = mesh.positions, .normals = mesh.normals, .tangents = mesh.tangents};
    for (const auto& [targetIndex, weight] : weights) {
        const MorphTarget& target = mesh.morphTargets[targetIndex];
        const float addedWeight = weight - target.defaultWeight;
        if (addedWeight == 0)
            continue;
        for (const MorphDelta& delta : target.deltas) {
            morphed.positions[delta.vertexIndex] += glm::vec4(delta.position * addedWeight, 0);
            morphed.normals[delta.vertexIndex] += delta.normal * addedWeight;
            morphed.tangents[delta.vertexIndex] += glm::vec4(delta.tangent * addedWeight, 0);
        }
    }
    for (size_t i = 0; i < morphed.positions.size(); ++i) {
        const glm::vec3 normal = morphed.normals[i] = normalizeOr(morphed.normals[i], mesh.normals[i]);
        const glm::vec3 tangent = morphed.tangents[i];
        morphed.tangents[i] = {normalizeOr(tangent - normal * glm::dot(normal, tangent), mesh.tangents[i]),
                               mesh.tangents[i].w};
    }
    return morphed;
}

} // namespace lampwork
