#include "core/engine/cache/MeshAsset.h"

namespace lampwork {
namespace {

std::vector<glm::vec3> computeBitangents(const Mesh& mesh)
{
    std::vector<glm::vec3> bitangents(mesh.tangents.size());
    for (size_t i = 0; i < bitangents.size(); ++i)
        bitangents[i] = glm::cross(mesh.normals[i], glm::vec3(mesh.tangents[i])) * mesh.tangents[i].w;
    return bitangents;
}

} // namespace

MeshAsset::MeshAsset(Mesh mesh, SharedArrays sharedArrays)
    : m_mesh(std::move(mesh)), m_boundingSphere{m_mesh.bounds.getCenter()}, m_sharedArrays(std::move(sharedArrays))
{
    double maxSquaredDistance = 0;
    for (const glm::vec4& position : m_mesh.positions) {
        const glm::dvec3 offset = glm::vec3(position) - m_boundingSphere.center;
        maxSquaredDistance = std::max(maxSquaredDistance, glm::dot(offset, offset));
    }
    m_boundingSphere.radius = maxSquaredDistance > 0
                                  ? std::min(float(std::sqrt(maxSquaredDistance)), m_mesh.bounds.getRadius())
                                  : m_mesh.bounds.getRadius();
}

std::shared_ptr<const MeshAsset> MeshAsset::applyMorphWeights(const std::shared_ptr<const MeshAsset>& asset,
                                                              const MorphWeights& weights)
{
    const std::shared_ptr<const MeshAsset>& original = asset->m_original ? asset->m_original : asset;
    if (weights.empty())
        return original;
    const std::lock_guard lock(original->m_mutex);
    if (auto latest = original->m_latestVariant.lock(); latest && latest->m_morphWeights == weights)
        return latest;
    auto variant = std::make_shared<MeshAsset>(computeMorphedVertices(original->m_mesh, weights));
    variant->m_boundingSphere = original->m_boundingSphere;
    variant->m_original = original;
    variant->m_morphWeights = weights;
    original->m_latestVariant = variant;
    return variant;
}

template <class Function>
SharedBlock MeshAsset::getOrCreateSharedArray(MeshArray arrayId, const Function& getArray, bool isPadded) const
{
    const std::lock_guard lock(m_mutex);
    std::shared_ptr<SharedMemory>& memory = (isPadded ? m_paddedArrays : m_sharedArrays)[arrayId];
    if (!memory)
        memory = SharedMemory::createCopy(getArray());
    if (!memory)
        throw std::bad_alloc();
    return memory->block();
}

SharedBlock MeshAsset::getPaddedDirections(AttributeSemantic semantic) const
{
    const bool isNormal = semantic == AttributeSemantic::Normal;
    const auto padDirections = [&] {
        std::vector<glm::vec4> padded;
        for (const glm::vec3& direction : isNormal ? m_mesh.normals : computeBitangents(m_mesh))
            padded.emplace_back(direction, 0);
        return padded;
    };
    return getOrCreateSharedArray(isNormal ? MeshArray::Normals : MeshArray::Bitangents, padDirections, true);
}

VertexAttributeData MeshAsset::getAttributeData(const QByteArray& name, AttributeSemantic semantic,
                                                int componentCount) const
{
    if (componentCount == 4 && (semantic == AttributeSemantic::Normal || semantic == AttributeSemantic::Bitangent))
        return {name, getPaddedDirections(semantic)};
    constexpr std::array morphedSemantics{AttributeSemantic::Position, AttributeSemantic::Normal,
                                          AttributeSemantic::Tangent, AttributeSemantic::Bitangent};
    if (m_original && !std::ranges::contains(morphedSemantics, semantic))
        return m_original->getAttributeData(name, semantic);
    const auto makeAttributeData = [&]<class T>(MeshArray arrayId, const std::vector<T>& array,
                                                const glm::vec4& constantValue) {
        VertexAttributeData attribute{name, std::nullopt, T::length(),
                                      semantic == AttributeSemantic::Bones ? ComponentType::UnsignedShort
                                                                           : ComponentType::Float,
                                      constantValue};
        if (!array.empty())
            attribute.buffer = getOrCreateSharedArray(arrayId, [&]() -> const auto& { return array; });
        return attribute;
    };
    switch (semantic) {
    case AttributeSemantic::Position:
        return makeAttributeData(MeshArray::Positions, m_mesh.positions, {0, 0, 0, 1});
    case AttributeSemantic::Normal: return makeAttributeData(MeshArray::Normals, m_mesh.normals, {0, 0, 1, 0});
    case AttributeSemantic::Uv: return makeAttributeData(MeshArray::Uvs, m_mesh.uvs, {0, 0, 0, 1});
    case AttributeSemantic::SecondUv:
        return m_mesh.secondUvs.empty() ? getAttributeData(name, AttributeSemantic::Uv)
                                        : makeAttributeData(MeshArray::SecondUvs, m_mesh.secondUvs, {0, 0, 0, 1});
    case AttributeSemantic::Tangent: return makeAttributeData(MeshArray::Tangents, m_mesh.tangents, {1, 0, 0, 1});
    case AttributeSemantic::Bones: return makeAttributeData(MeshArray::Bones, m_mesh.bones, {0, 0, 0, 0});
    case AttributeSemantic::Weights: return makeAttributeData(MeshArray::Weights, m_mesh.weights, {1, 0, 0, 0});
    case AttributeSemantic::Color: return makeAttributeData(MeshArray::Colors, m_mesh.colors, {1, 1, 1, 1});
    case AttributeSemantic::Bitangent: break;
    }
    return {name, getOrCreateSharedArray(MeshArray::Bitangents, [&] { return computeBitangents(m_mesh); }), 3};
}

SharedBlock MeshAsset::getIndexBuffer(bool usesQuads) const
{
    if (m_original)
        return m_original->getIndexBuffer(usesQuads);
    return getOrCreateSharedArray(usesQuads ? MeshArray::QuadIndices : MeshArray::Indices,
                                  [&]() -> const auto& { return usesQuads ? m_mesh.quadIndices : m_mesh.indices; });
}

std::shared_ptr<const SharedPrimitiveList> MeshAsset::getPrimitiveList(InputTopology topology, bool isSurface) const
{
    if (m_original)
        return m_original->getPrimitiveList(topology, isSurface);
    const std::lock_guard lock(m_mutex);
    std::shared_ptr<const SharedPrimitiveList>& cached = m_primitiveLists[topology];
    if (!cached) {
        SharedPrimitiveList list{createPrimitiveList(m_mesh, topology, isSurface), {}};
        list.indexBuffer = list.indices.empty() ? nullptr : SharedMemory::createCopy(list.indices);
        if (!list.indices.empty() && !list.indexBuffer)
            throw std::bad_alloc();
        cached = std::make_shared<const SharedPrimitiveList>(std::move(list));
    }
    return cached;
}

} // namespace lampwork
