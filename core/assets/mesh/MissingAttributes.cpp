#include "core/assets/mesh/MissingAttributes.h"

#include "core/assets/mesh/DeduplicatingIndexer.h"
#include "core/assets/mesh/VertexAttributes.h"

#include <glm/gtx/component_wise.hpp>

#include <numeric>

namespace lampwork {
namespace {

quint32 copyVertex(Mesh& mesh, quint32 vertex)
{
    const auto appendCopies = [&](auto&... arrays) {
        ((arrays.empty() ? void() : arrays.push_back(arrays[vertex])), ...);
    };
    appendCopies(mesh.positions, mesh.normals, mesh.uvs, mesh.tangents, mesh.colors, mesh.bones, mesh.weights,
                 mesh.secondUvs);
    return quint32(mesh.positions.size() - 1);
}

/// Stores `getCornerValue(corner)` in `values`, an array of `mesh`, duplicating a vertex whose corners differ.
template <class T, class Function>
void assignCornerValues(Mesh& mesh, std::vector<T>& values, const Function& getCornerValue)
{
    constexpr quint32 unassigned = ~0U, endOfList = unassigned - 1;
    constexpr int maxSearchCount = 8; // Avoids quadratic time at the apex of a cone.
    std::vector<quint32> nextCopy(mesh.positions.size(), unassigned);
    values.resize(mesh.positions.size());
    for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const quint32 original = mesh.indices[corner];
        const T value = getCornerValue(corner);
        quint32 vertex = original;
        if (nextCopy[original] == unassigned) {
            nextCopy[original] = endOfList;
        } else {
            for (int searchCount = 0; vertex != endOfList && values[vertex] != value; ++searchCount)
                vertex = searchCount < maxSearchCount ? nextCopy[vertex] : endOfList;
            if (vertex == endOfList) {
                vertex = copyVertex(mesh, original);
                nextCopy.push_back(std::exchange(nextCopy[original], vertex));
            }
        }
        values[vertex] = value;
        mesh.indices[corner] = vertex;
    }
}

/// Returns each triangle's unit normal in xyz and its relative area in w, or all 0 for a degenerate triangle.
std::vector<glm::vec4> computeFaceNormals(const Mesh& mesh)
{
    const double scale = 1 / double(computeBounds(mesh.positions).getRadius());
    std::vector<glm::vec4> faceNormals(mesh.indices.size() / 3);
    for (size_t triangle = 0; triangle < faceNormals.size(); ++triangle) {
        const auto getPosition = [&](int i) { return glm::dvec3(mesh.positions[mesh.indices[3 * triangle + i]]); };
        const glm::dvec3 crossProduct =
            glm::cross((getPosition(1) - getPosition(0)) * scale, (getPosition(2) - getPosition(0)) * scale);
        if (const double area = glm::length(crossProduct); area > 0)
            faceNormals[triangle] = glm::dvec4(crossProduct / area, area);
    }
    return faceNormals;
}

bool isZero(const glm::vec3& vector)
{
    return vector == glm::vec3(0);
}

float computeEnclosingCubeSize(const Bounds& bounds)
{
    const float maxExtent = glm::compMax(bounds.max - bounds.min);
    return maxExtent > 0 ? maxExtent : 1;
}

/// Averages the normals of the triangles that meet at each position, whether or not they share a vertex.
class NormalSmoother {
public:
    explicit NormalSmoother(const Mesh& mesh) : m_faceNormals(computeFaceNormals(mesh))
    {
        DeduplicatingIndexer<glm::vec3> indexer(mesh.positions.size());
        m_pointIndices.reserve(mesh.positions.size());
        for (const glm::vec3 position : mesh.positions)
            m_pointIndices.push_back(indexer.findOrInsert(position + 0.0F)); // Turns -0 into 0.
        const auto forEachCorner = [&](const auto& visit) {
            for (size_t corner = 0; corner < mesh.indices.size(); ++corner)
                visit(m_pointIndices[mesh.indices[corner]], quint32(corner / 3));
        };

        m_meanNormals.resize(indexer.size());
        forEachCorner(
            [&](quint32 point, quint32 triangle) { m_meanNormals[point] += getWeightedNormal(triangle); });
        for (glm::vec3& mean : m_meanNormals)
            mean = normalizeOr(mean, {});
        // Normals within half the crease angle of their mean are within the crease angle of each other.
        forEachCorner([&](quint32 point, quint32 triangle) {
            if (m_faceNormals[triangle].w > 0 &&
                glm::dot(m_meanNormals[point], glm::vec3(m_faceNormals[triangle])) < halfCreaseAngleCosine)
                m_meanNormals[point] = {};
        });

        m_triangleOffsets.resize(indexer.size() + 1);
        forEachCorner(
            [&](quint32 point, quint32) { m_triangleOffsets[point] += isZero(m_meanNormals[point]) ? 1 : 0; });
        std::partial_sum(m_triangleOffsets.begin(), m_triangleOffsets.end(), m_triangleOffsets.begin());
        m_triangles.resize(m_triangleOffsets.back());
        forEachCorner([&](quint32 point, quint32 triangle) {
            if (isZero(m_meanNormals[point]))
                m_triangles[--m_triangleOffsets[point]] = triangle;
        });
    }

