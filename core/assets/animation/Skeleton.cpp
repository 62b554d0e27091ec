#include "core/assets/animation/Skeleton.h"

#include "core/assets/mesh/VertexAttributes.h"

namespace lampwork {
namespace {

float computeClipTime(const AnimationClip& clip, bool isLooping, double seconds)
{
    if (!isLooping || clip.durationSeconds <= 0)
        return float(seconds);
    return float(glm::mod(seconds, double(clip.durationSeconds)));
}

} // namespace

Transform Transform::fromMatrix(const glm::mat4& matrix)
{
    const glm::mat3 axes(matrix);
    const float mirrorSign = glm::determinant(glm::dmat3(axes)) < 0 ? -1 : 1;
    const glm::vec3 x = normalizeOr(axes[0] * mirrorSign, normalizeOr(glm::cross(axes[1], axes[2]), {1, 0, 0}));
    const glm::vec3 y = normalizeOr(axes[1] - x * glm::dot(x, axes[1]),
                                    normalizeOr(glm::cross(axes[2], x), computePerpendicular(x)));
    const glm::vec3 z = glm::cross(x, y);
    return {matrix[3],
            glm::normalize(glm::quat_cast(glm::mat3(x, y, z))),
            {glm::dot(x, axes[0]), glm::dot(y, axes[1]), glm::dot(z, axes[2])}};
}

glm::mat4 Transform::toMatrix() const
{
    const glm::mat4 rotationMatrix = glm::mat4_cast(glm::normalize(rotation));
    return {rotationMatrix[0] * scale.x, rotationMatrix[1] * scale.y, rotationMatrix[2] * scale.z,
            glm::vec4(translation, 1)};
}

const AnimationClip* findActiveClip(const Skeleton& skeleton, const Pose& pose)
{
    const auto clip = pose.clipName ? std::ranges::find(skeleton.clips, *pose.clipName, &AnimationClip::name)
                                    : skeleton.clips.begin();
    return clip == skeleton.clips.end() ? nullptr : &*clip;
}

PosedSkeleton poseSkeleton(const Skeleton& skeleton, const Pose& pose, double seconds)
{
    PosedSkeleton posed;
    auto localTransforms =
        skeleton.joints | std::views::transform(&Joint::restTransform) | std::ranges::to<std::vector>();
    if (const AnimationClip* clip = findActiveClip(skeleton, pose)) {
        const float time = computeClipTime(*clip, pose.isLooping, seconds);
        for (const AnimationTrack& track : clip->tracks) {
            Transform& local = localTransforms[track.jointIndex];
            local = {sampleKeyframes(track.translations, time, local.translation),
                     sampleKeyframes(track.rotations, time, local.rotation),
                     sampleKeyframes(track.scales, time, local.scale)};
        }
        for (const MorphTrack& track : clip->morphTracks)
            posed.morphWeights[track.targetIndex] = sampleKeyframes(track.weights, time, 0.0F);
    }

    for (size_t i = 0; i < localTransforms.size(); ++i) {
        const Joint& joint = skeleton.joints[i];
        glm::mat4 local = localTransforms[i].toMatrix();
        if (const auto jointPose = pose.joints.find(joint.name); jointPose != pose.joints.end())
            local *= jointPose->second.offset.toMatrix();
        posed.jointToModel.push_back(joint.parentIndex < 0 ? local : posed.jointToModel[joint.parentIndex] * local);
    }
    for (const Bone& bone : skeleton.bones) {
        const glm::mat4 boneMatrix = posed.jointToModel[bone.jointIndex] * bone.inverseBindMatrix;
        const auto jointPose = pose.joints.find(skeleton.joints[bone.jointIndex].name);
        posed.boneMatrices.push_back(
            jointPose == pose.joints.end() ? boneMatrix : jointPose->second.matrix.value_or(boneMatrix));
    }
    return posed;
}

} // namespace lampwork
