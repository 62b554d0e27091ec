#include "core/workers/importer/SubmeshReader.h"

#include "core/assets/mesh/DeduplicatingIndexer.h"

namespace lampwork {
namespace {

bool isFinite(const glm::vec3& vector)
{
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

/// Returns `values[index]`, or `defaultValue` if `values` is empty or that element is not finite.
template <class T>
T getFiniteOr(const std::vector<T>& values, quint32 index, const T& defaultValue = T(0))
{
    // The product is 0 for finite components, and otherwise NaN.
    return !values.empty() && values[index] * 0.0F == T(0) ? values[index] : defaultValue;
}

/// A vertex before the model transform.
struct SourceVertex {
    glm::vec3 position, normal;
    glm::vec2 uv, secondUv;
    glm::vec4 tangent, color;
    glm::u16vec4 bones;
    glm::vec4 weights;

    bool operator==(const SourceVertex&) const = default;
};

/// Most formats are loaded with three vertices per triangle. Welding gains nothing on a flat-shaded mesh.
bool shouldWeldVertices(const SourceMesh& mesh)
{
    const auto isFlat = [&](const auto& corners) {
        const glm::vec3& normal = mesh.normals[corners[0]];
        return normal != glm::vec3(0) && normal == mesh.normals[corners[1]] && normal == mesh.normals[corners[2]];
    };
    return mesh.primitiveType == PrimitiveType::Triangles && mesh.positions.size() > mesh.indices.size() / 3 &&
           (mesh.normals.empty() || !mesh.uvs.empty() ||
            !std::ranges::all_of(mesh.indices | std::views::chunk(3), isFlat));
}

bool isMirroring(const glm::mat4& transform)
{
    return glm::determinant(glm::dmat3(transform)) < 0;
}

class SubmeshReader {
public:
    SubmeshReader(const SourceMesh& source, const MeshBinding& binding, std::vector<quint32>* sourceIndices)
        : m_source(source), m_binding(binding), m_sourceIndices(sourceIndices),
          m_isMirrored(isMirroring(binding.toModel)), m_normalToModel(computeNormalTransform(binding.toModel)),
          m_shouldWeld(!sourceIndices && shouldWeldVertices(source)),
          m_indexer(m_shouldWeld ? source.positions.size() : 0),
          m_indexRemap(source.positions.size(), unmappedIndex)
    {
    }

    Mesh read() &&
    {
        const auto hasFinitePosition = [&](quint32 vertex) {
            return m_indexRemap[vertex] != unmappedIndex || isFinite(transformPosition(m_source.positions[vertex]));
        };
        m_submesh.primitiveType = m_source.primitiveType;
        m_submesh.indices.reserve(m_source.indices.size());
        m_submesh.positions.reserve(m_source.positions.size());
        m_submesh.normals.reserve(m_source.normals.size());
        m_submesh.uvs.reserve(m_source.uvs.size());
        const auto cornerCount = size_t(m_source.primitiveType);
        const bool reversesWinding = m_isMirrored && m_source.primitiveType == PrimitiveType::Triangles;
        for (size_t firstIndex = 0; firstIndex < m_source.indices.size(); firstIndex += cornerCount) {
            const std::span<const quint32> corners = std::span(m_source.indices).subspan(firstIndex, cornerCount);
            if (!std::ranges::all_of(corners, hasFinitePosition))
                continue;
            for (size_t corner = 0; corner < cornerCount; ++corner) {
                const quint32 vertex = corners[reversesWinding ? (3 - corner) % 3 : corner];
                if (m_indexRemap[vertex] == unmappedIndex)
                    m_indexRemap[vertex] = findOrAddVertex(readVertex(vertex));
                m_submesh.indices.push_back(m_indexRemap[vertex]);
                if (m_sourceIndices)
                    m_sourceIndices->push_back(vertex);
            }
        }
        return std::move(m_submesh);
    }

private:
    static constexpr quint32 unmappedIndex = ~0U;

    glm::vec4 transformPosition(const glm::vec3& position) const
    {
        return {glm::vec3(m_binding.toModel * glm::vec4(position, 1)), 1};
    }

    SourceVertex readVertex(quint32 index) const
    {
        const BoneInfluences influences =
            m_binding.influences.empty() ? BoneInfluences() : m_binding.influences[index];
        return {m_source.positions[index],
                getFiniteOr(m_source.normals, index),
                getFiniteOr(m_source.uvs, index),
                getFiniteOr(m_source.secondUvs, index),
                getFiniteOr(m_source.tangents, index),
                getFiniteOr(m_source.colors, index, glm::vec4(1)),
                influences.bones,
                influences.weights};
    }

    quint32 findOrAddVertex(const SourceVertex& vertex)
    {
        const auto nextIndex = quint32(m_submesh.positions.size());
        if (const quint32 vertexIndex = m_shouldWeld ? m_indexer.findOrInsert(vertex) : nextIndex;
            vertexIndex != nextIndex)
            return vertexIndex;
        m_submesh.positions.push_back(transformPosition(vertex.position));
        if (!m_source.normals.empty())
            m_submesh.normals.push_back(normalizeOr(m_normalToModel * glm::dvec3(vertex.normal), {}));
        if (!m_source.uvs.empty())
            m_submesh.uvs.push_back(vertex.uv);
        if (!m_source.secondUvs.empty())
            m_submesh.secondUvs.push_back(vertex.secondUv);
        if (!m_source.tangents.empty())
            m_submesh.tangents.emplace_back(
                normalizeOr(glm::mat3(m_binding.toModel) * glm::vec3(vertex.tangent), {}),
                (vertex.tangent.w < 0) != m_isMirrored ? -1 : 1);
        if (!m_source.colors.empty())
            m_submesh.colors.push_back(vertex.color);
        if (!m_binding.influences.empty())
            BoneInfluences{vertex.bones, vertex.weights}.appendToMesh(m_submesh);
        return nextIndex;
    }

    const SourceMesh& m_source;
    const MeshBinding& m_binding;
    std::vector<quint32>* m_sourceIndices;
    bool m_isMirrored;
    glm::dmat3 m_normalToModel;
    bool m_shouldWeld;
    DeduplicatingIndexer<SourceVertex> m_indexer;
    std::vector<quint32> m_indexRemap; ///< Maps each source vertex index to its index in `m_submesh`.
    Mesh m_submesh;
};

template <class T>
void appendElements(std::vector<T>& destination, std::vector<T>& source)
{
    if (destination.empty())
        destination = std::move(source);
    else
        destination.insert(destination.end(), source.begin(), source.end());
}

} // namespace

glm::dmat3 computeNormalTransform(const glm::mat4& transform)
{
    const glm::dmat3 axes(transform);
    return glm::dmat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])) *
           (isMirroring(transform) ? -1.0 : 1.0);
}

