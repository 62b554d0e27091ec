#include "core/workers/importer/gltf/GltfAnimations.h"

#include "core/workers/importer/gltf/Accessors.h"

namespace lampwork {
namespace {

/// Reads the keyframes of one animation sampler, which has `curveCount` interleaved values per keyframe. The result
/// has that many curves, which are empty after an error.
template <class T>
std::vector<std::vector<Keyframe<T>>> readCurves(GltfFile& file, const tinygltf::AnimationSampler& sampler,
                                                 std::span<const float> times, size_t curveCount = 1)
{
    const Interpolation interpolation = sampler.interpolation == "STEP"          ? Interpolation::Step
                                        : sampler.interpolation == "CUBICSPLINE" ? Interpolation::CubicSpline
                                                                                 : Interpolation::Linear;
    // A spline has in-tangents, values and out-tangents, in that order.
    const bool isSpline = interpolation == Interpolation::CubicSpline;
    const size_t stride = (isSpline ? 3 : 1) * curveCount;
    const std::vector<T> outputs = readAccessor<T>(file, sampler.output);
    std::vector<std::vector<Keyframe<T>>> curves(curveCount);
    if (outputs.size() < times.size() * stride) {
        file.reportCorruption(Tr::tr("accessors[%1] has %2 keyframe values, but must have %3")
                                  .arg(sampler.output)
                                  .arg(outputs.size())
                                  .arg(times.size() * stride));
        return curves;
    }
    for (size_t curveIndex = 0; curveIndex < curveCount; ++curveIndex) {
        for (size_t keyIndex = 0; keyIndex < times.size(); ++keyIndex) {
            const auto getOutput = [&](size_t i) {
                return outputs[keyIndex * stride + i * curveCount + curveIndex];
            };
            if (std::isfinite(times[keyIndex]))
                curves[curveIndex].push_back(
                    isSpline ? Keyframe<T>{times[keyIndex], getOutput(1), interpolation, getOutput(0), getOutput(2)}
                             : Keyframe<T>{times[keyIndex], getOutput(0), interpolation});
        }
        std::ranges::stable_sort(curves[curveIndex], {}, &Keyframe<T>::seconds);
    }
    return curves;
}

Keyframe<glm::quat> convertRotationKeyframe(const Keyframe<glm::vec4>& keyframe)
{
    const auto toQuaternion = [](const glm::vec4& xyzw) { return glm::quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z); };
    return {keyframe.seconds, glm::normalize(toQuaternion(keyframe.value)), keyframe.interpolation,
            toQuaternion(keyframe.inTangent), toQuaternion(keyframe.outTangent)};
}

AnimationClip readClip(GltfFile& file, const tinygltf::Animation& animation, std::span<const int> nodeIndices,
                       std::span<const size_t> morphTargetCounts, SourceScene& scene)
{
    AnimationClip clip{QString::fromStdString(animation.name)};
    std::map<int, AnimationTrack> tracks; // By node index.
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
        if (!file.checkIndex(nodeIndices, channel.target_node, "nodes") ||
            !file.checkIndex(animation.samplers, channel.sampler, "animation.samplers"))
            break;
        const tinygltf::AnimationSampler& sampler = animation.samplers[channel.sampler];
        const std::vector<float> times = readAccessor<float>(file, sampler.input);
        for (const float seconds : times)
            clip.durationSeconds = std::max(clip.durationSeconds, std::isfinite(seconds) ? seconds : 0);
        const int nodeIndex = nodeIndices[channel.target_node];
        if (nodeIndex < 0)
            continue;

        const auto getTrack = [&]() -> AnimationTrack& {
            return tracks.try_emplace(nodeIndex, AnimationTrack{nodeIndex}).first->second;
        };
        if (channel.target_path == "translation") {
            getTrack().translations = readCurves<glm::vec3>(file, sampler, times).front();
        } else if (channel.target_path == "rotation") {
            const auto curves = readCurves<glm::vec4>(file, sampler, times);
            getTrack().rotations.assign_range(curves.front() | std::views::transform(convertRotationKeyframe));
        } else if (channel.target_path == "scale") {
            getTrack().scales = readCurves<glm::vec3>(file, sampler, times).front();
        } else if (channel.target_path == "weights") {
            auto curves = readCurves<float>(file, sampler, times, morphTargetCounts[nodeIndex]);
            for (int i = 0; i < std::ssize(curves); ++i) {
                const int nextIndex = int(scene.animatedMorphTargets.size());
                clip.morphTracks.push_back(
                    {scene.animatedMorphTargets.try_emplace({nodeIndex, i}, nextIndex).first->second,
                     std::move(curves[i])});
            }
        }
    }
    clip.tracks.assign_range(tracks | std::views::values | std::views::as_rvalue);
    return clip;
}

} // namespace

void readGltfAnimations(GltfFile& file, std::span<const int> nodeIndices, SourceScene& scene)
{
    std::vector<size_t> morphTargetCounts(scene.nodes.size());
    for (const MeshInstance& instance : scene.instances)
        morphTargetCounts[instance.nodeIndex] =
            std::max(morphTargetCounts[instance.nodeIndex], instance.morphWeights.size());
    for (const tinygltf::Animation& animation : file.model().animations)
        scene.clips.push_back(readClip(file, animation, nodeIndices, morphTargetCounts, scene));
}

} // namespace lampwork
