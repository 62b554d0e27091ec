#include "core/workers/importer/SkeletonBuilder.h"

namespace lampwork {
namespace {

/// Makes names unique by numbering duplicates. Presets store these names, so they are never translated.
class UniqueNameGenerator {
public:
    QString makeUniqueName(const QString& requestedName, const QString& defaultName)
    {
        const QString baseName = requestedName.isEmpty() ? defaultName : requestedName;
        QString name = baseName;
        while (m_nameCounts.contains(name))
            name = baseName + ' ' + QString::number(++m_nameCounts[baseName]);
        m_nameCounts.insert(name, 1);
        return name;
    }

private:
    QHash<QString, int> m_nameCounts;
};

/// Whether `track` moves its node out of `restTransform`. Exporters often write constant tracks for static nodes.
bool changesTransform(const AnimationTrack& track, const Transform& restTransform)
{
    constexpr float tolerance = 1e-5F;
    const auto differsFrom = []<class T>(const T& restValue) {
        return [restValue](const Keyframe<T>& keyframe) {
            return keyframe.interpolation == Interpolation::CubicSpline ||
                   glm::length(keyframe.value - restValue) > tolerance * glm::length(restValue);
        };
    };
    // A quaternion and its negation are the same rotation.
    const auto rotates = [&](const Keyframe<glm::quat>& keyframe) {
        return differsFrom(restTransform.rotation)(keyframe) && differsFrom(-restTransform.rotation)(keyframe);
    };
    return std::ranges::any_of(track.translations, differsFrom(restTransform.translation)) ||
           std::ranges::any_of(track.rotations, rotates) ||
           std::ranges::any_of(track.scales, differsFrom(restTransform.scale));
}

/// Returns `node.toParent`, except along an axis that has almost no extent until a clip scales it up to
/// `maxAnimatedScale`. No bone matrix could expand the vertices that such a transform has collapsed.
glm::mat4 computeLocalBindTransform(const SceneNode& node, const glm::vec3& maxAnimatedScale)
{
    Transform transform = node.restTransform;
    transform.scale = glm::mix(transform.scale, maxAnimatedScale,
                               glm::lessThan(glm::abs(transform.scale), 1e-3F * maxAnimatedScale));
    return transform == node.restTransform ? node.toParent : transform.toMatrix();
}

bool canInvert(const glm::mat4& matrix)
{
    return std::isnormal(glm::determinant(glm::dmat4(matrix)));
}

glm::mat4 invertOrIdentity(const glm::mat4& matrix)
{
    return canInvert(matrix) ? glm::mat4(glm::inverse(glm::dmat4(matrix))) : glm::mat4(1);
}

} // namespace

SkeletonBuilder::SkeletonBuilder(const SourceScene& scene)
    : m_scene(scene), m_animatedAncestors(scene.nodes.size(), -1)
{
    for (const Skin& skin : scene.skins) {
        for (const Bone& bone : skin)
            m_animatedAncestors[bone.jointIndex] = bone.jointIndex;
    }
    std::vector<glm::vec3> maxAnimatedScales(scene.nodes.size());
    for (const AnimationClip& clip : scene.clips) {
        for (const AnimationTrack& track : clip.tracks) {
            if (!scene.skins.empty() || changesTransform(track, scene.nodes[track.jointIndex].restTransform))
                m_animatedAncestors[track.jointIndex] = track.jointIndex;
            glm::vec3& maxScale = maxAnimatedScales[track.jointIndex];
            for (const Keyframe<glm::vec3>& keyframe : track.scales)
                maxScale = glm::max(maxScale, glm::abs(keyframe.value));
        }
    }
    for (size_t nodeIndex = 0; nodeIndex < scene.nodes.size(); ++nodeIndex) {
        const SceneNode& node = scene.nodes[nodeIndex];
        const glm::mat4 toParent = computeLocalBindTransform(node, maxAnimatedScales[nodeIndex]);
        m_nodeToModel.push_back(node.parentIndex < 0 ? toParent : m_nodeToModel[node.parentIndex] * toParent);
        if (m_animatedAncestors[nodeIndex] < 0 && node.parentIndex >= 0)
            m_animatedAncestors[nodeIndex] = m_animatedAncestors[node.parentIndex];
    }
    m_needsBones = std::ranges::any_of(scene.instances, [&](const MeshInstance& instance) {
        return instance.skinIndex || m_animatedAncestors[instance.nodeIndex] >= 0;
    });
}

MeshBinding SkeletonBuilder::bindMesh(const SourceMesh& mesh, const MeshInstance& instance)
{
    MeshBinding binding{m_nodeToModel[instance.nodeIndex]};
    if (!m_needsBones)
        return binding;
    binding.influences.resize(mesh.positions.size());
    if (instance.skinIndex && !mesh.influences.empty()) {
        const Skin& skin = m_scene.skins[*instance.skinIndex];
        binding.toModel = computeBindTransform(mesh, skin, binding.toModel);
        const glm::mat4 toMesh = invertOrIdentity(binding.toModel);
        std::vector<quint16> boneIndices;
        boneIndices.reserve(skin.size());
        for (const Bone& bone : skin)
            boneIndices.push_back(findOrAddBone(bone.jointIndex, bone.inverseBindMatrix * toMesh));
        for (auto [influences, source] : std::views::zip(binding.influences, mesh.influences)) {
            for (int slot = 0; slot < 4; ++slot) {
                if (source.weights[slot] > 0)
                    influences.addWeight(boneIndices[source.bones[slot]], source.weights[slot]);
            }
        }
    }
    const int ancestorIndex = std::max(m_animatedAncestors[instance.nodeIndex], 0);
    std::optional<quint16> rigidBoneIndex;
    for (BoneInfluences& influences : binding.influences) {
        if (influences.getTotalWeight() > 0)
            continue;
        if (!rigidBoneIndex)
            rigidBoneIndex = findOrAddBone(ancestorIndex, invertOrIdentity(m_nodeToModel[ancestorIndex]));
        influences.addWeight(*rigidBoneIndex, 1);
    }
    return binding;
}

/// Bones alone position a skinned mesh, and its `nodeTransform` may disagree. Returns the first bone's transform if
/// it fits the rest pose better, so that the bounds are correct and the position is the same without skinning.
glm::mat4 SkeletonBuilder::computeBindTransform(const SourceMesh& mesh, const Skin& skin,
                                                const glm::mat4& nodeTransform) const
{
    std::vector<glm::mat4> restMatrices;
    std::optional<glm::mat4> boneTransform;
    for (const Bone& bone : skin) {
        restMatrices.push_back(m_nodeToModel[bone.jointIndex] * bone.inverseBindMatrix);
        if (!boneTransform && canInvert(restMatrices.back()))
            boneTransform = restMatrices.back();
    }
    if (!canInvert(nodeTransform))
        return boneTransform.value_or(glm::mat4(1));
    if (!boneTransform)
        return nodeTransform;

    double nodeError = 0, boneError = 0;
    for (const auto& [position, influences] : std::views::zip(mesh.positions, mesh.influences)) {
        const glm::vec4 point(position, 1);
        const glm::dvec4 nodePoint = nodeTransform * point, bonePoint = *boneTransform * point;
        for (int slot = 0; slot < 4; ++slot) {
            if (const float weight = influences.weights[slot]; weight > 0) {
                const glm::dvec4 skinnedPoint = restMatrices[influences.bones[slot]] * point;
                nodeError += weight * glm::distance(skinnedPoint, nodePoint);
                boneError += weight * glm::distance(skinnedPoint, bonePoint);
            }
        }
    }
    constexpr double maxErrorRatio = 0.5;
    const double roundingTolerance =
        1e-5 * double(mesh.positions.size()) * glm::length(nodeTransform * glm::vec4(mesh.positions[0], 0));
    return boneError + roundingTolerance < maxErrorRatio * nodeError ? *boneTransform : nodeTransform;
}

quint16 SkeletonBuilder::findOrAddBone(int nodeIndex, const glm::mat4& inverseBindMatrix)
{
    const auto [first, last] = m_bonesByNode.equal_range(nodeIndex);
    for (auto entry = first; entry != last; ++entry) {
        if (m_bones[entry->second].inverseBindMatrix == inverseBindMatrix)
            return quint16(entry->second);
    }
    m_bonesByNode.emplace(nodeIndex, int(m_bones.size()));
    m_bones.push_back({nodeIndex, inverseBindMatrix});
    return quint16(m_bones.size() - 1);
}

Skeleton SkeletonBuilder::buildSkeleton(std::vector<AnimationClip> clips) const
{
    const std::vector<SceneNode>& nodes = m_scene.nodes;
    std::vector<bool> isRequired(nodes.size());
    for (const Bone& bone : m_bones) {
        for (int nodeIndex = bone.jointIndex; nodeIndex >= 0 && !isRequired[nodeIndex];
             nodeIndex = nodes[nodeIndex].parentIndex)
            isRequired[nodeIndex] = true;
    }
    Skeleton skeleton{.bones = m_bones};
    std::vector<int> jointIndices(nodes.size(), -1);
    UniqueNameGenerator jointNames, clipNames;
    for (int nodeIndex = 0; nodeIndex < int(nodes.size()); ++nodeIndex) {
        const SceneNode& node = nodes[nodeIndex];
        const int parentIndex = node.parentIndex < 0 ? -1 : jointIndices[node.parentIndex];
        // Omit static identity roots, such as the one that joins a scene's top-level nodes.
        const bool isRedundantRoot = parentIndex < 0 && node.toParent == glm::mat4(1) &&
                                     !m_bonesByNode.contains(nodeIndex) && m_animatedAncestors[nodeIndex] < 0;
        if (!isRequired[nodeIndex] || isRedundantRoot)
            continue;
        jointIndices[nodeIndex] = int(skeleton.joints.size());
        skeleton.joints.push_back({jointNames.makeUniqueName(node.name, "joint"), parentIndex, node.restTransform});
    }
    for (Bone& bone : skeleton.bones)
        bone.jointIndex = jointIndices[bone.jointIndex];

    for (AnimationClip& clip : clips) {
        for (AnimationTrack& track : clip.tracks)
            track.jointIndex = jointIndices[track.jointIndex];
        std::erase_if(clip.tracks, [](const AnimationTrack& track) { return track.jointIndex < 0; });
    }
    // Presets rely on the numbering and on the first clip, which those with only morph tracks must not shift.
    std::ranges::stable_partition(clips, [](const AnimationClip& clip) { return !clip.tracks.empty(); });
    for (AnimationClip& clip : clips) {
        if (clip.tracks.empty() && clip.morphTracks.empty())
            continue;
        clip.name = clipNames.makeUniqueName(clip.name, "clip");
        skeleton.clips.push_back(std::move(clip));
    }
    return skeleton;
}

} // namespace lampwork
