#include "core/debugger/picking/SurfacePoint.h"

#include "core/assets/mesh/VertexAttributes.h"
#include "core/debugger/capture/PrimitiveRange.h"

namespace lampwork::debugger {
namespace {

glm::mat3 computeTangentFrame(const glm::vec3& normal, const glm::vec3& tangent, float handedness)
{
    const glm::vec3 n = normalizeOr(normal, {0, 0, 1});
    const glm::vec3 t = normalizeOr(tangent - n * glm::dot(n, tangent), computePerpendicular(n));
    return {t, glm::cross(n, t) * (handedness < 0 ? -1.0F : 1.0F), n};
}

bool usesBoneMatrices(const PlannedDraw& draw)
{
    return std::ranges::any_of(draw.activeBuild->program.uniforms, [&](const glsl::Uniform& uniform) {
        const UniformBinding* binding = findBinding(uniform, draw.overrides);
        return binding && binding->semantic == UniformSemantic::Bones;
    });
}

/// Returns the barycentric coordinates of `point`, projected onto the plane of `corners`.
glm::vec3 computeBarycentrics(const glm::vec3& point, const std::array<SurfacePoint, 3>& corners)
{
    glm::vec3 weights;
    const glm::vec3 normal =
        glm::cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
    for (int i = 0; i < 3; ++i)
        weights[i] = glm::dot(
            normal, glm::cross(corners[(i + 1) % 3].position - point, corners[(i + 2) % 3].position - point));
    // The shader may have moved the triangle.
    weights = glm::max(weights, 0.0F);
    const float sum = weights.x + weights.y + weights.z;
    return sum > 0 ? weights / sum : glm::vec3(1.0F / 3);
}

} // namespace

SurfacePoint computePointAtVertex(const PlannedDraw& draw, quint32 vertexIndex)
{
    const Mesh& mesh = draw.mesh->mesh();
    const std::vector<glm::mat4>& bones = draw.scene.skeleton.boneMatrices;
    glm::mat4 skinMatrix(1);
    if (!mesh.bones.empty() && usesBoneMatrices(draw)) {
        skinMatrix = glm::mat4(0);
        for (int i = 0; i < 4; ++i)
            skinMatrix +=
                mesh.weights[vertexIndex][i] *
                (mesh.bones[vertexIndex][i] < bones.size() ? bones[mesh.bones[vertexIndex][i]] : glm::mat4(1));
    }
    const glm::mat4 toWorld = glm::mat4(draw.scene.model) * skinMatrix;
    const Mesh& morphed = draw.mesh->morphedVertices();
    const glm::vec3 normal = morphed.normals.empty() ? glm::vec3(0, 0, 1) : morphed.normals[vertexIndex];
    const glm::vec4 tangent = morphed.tangents.empty() ? glm::vec4(1, 0, 0, 1) : morphed.tangents[vertexIndex];
    return {toWorld * glm::vec4(glm::vec3(morphed.positions[vertexIndex]), 1),
            computeTangentFrame(glm::mat3(toWorld) * normal, glm::mat3(toWorld) * glm::vec3(tangent), tangent.w)};
}

std::span<const quint32> getBatchIndices(const PlannedDraw& draw, const Batch& batch)
{
    if (!draw.mesh || !draw.call || !draw.call->indices)
        return {};
    if (draw.primitiveList)
        return std::span(draw.primitiveList->indices).subspan(batch.firstVertex, batch.vertexCount);
    const Mesh& mesh = draw.mesh->mesh();
    const bool usesQuads = !mesh.quadIndices.empty() && draw.call->assembly.topology == Topology::Patches &&
                           draw.call->indices->id == draw.mesh->getIndexBuffer(true).id;
    return std::span(usesQuads ? mesh.quadIndices : mesh.indices).subspan(batch.firstVertex, batch.vertexCount);
}

std::span<const quint32> getCornerIndices(const PlannedDraw& draw, quint32 inputPrimitive)
{
    const std::vector<Batch> parts = selectBatches(draw.call.value(), {inputPrimitive, 1});
    return parts.empty() ? std::span<const quint32>() : getBatchIndices(draw, parts.front());
}

glm::vec4 projectMeshVertex(const PlannedDraw& draw, quint32 vertexIndex)
{
    return draw.scene.computeMatrix(CoordinateSpace::World, CoordinateSpace::Clip) *
           glm::dvec4(computePointAtVertex(draw, vertexIndex).position, 1);
}

glm::vec2 convertClipToNormalized(const glm::vec4& clipPosition)
{
    return glm::vec2(clipPosition.x, -clipPosition.y) / clipPosition.w * 0.5F + 0.5F;
}

SurfacePoint computePointAtHit(const PlannedDraw& draw, const PickHit& hit, const Quad& fragCoords)
{
    const glm::dmat4 clipToWorld = draw.scene.computeMatrix(CoordinateSpace::Clip, CoordinateSpace::World);
    const auto unproject = [&](int lane) {
        const glm::dvec2 pixelCenter = glm::dvec2(hit.pixel / 2 * 2 + glm::ivec2(lane % 2, lane / 2)) + 0.5;
        const glm::dvec3 windowPosition(pixelCenter / glm::dvec2(draw.scene.size), fragCoords[lane].z);
        const glm::dvec4 worldPosition = clipToWorld * glm::dvec4(windowPosition * 2.0 - 1.0, 1);
        return glm::dvec3(worldPosition) / worldPosition.w;
    };
    const glm::vec3 position = unproject(getLane(hit.pixel));
    const std::span<const quint32> vertices = getBatchIndices(draw, hit.batch);
    // The mesh does not tell where the shader places an instance.
    if (vertices.size() != 3 || draw.call->instanceCount > 1 || !isVertexStageLast(draw.activeBuild->program)) {
        const glm::dvec3 tangent = glm::normalize(unproject(1) - unproject(0));
        return {position,
                computeTangentFrame(glm::cross(tangent, glm::normalize(unproject(2) - unproject(0))), tangent, 1)};
    }
    const std::array corners{computePointAtVertex(draw, vertices[0]), computePointAtVertex(draw, vertices[1]),
                             computePointAtVertex(draw, vertices[2])};
    const glm::vec3 weights = computeBarycentrics(position, corners);
    glm::mat3 interpolatedFrame(0);
    for (int i = 0; i < 3; ++i)
        interpolatedFrame += corners[i].tangentToWorld * weights[i];
    return {position, computeTangentFrame(interpolatedFrame[2], interpolatedFrame[0],
                                          glm::determinant(corners[0].tangentToWorld))};
}

} // namespace lampwork::debugger
