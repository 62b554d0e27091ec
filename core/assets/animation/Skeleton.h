#pragma once

#include "core/assets/animation/Keyframes.h"

#include <QString>

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace lampwork {

/// Scales, then rotates, then translates.
struct Transform {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    /// Decomposes `matrix`, discarding any shear.
    static Transform fromMatrix(const glm::mat4& matrix);
    glm::mat4 toMatrix() const;
    bool operator==(const Transform&) const = default;
};

/// A node of the skeleton hierarchy. It may have no Bone and serve only as a parent.
struct Joint {
    QString name;            ///< Unique within the skeleton.
    int parentIndex = -1;    ///< Always an earlier joint; -1 for a root.
    Transform restTransform; ///< Relative to the parent.
};

/// An element of `boneMatrix[]`.
struct Bone {
    int jointIndex = 0;
    glm::mat4 inverseBindMatrix{1}; ///< From model space to joint space, in the bind pose.
};

struct AnimationTrack {
    int jointIndex = 0;
    std::vector<Keyframe<glm::vec3>> translations;
    std::vector<Keyframe<glm::quat>> rotations;
    std::vector<Keyframe<glm::vec3>> scales;
};

struct MorphTrack {
    int targetIndex = 0; ///< An index into Mesh::morphTargets.
    std::vector<Keyframe<float>> weights;
};

struct AnimationClip {
    QString name; ///< Unique within the skeleton, and never empty.
    float durationSeconds = 0;
    std::vector<AnimationTrack> tracks;
    std::vector<MorphTrack> morphTracks;
};

struct Skeleton {
    std::vector<Joint> joints;
    std::vector<Bone> bones;
    std::vector<AnimationClip> clips;
};

/// The user's overrides for one joint.
struct JointPose {
    Transform offset;                ///< Applied in joint space after the clip; affects children.
    std::optional<glm::mat4> matrix; ///< Replaces the computed bone matrix; does not affect children.

    bool operator==(const JointPose&) const = default;
};

struct Pose {
    std::optional<QString> clipName;     ///< nullopt selects the first clip; an empty name, no clip.
    bool isLooping = true;               ///< If false, the clip clamps to its last keyframe.
    std::map<QString, JointPose> joints; ///< By joint name.

    bool operator==(const Pose&) const = default;
};

/// By index into Mesh::morphTargets. A target with no entry has its default weight.
using MorphWeights = std::map<int, float>;

struct PosedSkeleton {
    std::vector<glm::mat4> jointToModel;
    std::vector<glm::mat4> boneMatrices; ///< Each transforms from the bind pose to the current pose.
    MorphWeights morphWeights;
};

/// Returns the clip that `pose.clipName` selects, or null.
const AnimationClip* findActiveClip(const Skeleton& skeleton, const Pose& pose);
PosedSkeleton poseSkeleton(const Skeleton& skeleton, const Pose& pose, double seconds);

} // namespace lampwork
