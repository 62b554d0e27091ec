#include "core/workers/importer/gltf/GltfReader.h"

#include "core/workers/importer/gltf/Accessors.h"
#include "core/workers/importer/gltf/GltfAnimations.h"
#include "core/workers/importer/gltf/GltfMaterials.h"
#include "core/workers/importer/gltf/PrimitiveReader.h"

#include <glm/gtc/type_ptr.hpp>

namespace lampwork {
namespace {

SceneNode convertNode(const tinygltf::Node& source, int sourceIndex, int parentIndex)
{
    // Presets store joint names, including this one for an unnamed node.
    SceneNode node{source.name.empty() ? QString("nodes[%1]").arg(sourceIndex)
                                       : QString::fromStdString(source.name),
                   parentIndex};
    if (source.matrix.size() == 16) {
        node.toParent = glm::make_mat4(source.matrix.data());
        node.restTransform = Transform::fromMatrix(node.toParent);
        return node;
    }
    if (source.translation.size() == 3)
        node.restTransform.translation = glm::make_vec3(source.translation.data());
    if (const std::vector<double>& xyzw = source.rotation; xyzw.size() == 4)
        node.restTransform.rotation = glm::normalize(glm::dquat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
    if (source.scale.size() == 3)
        node.restTransform.scale = glm::make_vec3(source.scale.data());
    node.toParent = node.restTransform.toMatrix();
    return node;
}

class GltfSceneReader {
public:
    explicit GltfSceneReader(GltfFile& file)
        : m_file(file), m_model(file.model()), m_materialReader(file, m_scene),
          m_nodeIndices(m_model.nodes.size(), -1), m_parentIndices(m_model.nodes.size(), -1)
    {
    }

    SourceScene read() &&
    {
        for (int i = 0; i < std::ssize(m_model.nodes); ++i) {
            for (const int childIndex : m_model.nodes[i].children) {
                if (m_file.checkIndex(m_model.nodes, childIndex, "nodes"))
                    m_parentIndices[childIndex] = i;
            }
        }
        const std::vector<int> rootIndices = findRootIndices();
        if (rootIndices.size() > 1)
            m_scene.nodes.push_back({"ROOT"}); // The joint for meshes with no animated ancestor.
        std::vector<std::pair<int, int>> addedNodes;
        for (const int rootIndex : rootIndices)
            addedNodes.append_range(addNodeTree(rootIndex, rootIndices.size() > 1 ? 0 : -1));
        for (size_t i = 0; i < addedNodes.size() && !m_file.error(); ++i) {
            addInstances(m_model.nodes[addedNodes[i].first], addedNodes[i].second);
            m_file.context().setProgress(ImportContext::parseEndFraction * float(i + 1) / float(addedNodes.size()));
        }
        readGltfAnimations(m_file, m_nodeIndices, m_scene);
        return std::move(m_scene);
    }

private:
    std::vector<int> findRootIndices()
    {
        if (m_model.scenes.empty())
            return std::views::iota(0, int(m_model.nodes.size())) |
                   std::views::filter([&](int i) { return m_parentIndices[i] < 0; }) |
                   std::ranges::to<std::vector>();
        const int sceneIndex = std::max(m_model.defaultScene, 0);
        return m_file.checkIndex(m_model.scenes, sceneIndex, "scenes") ? m_model.scenes[sceneIndex].nodes
                                                                       : std::vector<int>();
    }

    /// Adds the glTF node `rootIndex` and its descendants below the scene's node `rootParentIndex`. Returns the
    /// glTF index and the scene index of each.
    std::vector<std::pair<int, int>> addNodeTree(int rootIndex, int rootParentIndex)
    {
        // glTF forbids a node with several parents, but exporters write such instances. A cycle exceeds any count.
        const size_t maxNodeCount = 64 * m_model.nodes.size();
        std::vector<std::pair<int, int>> addedNodes, stack{{rootIndex, rootParentIndex}};
        while (!stack.empty() && !m_file.error() && m_file.checkIndex(m_model.nodes, stack.back().first, "nodes")) {
            const auto [sourceIndex, parentIndex] = stack.back();
            stack.pop_back();
            const int nodeIndex = int(m_scene.nodes.size());
            m_scene.nodes.push_back(convertNode(m_model.nodes[sourceIndex], sourceIndex, parentIndex));
            addedNodes.emplace_back(sourceIndex, nodeIndex);
            if (m_nodeIndices[sourceIndex] < 0)
                m_nodeIndices[sourceIndex] = nodeIndex;
            for (const int childIndex : m_model.nodes[sourceIndex].children | std::views::reverse)
                stack.emplace_back(childIndex, nodeIndex);
            if (m_scene.nodes.size() + stack.size() > maxNodeCount)
                m_file.reportCorruption(Tr::tr("the node hierarchy has a cycle"));
        }
        return addedNodes;
    }

    void addInstances(const tinygltf::Node& node, int nodeIndex)
    {
        if (node.mesh < 0 || !m_file.checkIndex(m_model.meshes, node.mesh, "meshes"))
            return;
        const tinygltf::Mesh& mesh = m_model.meshes[node.mesh];
        const auto [firstMeshIndex, isNew] = m_firstMeshIndices.try_emplace(node.mesh, int(m_scene.meshes.size()));
        for (int i = 0; i < std::ssize(mesh.primitives); ++i) {
            if (isNew) {
                const auto& material = m_materialReader.findOrAddMaterial(mesh.primitives[i].material);
                m_scene.meshes.push_back(readPrimitive(m_file, node.mesh, mesh.primitives[i], material.uvMapping));
                m_scene.meshes.back().materialIndex = material.index;
            }
            MeshInstance instance{firstMeshIndex->second + i, nodeIndex};
            const SourceMesh& source = m_scene.meshes[instance.meshIndex];
            instance.morphWeights.assign_range(node.weights.empty() ? mesh.weights : node.weights);
            instance.morphWeights.resize(source.morphTargets.size());
            if (node.skin >= 0 && m_file.checkIndex(m_model.skins, node.skin, "skins")) {
                instance.skinIndex = findOrAddSkin(node.skin);
                checkJointIndices(source, node.mesh, node.skin);
            }
            m_scene.instances.push_back(std::move(instance));
        }
    }

    void checkJointIndices(const SourceMesh& mesh, int meshIndex, int skinIndex)
    {
        const size_t jointCount = m_model.skins[skinIndex].joints.size();
        for (const BoneInfluences& influences : mesh.influences) {
            for (int slot = 0; slot < 4; ++slot) {
                if (influences.weights[slot] > 0 && influences.bones[slot] >= jointCount)
                    return m_file.reportCorruption(
                        Tr::tr("meshes[%1] uses the joint index %2, but skins[%3] has %4 joints")
                            .arg(meshIndex)
                            .arg(influences.bones[slot])
                            .arg(skinIndex)
                            .arg(jointCount));
            }
        }
    }

    int findOrAddSkin(int sourceIndex)
    {
        const auto [entry, isNew] = m_skinIndices.try_emplace(sourceIndex, int(m_scene.skins.size()));
        if (!isNew)
            return entry->second;
        const tinygltf::Skin& source = m_model.skins[sourceIndex];
        const std::vector<glm::mat4> inverseBindMatrices =
            source.inverseBindMatrices < 0 ? std::vector(source.joints.size(), glm::mat4(1))
                                           : readAccessor<glm::mat4>(m_file, source.inverseBindMatrices);
        if (inverseBindMatrices.size() < source.joints.size())
            m_file.reportCorruption(
                Tr::tr("skins[%1] has fewer inverse bind matrices than joints").arg(sourceIndex));
        Skin& skin = m_scene.skins.emplace_back();
        for (const auto& [jointIndex, inverseBindMatrix] : std::views::zip(source.joints, inverseBindMatrices)) {
            if (m_file.checkIndex(m_model.nodes, jointIndex, "nodes"))
                skin.push_back({findOrAddJoint(jointIndex), inverseBindMatrix});
        }
        return entry->second;
    }

    /// Returns the scene index of the glTF node `sourceIndex`. Some exporters omit a skeleton from the scene.
    int findOrAddJoint(int sourceIndex)
    {
        if (m_nodeIndices[sourceIndex] < 0) {
            int rootIndex = sourceIndex;
            for (size_t depth = 0; depth < m_model.nodes.size() && m_parentIndices[rootIndex] >= 0; ++depth)
                rootIndex = m_parentIndices[rootIndex];
            addNodeTree(rootIndex, -1);
        }
        return m_nodeIndices[sourceIndex];
    }

    GltfFile& m_file;
    const tinygltf::Model& m_model;
    SourceScene m_scene;
    GltfMaterialReader m_materialReader;
    std::vector<int> m_nodeIndices;        ///< Per glTF node, its index in the scene, or -1.
    std::vector<int> m_parentIndices;      ///< Per glTF node, the glTF index of its parent, or -1.
    std::map<int, int> m_firstMeshIndices; ///< Per glTF mesh, the scene index of its first primitive.
    std::map<int, int> m_skinIndices;
};

} // namespace

Result<SourceScene> readGltfScene(ImportContext& context, const GltfContainer& container)
{
    GltfFile file(context, container);
    SourceScene scene = GltfSceneReader(file).read();
    if (file.error())
        return std::unexpected(*file.error());
    if (scene.instances.empty())
        return makeFailure({context.modelPath()}, Tr::tr("no node of the model's scene has a mesh"));
    return scene;
}

} // namespace lampwork
