#include "core/assets/mesh/Limb.h"

#include "core/assets/mesh/ParametricSurface.h"
#include "core/assets/mesh/VertexAttributes.h"

namespace lampwork {
namespace {

constexpr std::array jointNames{"shoulder", "elbow", "wrist", "finger"};
constexpr std::array jointHeights{-1.0F, -0.35F, 0.15F, 0.55F};
constexpr int jointCount = int(jointNames.size());

/// Adds two spherical caps and the cone tangent to both.
void addLimbSurface(Mesh& mesh, int detail)
{
    constexpr float baseRadius = 0.3F, tipRadius = 0.06F;
    constexpr float baseHeight = baseRadius - 1, tipHeight = 1 - tipRadius;
    const float slope = std::asin((baseRadius - tipRadius) / (tipHeight - baseHeight)) / glm::two_pi<float>();
    const int capRowCount = (detail + 1) / 2, coneRowCount = 3 * detail, rowCount = coneRowCount + 2 * capRowCount;

    addSurface(mesh, 2 * detail + 2, rowCount, [&](float u, float v) {
        const float row = std::round(v * float(rowCount));
        const float base = std::min(row / float(capRowCount), 1.0F);
        const float cone = std::clamp((row - float(capRowCount)) / float(coneRowCount), 0.0F, 1.0F);
        const float tip = std::max((row - float(capRowCount + coneRowCount)) / float(capRowCount), 0.0F);
        const glm::vec2 normal = computeUnitCirclePoint(glm::mix(glm::mix(-0.25F, slope, base), 0.25F, tip));
        const glm::vec2 profile =
            glm::vec2(0, glm::mix(baseHeight, tipHeight, cone)) + normal * glm::mix(baseRadius, tipRadius, cone);
        return computeRevolutionPoint(u, profile, normal, {u, 0.2F * base + (1 + 0.7F * cone) * cone + 0.1F * tip});
    });
}

BoneInfluences computeLimbInfluences(float height)
{
    constexpr float blendRadius = 0.28F;
    const auto computeJointBlend = [&](int jointIndex) {
        if (jointIndex == 0 || jointIndex == jointCount)
            return jointIndex == 0 ? 1.0F : 0.0F;
        return glm::smoothstep(-blendRadius, blendRadius, height - jointHeights[jointIndex]);
    };
    BoneInfluences influences;
    for (int jointIndex = 0; jointIndex < jointCount; ++jointIndex)
        influences.addWeight(jointIndex, computeJointBlend(jointIndex) - computeJointBlend(jointIndex + 1));
    return influences;
}

/// Creates a looping clip in which each joint oscillates about `axis`, `phaseLag` cycles behind its parent.
AnimationClip createSwingClip(const char* name, float durationSeconds, const glm::vec3& axis,
                              const glm::vec4& degrees, float phaseLag)
{
    constexpr int keyframeCount = 48;
    AnimationClip clip{name, durationSeconds};
    for (int jointIndex = 0; jointIndex < jointCount; ++jointIndex) {
        AnimationTrack track{jointIndex};
        for (int keyframeIndex = 0; keyframeIndex <= keyframeCount; ++keyframeIndex) {
            const float phase = float(keyframeIndex) / keyframeCount;
            const float angle =
                glm::radians(degrees[jointIndex]) * computeUnitCirclePoint(phase - phaseLag * float(jointIndex)).y;
            track.rotations.push_back({phase * durationSeconds, glm::angleAxis(angle, axis)});
        }
        clip.tracks.push_back(std::move(track));
    }
    return clip;
}

} // namespace

Mesh makeLimb(int detail)
{
    Mesh mesh;
    addLimbSurface(mesh, detail);
    for (const glm::vec4& position : mesh.positions)
        computeLimbInfluences(position.y).appendToMesh(mesh);

    for (int jointIndex = 0; jointIndex < jointCount; ++jointIndex) {
        const float parentHeight = jointIndex == 0 ? 0 : jointHeights[jointIndex - 1];
        mesh.skeleton.joints.push_back(
            {jointNames[jointIndex], jointIndex - 1, {{0, jointHeights[jointIndex] - parentHeight, 0}}});
        mesh.skeleton.bones.push_back({jointIndex, Transform{{0, -jointHeights[jointIndex], 0}}.toMatrix()});
    }
    mesh.skeleton.clips = {createSwingClip("bend", 4, {0, 0, -1}, {-14, 42, 42, 36}, 0),
                           createSwingClip("wave", 2, {0, 0, -1}, {14, 34, 46, 52}, 0.22F),
                           createSwingClip("twist", 4, {0, 1, 0}, {0, 30, 130, 30}, 0)};
    return mesh;
}

} // namespace lampwork
