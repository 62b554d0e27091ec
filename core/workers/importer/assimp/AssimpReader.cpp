#include "core/workers/importer/assimp/AssimpReader.h"

#include "core/base/Translate.h"
#include "core/workers/importer/assimp/AssimpTypes.h"
#include "core/workers/importer/assimp/MaterialConverter.h"
#include "core/workers/importer/assimp/MeshConversion.h"
#include "core/workers/importer/assimp/ModelFileSystem.h"
#include "core/workers/importer/assimp/TruncationCheck.h"

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>

namespace lampwork {
namespace {

class AssimpProgressHandler : public Assimp::ProgressHandler {
public:
    explicit AssimpProgressHandler(ImportContext& context) : m_context(context) {}

    /// Assimp reports `fraction` from 0 to 0.5 while it reads the file.
    bool Update(float fraction) override
    {
        m_context.setProgress(std::min(2 * fraction, 1.0F) * ImportContext::parseEndFraction);
        return true;
    }

private:
    ImportContext& m_context;
};

template <class AssimpKey>
auto convertKeyframes(const AssimpKey* source, unsigned count, double ticksPerSecond)
{
    using ConvertedKeyframe = Keyframe<decltype(fromAssimp(source->mValue))>;
    std::vector<ConvertedKeyframe> keyframes;
    for (const AssimpKey& key : std::span(source, count)) {
        if (std::isfinite(key.mTime))
            keyframes.push_back({float(key.mTime / ticksPerSecond), fromAssimp(key.mValue)});
    }
    std::ranges::stable_sort(keyframes, {}, &ConvertedKeyframe::seconds);
    return keyframes;
}

class AssimpSceneConverter {
public:
    AssimpSceneConverter(ImportContext& context, const aiScene& source, const ObjNormalizer& objNormalizer)
        : m_context(context), m_source(source), m_materialConverter(context, source, objNormalizer, m_scene)
    {
    }

    Result<SourceScene> convert() &&
    {
        convertNodes();
        m_scene.meshes.resize(m_source.mNumMeshes);
        std::map<unsigned, std::optional<int>> skinIndices; // By mesh index, for the converted meshes.
        for (MeshInstance& instance : m_scene.instances) {
            const auto [entry, isNew] = skinIndices.try_emplace(instance.meshIndex);
            if (isNew) {
                const aiMesh* sourceMesh = m_source.mMeshes[instance.meshIndex];
                std::optional<SourceMesh> mesh =
                    sourceMesh
                        ? convertMesh(*sourceMesh, m_materialConverter.getUvMapping(sourceMesh->mMaterialIndex))
                        : std::nullopt;
                if (!mesh)
                    return makeFailure({m_context.modelPath()},
                                       Tr::tr("the model is corrupt: a face has an out-of-range vertex index"));
                if (!mesh->indices.empty())
                    mesh->materialIndex = m_materialConverter.findOrAddMaterial(sourceMesh->mMaterialIndex);
                if (sourceMesh->HasBones())
                    entry->second = addSkin(*sourceMesh, *mesh);
                m_scene.meshes[instance.meshIndex] = std::move(*mesh);
            }
            instance.skinIndex = entry->second;
        }
        for (const aiAnimation* animation : std::span(m_source.mAnimations, m_source.mNumAnimations))
            m_scene.clips.push_back(convertAnimation(*animation));
        return std::move(m_scene);
    }

private:
    void convertNodes()
    {
        std::vector<bool> hasMesh;
        std::vector<std::pair<const aiNode*, int>> stack{{m_source.mRootNode, -1}};
        while (!stack.empty()) {
            const auto [node, parentIndex] = stack.back();
            stack.pop_back();
            if (!node)
                continue;
            const int nodeIndex = int(m_scene.nodes.size());
            const glm::mat4 toParent = fromAssimp(node->mTransformation);
            m_scene.nodes.push_back(
                {fromAssimp(node->mName), parentIndex, toParent, Transform::fromMatrix(toParent)});
            hasMesh.push_back(node->mNumMeshes > 0);
            // Assimp refers to nodes by name. If a mesh node and a joint have the same name, prefer the joint.
            if (const int existingIndex = findNodeIndex(node->mName); existingIndex < 0 || hasMesh[existingIndex])
                m_nodesByName.insert(fromAssimp(node->mName), nodeIndex);
            for (const unsigned meshIndex : std::span(node->mMeshes, node->mNumMeshes)) {
                if (meshIndex < m_source.mNumMeshes)
                    m_scene.instances.push_back({int(meshIndex), nodeIndex});
            }
            for (const aiNode* child : std::span(node->mChildren, node->mNumChildren) | std::views::reverse)
                stack.emplace_back(child, nodeIndex);
        }
    }

