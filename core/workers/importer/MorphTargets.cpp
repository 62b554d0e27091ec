#include "core/workers/importer/MorphTargets.h"

#include "core/assets/mesh/MissingAttributes.h"
#include "core/workers/importer/SubmeshReader.h"

namespace lampwork {
namespace {

/// Sets each normal displacement to the change in the generated normal. `deltas` is indexed by vertex.
void generateNormalDeltas(const Mesh& submesh, std::vector<MorphDelta>& deltas)
{
    Mesh displacedMesh{.positions = submesh.positions, .indices = submesh.indices};
    for (auto [position, delta] : std::views::zip(displacedMesh.positions, deltas))
        position += glm::vec4(delta.position, 0);
    generateMissingNormals(displacedMesh);
    for (const auto [vertex, displacedVertex] : std::views::zip(submesh.indices, displacedMesh.indices)) {
        constexpr float roundingTolerance = 1e-5F;
        const glm::vec3 difference = displacedMesh.normals[displacedVertex] - submesh.normals[vertex];
        deltas[vertex].normal = glm::length(difference) > roundingTolerance ? difference : glm::vec3(0);
    }
}

glm::vec3 replaceNonFiniteWithZero(const glm::vec3& vector)
{
    return std::isfinite(vector.x + vector.y + vector.z) ? vector : glm::vec3(0);
}

/// Returns `displacement` after `transform`, at the scale at which the transformed `direction` has unit length.
glm::vec3 transformDirectionDelta(const glm::dmat3& transform, const glm::dvec3& direction,
                                  const glm::dvec3& displacement)
{
    return replaceNonFiniteWithZero(transform * displacement / glm::length(transform * direction));
}

} // namespace

SourceMesh applyMorphTargets(SourceMesh mesh, std::span<const float> weights)
{
    for (const auto& [target, weight] : std::views::zip(mesh.morphTargets, weights)) {
        for (auto [position, displacement] : std::views::zip(mesh.positions, target.positions))
            position += displacement * weight;
        for (auto [normal, displacement] : std::views::zip(mesh.normals, target.normals))
            normal += displacement * weight;
        for (auto [tangent, displacement] : std::views::zip(mesh.tangents, target.tangents))
            tangent += glm::vec4(displacement * weight, 0);
    }
    return mesh;
}

std::vector<MorphDelta> computeMorphDeltas(const SourceMesh& source, const SourceMorphTarget& target,
                                           const glm::mat4& toModel, const Mesh& submesh,
                                           std::span<const quint32> sourceIndices)
{
    std::vector<quint32> sourceVertices(submesh.positions.size());
    for (const auto [vertex, sourceVertex] : std::views::zip(submesh.indices, sourceIndices))
        sourceVertices[vertex] = sourceVertex;

    const glm::mat3 axes(toModel);
    const glm::dmat3 normalToModel = computeNormalTransform(toModel);
    std::vector<MorphDelta> deltas;
    deltas.reserve(sourceVertices.size());
    for (const quint32 index : sourceVertices) {
        MorphDelta delta{quint32(deltas.size())};
        if (!target.positions.empty())
            delta.position = replaceNonFiniteWithZero(axes * target.positions[index]);
        if (!target.normals.empty() && !source.normals.empty())
            delta.normal = transformDirectionDelta(normalToModel, source.normals[index], target.normals[index]);
        if (!target.tangents.empty() && !source.tangents.empty())
            delta.tangent =
                transformDirectionDelta(axes, glm::vec3(source.tangents[index]), target.tangents[index]);
        deltas.push_back(delta);
    }
    if (source.normals.empty() && source.primitiveType == PrimitiveType::Triangles)
        generateNormalDeltas(submesh, deltas);
    std::erase_if(deltas, [](const MorphDelta& delta) {
        return delta.position == glm::vec3(0) && delta.normal == glm::vec3(0) && delta.tangent == glm::vec3(0);
    });
    return deltas;
}

} // namespace lampwork
