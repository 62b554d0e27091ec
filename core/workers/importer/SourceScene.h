#pragma once

// A model file's content, independent of its format, before it is flattened into one Mesh.

#include "core/assets/mesh/VertexAttributes.h"

namespace lampwork {

/// Per-vertex displacements. Each array is empty if the target does not change that attribute.
struct SourceMorphTarget {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec3> tangents;
};

/// Geometry with one material, in its node's space. Each vertex array has one element per position, or is empty if
/// the file omits it. The values follow the conventions of Mesh, but may be unnormalized or not finite.
struct SourceMesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec2> secondUvs;
    std::vector<glm::vec4> tangents;
    std::vector<glm::vec4> colors;
    std::vector<BoneInfluences> influences; ///< The bones are indices into an instance's Skin.
    std::vector<SourceMorphTarget> morphTargets;

    PrimitiveType primitiveType = PrimitiveType::Triangles;
    std::vector<quint32> indices; ///< All in range, and a whole number of primitives.
    std::optional<int> materialIndex;
};

/// Selects and transforms the texture coordinates that a material's maps are sampled at.
struct UvMapping {
    unsigned setIndex = 0;
    glm::mat3x2 transform{1};

    static UvMapping fromScaleAndOffset(const glm::vec2& scale, const glm::vec2& offset)
    {
        return {0, {{scale.x, 0}, {0, scale.y}, offset}};
    }
    void applyTransform(std::span<glm::vec2> uvs) const
    {
        for (glm::vec2& uv : transform == glm::mat3x2(1) ? std::span<glm::vec2>() : uvs)
            uv = transform * glm::vec3(uv, 1);
    }
    bool operator==(const UvMapping&) const = default;
};

struct SceneNode {
    QString name;
    int parentIndex = -1; ///< Always an earlier node; -1 for a root.
    glm::mat4 toParent{1};
    Transform restTransform; ///< `toParent`, decomposed.
};

/// Each `jointIndex` is a node index, and the bind matrices are in mesh space.
using Skin = std::vector<Bone>;

struct MeshInstance {
    int meshIndex = 0;
    int nodeIndex = 0;
    std::optional<int> skinIndex;
    std::vector<float> morphWeights; ///< The default for each of the mesh's morph targets.
};

struct SourceScene {
    std::vector<SceneNode> nodes; ///< In depth-first pre-order.
    std::vector<SourceMesh> meshes;
    std::vector<Skin> skins;
    std::vector<MeshInstance> instances;
    std::vector<Material> materials;
    std::vector<MeshImage> images;
    std::vector<AnimationClip> clips; ///< Each `jointIndex` is a node index. Names may be empty or repeated.
    /// Maps a node index and the index of one of its morph targets to the MorphTrack::targetIndex that animates it.
    std::map<std::pair<int, int>, int> animatedMorphTargets;
};

} // namespace lampwork
