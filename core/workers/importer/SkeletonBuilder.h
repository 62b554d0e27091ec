#pragma once

#include "core/workers/importer/SourceScene.h"

namespace lampwork {

/// The model transform and skin weights of one mesh instance.
struct MeshBinding {
    glm::mat4 toModel{1};
    std::vector<BoneInfluences> influences; ///< Per vertex; empty if the scene needs no bones.
};

/// Merges a scene's skins and node animations into one skeleton. If the scene has either, each unskinned mesh is
/// bound rigidly to its closest animated ancestor node, or to the root.
class SkeletonBuilder {
public:
    explicit SkeletonBuilder(const SourceScene& scene);

    MeshBinding bindMesh(const SourceMesh& mesh, const MeshInstance& instance);
    /// Returns the skeleton of the meshes passed to bindMesh(), with those of the scene's `clips` that affect them.
    Skeleton buildSkeleton(std::vector<AnimationClip> clips) const;

private:
    glm::mat4 computeBindTransform(const SourceMesh& mesh, const Skin& skin, const glm::mat4& nodeTransform) const;
    quint16 findOrAddBone(int nodeIndex, const glm::mat4& inverseBindMatrix);

    const SourceScene& m_scene;
    bool m_needsBones = false;
    std::vector<glm::mat4> m_nodeToModel; ///< Per node, in the bind pose.
    std::vector<int> m_animatedAncestors; ///< Per node: itself or its closest animated ancestor, or -1.
    std::vector<Bone> m_bones;            ///< Here `jointIndex` is a node index.
    std::multimap<int, int> m_bonesByNode;
};

} // namespace lampwork
