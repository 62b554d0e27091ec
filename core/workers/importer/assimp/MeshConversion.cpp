#include "core/workers/importer/assimp/MeshConversion.h"

#include "core/workers/importer/assimp/AssimpTypes.h"
#include "core/workers/importer/assimp/Triangulation.h"

namespace lampwork {
namespace {

/// Returns an empty array if `values` is null.
template <class T, class AssimpType>
std::vector<T> convertVertexArray(const AssimpType* values, unsigned count)
{
    return std::span(values, values ? count : 0) |
           std::views::transform([](const AssimpType& value) { return T(fromAssimp(value)); }) |
           std::ranges::to<std::vector>();
}

} // namespace

std::optional<SourceMesh> convertMesh(const aiMesh& source, const UvMapping& uvMapping)
{
    const unsigned count = source.mNumVertices;
    SourceMesh mesh{
        .positions = convertVertexArray<glm::vec3>(source.mVertices, count),
        .normals = convertVertexArray<glm::vec3>(source.mNormals, count),
        .uvs = convertVertexArray<glm::vec2>(
            source.mTextureCoords[source.HasTextureCoords(uvMapping.setIndex) ? uvMapping.setIndex : 0], count),
        .secondUvs = convertVertexArray<glm::vec2>(source.mTextureCoords[1], count),
        .colors = convertVertexArray<glm::vec4>(source.mColors[0], count)};
    uvMapping.applyTransform(mesh.uvs);
    for (unsigned i = 0; source.mTangents && i < count; ++i) {
        const glm::vec3 tangent = fromAssimp(source.mTangents[i]);
        const bool isMirrored =
            source.mNormals && source.mBitangents &&
            glm::dot(glm::cross(mesh.normals[i], tangent), fromAssimp(source.mBitangents[i])) < 0;
        mesh.tangents.emplace_back(tangent, isMirrored ? -1 : 1);
    }

    mesh.indices.reserve(size_t(source.mNumFaces) * 3);
    for (const aiFace& face : std::span(source.mFaces, source.mFaces ? source.mNumFaces : 0)) {
        const std::span<const quint32> corners(face.mIndices, face.mNumIndices);
        if (std::ranges::any_of(corners, [&](quint32 vertex) { return vertex >= mesh.positions.size(); }))
            return std::nullopt;
        triangulatePolygon(mesh.positions, corners, mesh.indices);
    }
    return mesh;
}

} // namespace lampwork
