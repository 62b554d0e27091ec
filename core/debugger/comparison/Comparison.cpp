#include "core/debugger/comparison/Comparison.h"

namespace lampwork::debugger {
namespace {

void copySceneState(const Project& project, Preset& preset)
{
    const int sourceDrawIndex = project.preset.getMainDrawIndex();
    const int targetDrawIndex = preset.getMainDrawIndex();
    const auto getPrimitiveSize = [](const DrawConfig& draw) {
        return draw.isStageEnabled(Stage::TessEvaluation) ? draw.patch.vertexCount : 3;
    };
    if (getPrimitiveSize(project.preset.draws[sourceDrawIndex]) == getPrimitiveSize(preset.draws[targetDrawIndex]))
        preset.getModel(targetDrawIndex) = project.preset.getModel(sourceDrawIndex);
    const UniformOverrides values = project.preset.getMergedOverrides(sourceDrawIndex);
    for (const auto& [name, numbers] : values.overrides)
        preset.draws[targetDrawIndex].uniforms.overrides[name] = numbers;
    for (const auto& [name, texture] : values.textures)
        preset.draws[targetDrawIndex].uniforms.textures[name] = texture;
    for (const auto& [name, functionName] : values.subroutines)
        preset.draws[targetDrawIndex].uniforms.subroutines[name] = functionName;
    preset.backgroundColor = project.preset.backgroundColor;
}

} // namespace

RenderJob createComparisonJob(const RenderJob& job, const FramePlan& plan, Project projectB,
                              SharedState sharedState)
{
    const Project& project = job.project;
    if (sharedState == SharedState::Everything) {
        copySceneState(project, projectB.preset);
        projectB.fileScope.packedFiles.insert(project.fileScope.packedFiles);
    }
    const SceneState& scene = plan.draws[project.preset.getMainDrawIndex()].scene;
    projectB.view = project.view;
    projectB.view.camera.target = scene.cameraTarget;
    projectB.view.camera.distance = scene.cameraDistance;
    projectB.preset.lights = project.preset.lights;
    projectB.preset.lights.point.position = scene.lightPosition;
    projectB.preset.lights.point.radius = scene.lightRadius;
    return {.project = std::move(projectB),
            .size = job.size,
            .sampleCount = job.sampleCount,
            .frameIndex = job.frameIndex,
            .timeStep = job.timeStep,
            .mouse = job.mouse,
            .previousTargets = job.previousTargets,
            .displayedTarget = job.displayedTarget,
            .cubeFace = job.cubeFace};
}

} // namespace lampwork::debugger