    /// Returns -1 if there is no such node.
    int findNodeIndex(const aiString& name) const { return m_nodesByName.value(fromAssimp(name), -1); }

    /// Sets the influences of `mesh` from the bones of `source`, and returns the index of their new skin.
    int addSkin(const aiMesh& source, SourceMesh& mesh)
    {
        Skin& skin = m_scene.skins.emplace_back();
        mesh.influences.resize(mesh.positions.size());
        for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
            const int nodeIndex = findNodeIndex(bone->mName);
            if (nodeIndex < 0)
                continue;
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                if (weight.mVertexId < mesh.influences.size())
                    mesh.influences[weight.mVertexId].addWeight(quint16(skin.size()), weight.mWeight);
            }
            skin.push_back({nodeIndex, fromAssimp(bone->mOffsetMatrix)});
        }
        return int(m_scene.skins.size()) - 1;
    }

    AnimationClip convertAnimation(const aiAnimation& animation)
    {
        constexpr double defaultTicksPerSecond = 25;
        const double ticksPerSecond =
            animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : defaultTicksPerSecond;
        AnimationClip clip{fromAssimp(animation.mName),
                           std::max(0.0F, float(animation.mDuration / ticksPerSecond))};
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            if (const int nodeIndex = findNodeIndex(channel->mNodeName); nodeIndex >= 0)
                clip.tracks.push_back(
                    {nodeIndex, convertKeyframes(channel->mPositionKeys, channel->mNumPositionKeys, ticksPerSecond),
                     convertKeyframes(channel->mRotationKeys, channel->mNumRotationKeys, ticksPerSecond),
                     convertKeyframes(channel->mScalingKeys, channel->mNumScalingKeys, ticksPerSecond)});
        }
        if (animation.mNumMorphMeshChannels > 0)
            m_context.addWarning(Tr::tr("the clip \"%1\" animates morph targets, which are read only from glTF; "
                                        "export the model as GLB")
                                     .arg(clip.name));
        return clip;
    }

    ImportContext& m_context;
    const aiScene& m_source;
    SourceScene m_scene;
    MaterialConverter m_materialConverter;
    QHash<QString, int> m_nodesByName;
};

} // namespace

Result<SourceScene> readAssimpScene(ImportContext& context, const QByteArray& bytes)
{
    const QString& path = context.modelPath();
    if (isTruncatedModel(bytes, QFileInfo(path).suffix().toLower()))
        return makeFailure({path}, Tr::tr("the model is truncated"));

    Assimp::Importer importer;
    auto* fileSystem = new ModelFileSystem(context, bytes); // The importer owns both handlers.
    importer.SetIOHandler(fileSystem);
    importer.SetProgressHandler(new AssimpProgressHandler(context));
    // Otherwise each joint of an FBX file becomes a chain of up to a dozen.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    const aiScene* scene = importer.ReadFile(path.toStdString(), 0);
    const std::optional<Diagnostic> missingFileError = fileSystem->findMissingFileError();
    if (!scene)
        return makeFailure({path},
                           missingFileError
                               ? ImportContext::formatReferenceError(*missingFileError)
                               : Tr::tr("the model is corrupt, truncated or in another format (%1)")
                                     .arg(QString::fromUtf8(importer.GetErrorString()).simplified().left(200)));
    if (missingFileError)
        context.addWarning(ImportContext::formatReferenceError(*missingFileError));
    else
        fileSystem->objNormalizer().warnAboutUndefinedMaterials(context);
    return AssimpSceneConverter(context, *scene, fileSystem->objNormalizer()).convert();
}

} // namespace lampwork