Mesh readSubmesh(const SourceMesh& source, const MeshBinding& binding, std::vector<quint32>* sourceIndices)
{
    return SubmeshReader(source, binding, sourceIndices).read();
}

void appendSubmesh(Mesh& mesh, Mesh submesh, std::optional<int> materialIndex)
{
    if (mesh.submeshes.empty() || mesh.submeshes.back().materialIndex != materialIndex)
        mesh.submeshes.push_back({quint32(mesh.indices.size()), 0, materialIndex});
    mesh.submeshes.back().indexCount += quint32(submesh.indices.size());

    for (quint32& index : submesh.indices)
        index += quint32(mesh.positions.size());
    if (!mesh.colors.empty() || !submesh.colors.empty()) {
        mesh.colors.resize(mesh.positions.size(), glm::vec4(1));
        submesh.colors.resize(submesh.positions.size(), glm::vec4(1));
    }
    if (!mesh.secondUvs.empty() && submesh.secondUvs.empty())
        submesh.secondUvs = submesh.uvs;
    else if (mesh.secondUvs.empty() && !submesh.secondUvs.empty())
        mesh.secondUvs = mesh.uvs;
    appendElements(mesh.secondUvs, submesh.secondUvs);
    appendElements(mesh.positions, submesh.positions);
    appendElements(mesh.normals, submesh.normals);
    appendElements(mesh.uvs, submesh.uvs);
    appendElements(mesh.tangents, submesh.tangents);
    appendElements(mesh.colors, submesh.colors);
    appendElements(mesh.bones, submesh.bones);
    appendElements(mesh.weights, submesh.weights);
    appendElements(mesh.indices, submesh.indices);
}

} // namespace lampwork