    glm::vec3 computeNormal(quint32 vertex, size_t triangle) const
    {
        const quint32 point = m_pointIndices[vertex];
        if (!isZero(m_meanNormals[point]))
            return m_meanNormals[point];
        const glm::vec3 faceNormal = m_faceNormals[triangle];
        glm::vec3 sum(0);
        if (const quint32 neighborCount = m_triangleOffsets[point + 1] - m_triangleOffsets[point];
            neighborCount <= maxNeighborCount) {
            for (const quint32 neighbor : std::span(m_triangles).subspan(m_triangleOffsets[point], neighborCount)) {
                if (glm::dot(faceNormal, glm::vec3(m_faceNormals[neighbor])) > creaseAngleCosine ||
                    isZero(faceNormal))
                    sum += getWeightedNormal(neighbor);
            }
        }
        return normalizeOr(sum, isZero(faceNormal) ? glm::vec3(0, 0, 1) : faceNormal);
    }

private:
    static constexpr float creaseAngleCosine = 0.174F,
                           halfCreaseAngleCosine = 0.766F; // The cosines of 80 and 40 degrees.
    static constexpr quint32 maxNeighborCount = 256;

    glm::vec3 getWeightedNormal(quint32 triangle) const
    {
        return glm::vec3(m_faceNormals[triangle]) * m_faceNormals[triangle].w;
    }

    std::vector<glm::vec4> m_faceNormals;
    std::vector<quint32> m_pointIndices;
    std::vector<glm::vec3> m_meanNormals;   ///< Per point; zero where a crease may pass through it.
    std::vector<quint32> m_triangleOffsets; ///< Per crease point, its first index in `m_triangles`.
    std::vector<quint32> m_triangles;
};

} // namespace

void generateMissingNormals(Mesh& mesh)
{
    if (!mesh.normals.empty() && std::ranges::none_of(mesh.normals, isZero))
        return;
    const std::vector<glm::vec3> originalValues = mesh.normals;
    const NormalSmoother smoother(mesh);
    assignCornerValues(mesh, mesh.normals, [&](size_t corner) {
        const quint32 vertex = mesh.indices[corner];
        return originalValues.empty() || isZero(originalValues[vertex]) ? smoother.computeNormal(vertex, corner / 3)
                                                                        : originalValues[vertex];
    });
}

void generateMissingUvs(Mesh& mesh, const Bounds& bounds)
{
    if (!mesh.uvs.empty())
        return;
    const float cubeSize = computeEnclosingCubeSize(bounds);
    const glm::vec3 center = bounds.getCenter();
    glm::vec3 right, up;
    assignCornerValues(mesh, mesh.uvs, [&](size_t corner) {
        const auto getVertexIndex = [&](int cornerOffset) { return mesh.indices[corner + cornerOffset]; };
        if (corner % 3 == 0) {
            const glm::vec3 normal =
                mesh.normals[getVertexIndex(0)] + mesh.normals[getVertexIndex(1)] + mesh.normals[getVertexIndex(2)];
            const glm::vec3 absoluteNormal = glm::abs(normal);
            const int axis = absoluteNormal.z >= std::max(absoluteNormal.x, absoluteNormal.y) ? 2
                             : absoluteNormal.x >= absoluteNormal.y                           ? 0
                                                                                              : 1;
            glm::vec3 faceDirection(0);
            faceDirection[axis] = normal[axis] < 0 ? -1 : 1;
            right = axis == 1 ? glm::vec3(1, 0, 0) : glm::vec3(faceDirection.z, 0, -faceDirection.x);
            up = glm::cross(faceDirection, right);
        }
        const glm::vec3 offset = (glm::vec3(mesh.positions[getVertexIndex(0)]) - center) / cubeSize;
        return glm::vec2(glm::dot(offset, right), glm::dot(offset, up)) + 0.5F;
    });
}

void generateMissingTangents(Mesh& mesh)
{
    if (!mesh.tangents.empty() && std::ranges::none_of(mesh.tangents, isZero))
        return;
    const auto computeHandedness = [&](size_t corner) {
        const auto getUv = [&](int i) { return mesh.uvs[mesh.indices[corner - corner % 3 + i]]; };
        const glm::vec2 deltaUv1 = getUv(1) - getUv(0), deltaUv2 = getUv(2) - getUv(0);
        return deltaUv1.x * deltaUv2.y < deltaUv1.y * deltaUv2.x ? -1.0F : 1.0F;
    };
    bool hasMirroredUvs = false;
    for (size_t corner = 3; corner < mesh.indices.size() && !hasMirroredUvs; corner += 3)
        hasMirroredUvs = computeHandedness(corner) != computeHandedness(0);
    if (mesh.tangents.empty() && !hasMirroredUvs) {
        mesh.tangents = computeTangents(mesh);
        return;
    }

    // First assign only the handedness to each missing tangent, which splits the vertices on a mirror seam.
    const std::vector<glm::vec4> originalValues = mesh.tangents;
    assignCornerValues(mesh, mesh.tangents, [&](size_t corner) {
        const quint32 vertex = mesh.indices[corner];
        return originalValues.empty() || isZero(originalValues[vertex])
                   ? glm::vec4(0, 0, 0, computeHandedness(corner))
                   : originalValues[vertex];
    });
    const std::vector<glm::vec4> computedTangents = computeTangents(mesh);
    for (size_t vertex = 0; vertex < computedTangents.size(); ++vertex) {
        if (isZero(mesh.tangents[vertex]))
            mesh.tangents[vertex] = computedTangents[vertex];
    }
}

void generateMissingPlanarAttributes(Mesh& mesh, const Bounds& bounds)
{
    mesh.normals.resize(mesh.positions.size());
    mesh.tangents.resize(mesh.positions.size());
    for (auto [normal, tangent] : std::views::zip(mesh.normals, mesh.tangents)) {
        if (isZero(normal))
            normal = {0, 0, 1};
        if (isZero(tangent))
            tangent = {computePerpendicular(normal), 1};
    }
    for (size_t i = mesh.uvs.size(); i < mesh.positions.size(); ++i)
        mesh.uvs.emplace_back(
            (glm::vec3(mesh.positions[i]) - bounds.getCenter()) / computeEnclosingCubeSize(bounds) + 0.5F);
}

} // namespace lampwork
