#include "core/engine/graph/FramePlanner.h"

#include "core/base/Translate.h"
#include "core/engine/ClipValidation.h"
#include "core/engine/PresetValidation.h"
#include "core/engine/bindings/SamplerResolver.h"
#include "core/engine/graph/DrawCallBuilder.h"
#include "core/engine/graph/OutputValidation.h"
#include "core/engine/graph/ScreenQuad.h"
#include "core/engine/graph/TargetResolver.h"

namespace lampwork {
namespace {

class FramePlanner {
public:
    FramePlanner(const RenderJob& job, const PlannerContext& context, const WaitOptions& waitOptions)
        : m_job(job), m_preset(job.project.preset), m_context(context), m_waitOptions(waitOptions),
          m_reader(job.project.fileScope)
    {
    }

    FramePlan createPlan();

private:
    bool loadMeshAndBuildProgram(int drawIndex, PlannedDraw& plannedDraw);
    AssetLoadResult<MeshAsset> loadMesh(const MeshConfig& config);
    void selectActiveBuild(int drawIndex, PlannedDraw& plannedDraw);
    SceneBounds computeSceneBounds() const;
    void updateInputFlags(int drawIndex, const PlannedDraw& plannedDraw);
    void addDiagnostics(int drawIndex, const Diagnostics& diagnostics);

    const RenderJob& m_job;
    const Preset& m_preset;
    PlannerContext m_context;
    const WaitOptions& m_waitOptions;
    FileReader m_reader;
    FramePlan m_plan;
    std::set<std::tuple<int, int, QString, QString>> m_reportedDiagnostics; ///< Line, column, file and message.
};

FramePlan FramePlanner::createPlan()
{
    // Load the meshes first, in parallel with the renderer's startup.
    for (int i = 0; i < std::ssize(m_preset.draws); ++i)
        if (m_preset.draws[i].isStageEnabled(Stage::Vertex))
            loadMesh(m_preset.getModel(i).mesh);
    preloadTextures(m_job.project, m_context.assetCache, m_reader);
    const auto driver = m_context.renderer.getDriverInfo();
    if (!driver)
        return {.diagnostics = {makeError({}, driver.error().message)}};
    m_plan.driver = *driver;

    m_plan.draws.resize(m_preset.draws.size());
    for (int i = 0; i < std::ssize(m_plan.draws); ++i)
        if (m_plan.isCancelled || !loadMeshAndBuildProgram(i, m_plan.draws[i]))
            return {.isCancelled = true};

    const Diagnostics targetDiagnostics = resolveTargets(m_job, m_plan);
    mergeDiagnostics(m_plan.diagnostics, targetDiagnostics);
    m_plan.isRenderable = !hasErrors(targetDiagnostics);
    const SceneBounds sceneBounds = computeSceneBounds();
    for (int i = 0; i < std::ssize(m_plan.draws); ++i) {
        PlannedDraw& plannedDraw = m_plan.draws[i];
        const glm::ivec2 size = plannedDraw.targets.empty() ? m_job.size : plannedDraw.targets.front().size.value();
        plannedDraw.scene = createSceneState(m_job.project, i, sceneBounds, size);
        plannedDraw.scene.frameIndex = m_job.frameIndex;
        plannedDraw.scene.timeStep = m_job.timeStep;
        plannedDraw.scene.mouse = m_job.mouse;
        plannedDraw.scene.startDate = m_job.startDate;
        if (m_preset.getModel(i).mesh == MeshConfig())
            plannedDraw.scene.applyCameraMode(selectCameraMode(plannedDraw.getProgram(), plannedDraw.overrides));
        if (plannedDraw.scene.cubeCenter)
            plannedDraw.scene.selectCubeFace(m_job.cubeFace);
        if (plannedDraw.mesh) {
            plannedDraw.scene.skeleton = poseSkeleton(plannedDraw.mesh->mesh().skeleton, m_preset.getModel(i).pose,
                                                      plannedDraw.scene.seconds);
            plannedDraw.mesh =
                MeshAsset::applyMorphWeights(plannedDraw.mesh, plannedDraw.scene.skeleton.morphWeights);
        }
        addDiagnostics(i, buildDrawCall(m_job, i, m_plan, m_context.assetCache, m_reader));
        if (m_preset.draws[i].isDisabled)
            plannedDraw.call.reset();
        else if (plannedDraw.call)
            updateInputFlags(i, plannedDraw);
        else
            m_plan.isRenderable = false;
    }
    // An image or buffer keeps what earlier frames of an animation stored.
    m_plan.hasFeedback |= m_plan.isAnimated && std::ranges::any_of(m_plan.draws, [](const PlannedDraw& draw) {
                              return draw.call && !draw.storedResources.empty();
                          });
    mergeDiagnostics(m_plan.diagnostics, findUnusedResources(m_job.project, m_plan));
    mergeDiagnostics(m_plan.diagnostics, m_job.project.warnings);
    mergeDiagnostics(m_plan.diagnostics, validatePresetValues(m_job.project, m_plan));
    mergeDiagnostics(m_plan.diagnostics, validateClips(m_job.project, m_plan));
    m_plan.requestedPaths = m_reader.requestedPaths();
    return std::move(m_plan);
}

AssetLoadResult<MeshAsset> FramePlanner::loadMesh(const MeshConfig& config)
{
    if (m_plan.isCancelled)
        return {};
    AssetLoadResult<MeshAsset> loadResult =
        m_context.assetCache.loadMesh(config, m_job.project.fileScope, m_reader, m_waitOptions);
    m_plan.isCancelled = !loadResult.asset && loadResult.diagnostics.empty();
    return loadResult;
}

bool FramePlanner::loadMeshAndBuildProgram(int drawIndex, PlannedDraw& plannedDraw)
{
    const DrawConfig& draw = m_preset.draws[drawIndex];
    PerStage<std::optional<StageConfig>> stages = draw.stages;
    MeshConfig meshConfig = m_preset.getModel(drawIndex).mesh;
    plannedDraw.id = draw.id();
    plannedDraw.overrides = m_preset.getMergedOverrides(drawIndex);
    if (!m_plan.driver->supportsTessellation &&
        (draw.isStageEnabled(Stage::TessEvaluation) || draw.isStageEnabled(Stage::TessControl))) {
        if (!draw.fallback) {
            plannedDraw.latestBuild = std::make_shared<const Build>();
            addDiagnostics(
                drawIndex,
                {makeError(getStageLocation(m_job.project, drawIndex, Stage::TessEvaluation),
                           Tr::tr("tessellation shaders require OpenGL 4.0 or GL_ARB_tessellation_shader, but "
                                  "this driver supports OpenGL %1; this draw call has no CPU fallback")
                               .arg(m_plan.driver->version))});
            return true;
        }
        stages = {};
        stages[Stage::Vertex] = StageConfig{draw.fallback->vertexSourceId};
        stages[Stage::Fragment] = draw.stages[Stage::Fragment];
        meshConfig.subdivisionLevel = draw.fallback->subdivisionLevel;
        plannedDraw.usesSubdivisionFallback = true;
    }

    const auto assignMesh = [&] {
        const AssetLoadResult<MeshAsset> loadResult = loadMesh(meshConfig);
        addDiagnostics(drawIndex, loadResult.diagnostics);
        plannedDraw.mesh =
            loadResult.asset ? loadResult.asset : m_context.buildHistory.getLastGoodMesh(m_job, plannedDraw.id);
    };
    if (draw.isStageEnabled(Stage::Vertex))
        assignMesh();
    const int boneCount = plannedDraw.countBones();
    plannedDraw.latestBuild = m_context.programCache.buildProgram(
        m_job.project, stages, boneCount, m_reader, m_waitOptions, plannedDraw.overrides,
        m_job.isPreviewFrame ? m_job.caretLocation : std::nullopt);
    if (!plannedDraw.latestBuild)
        return false;
    addDiagnostics(drawIndex,
                   validateBoneCount(*plannedDraw.latestBuild, plannedDraw.overrides, boneCount, *m_plan.driver));
    addDiagnostics(drawIndex, plannedDraw.latestBuild->diagnostics);
    selectActiveBuild(drawIndex, plannedDraw);

    // Which mesh a program needs, if any, is known only after it is built.
    const glsl::Program& program = plannedDraw.getProgram();
    plannedDraw.usesScreenQuad =
        meshConfig == MeshConfig() && !program.isCompute() && needsScreenQuad(program, plannedDraw.overrides);
    if (plannedDraw.usesScreenQuad)
        meshConfig = createScreenQuad();
    if (program.isFullScreen || draw.isStageEnabled(Stage::Compute))
        plannedDraw.mesh = nullptr;
    else if (!plannedDraw.mesh || plannedDraw.usesScreenQuad)
        assignMesh();
    return !m_plan.isCancelled;
}

void FramePlanner::selectActiveBuild(int drawIndex, PlannedDraw& plannedDraw)
{
    std::vector<SharedBuild> candidates = m_context.buildHistory.getLastGoodBuilds(m_job, plannedDraw.id);
    if (plannedDraw.latestBuild->isValid)
        candidates.insert(candidates.begin(), plannedDraw.latestBuild);
    for (const SharedBuild& build : candidates) {
        const auto failure = m_context.buildHistory.findFailure(m_job, plannedDraw.id, *build);
        if (!failure) {
            plannedDraw.activeBuild = build;
            return;
        }
        if (build == plannedDraw.latestBuild)
            addDiagnostics(drawIndex, {*failure});
    }
}

SceneBounds FramePlanner::computeSceneBounds() const
{
    std::optional<SceneBounds> sceneBounds;
    for (int i = 0; i < std::ssize(m_plan.draws); ++i) {
        if (const auto& mesh = m_plan.draws[i].mesh; mesh && !m_plan.draws[i].usesScreenQuad) {
            const SceneBounds meshBounds{mesh->boundingSphere(),
                                         mesh->boundingSphere().applyTransform(m_preset.getModel(i).transform)};
            sceneBounds = sceneBounds
                              ? SceneBounds{sceneBounds->untransformed.computeUnion(meshBounds.untransformed),
                                            sceneBounds->transformed.computeUnion(meshBounds.transformed)}
                              : meshBounds;
        }
    }
    return sceneBounds.value_or(SceneBounds{});
}

void FramePlanner::updateInputFlags(int drawIndex, const PlannedDraw& plannedDraw)
{
    for (const glsl::Uniform& uniform : plannedDraw.activeBuild->program.uniforms) {
        const UniformBinding* binding = findBinding(uniform, plannedDraw.overrides);
        if (!binding || plannedDraw.overrides.overrides.contains(uniform.name) ||
            !plannedDraw.activeBuild->usesUniform(uniform))
            continue;
        const UniformSemantic semantic = binding->semantic;
        const bool playsClip = semantic == UniformSemantic::Bones && plannedDraw.mesh &&
                               findActiveClip(plannedDraw.mesh->mesh().skeleton, m_preset.getModel(drawIndex).pose);
        m_plan.isAnimated |= semantic == UniformSemantic::Time || semantic == UniformSemantic::FrameIndex ||
                             semantic == UniformSemantic::Date || playsClip;
        m_plan.readsMouse |= semantic == UniformSemantic::MousePosition || semantic == UniformSemantic::MouseDrag;
    }
    m_plan.readsKeyboard |= std::ranges::contains(plannedDraw.samplers | std::views::values,
                                                  TextureSource::Keyboard, &ResolvedSampler::source);
    for (const TargetInput& input : plannedDraw.targetInputs | std::views::values)
        m_plan.hasFeedback |= !input.writerId && input.isRead;
    m_plan.isAnimated |= m_plan.hasFeedback || !plannedDraw.scene.skeleton.morphWeights.empty();
}

void FramePlanner::addDiagnostics(int drawIndex, const Diagnostics& diagnostics)
{
    if (m_preset.draws[drawIndex].isDisabled)
        return;
    // Draw calls that share a source file produce the same diagnostics; report each once.
    for (const Diagnostic& diagnostic : diagnostics)
        if (const auto& [file, line, column] = diagnostic.location;
            m_reportedDiagnostics.emplace(line, column, file, diagnostic.message).second)
            m_plan.diagnostics.push_back(prefixWithDrawName(m_preset, drawIndex, diagnostic));
}

} // namespace

FramePlan createFramePlan(const RenderJob& job, const PlannerContext& context, const WaitOptions& waitOptions)
{
    return FramePlanner(job, context, waitOptions).createPlan();
}

Location getStageLocation(const Project& project, int drawIndex, Stage stage)
{
    const auto& config = project.preset.draws[drawIndex].stages[stage];
    return {config ? project.sources.at(config->sourceId).getName() : project.path};
}

Diagnostic prefixWithDrawName(const Preset& preset, int drawIndex, Diagnostic diagnostic)
{
    if (preset.draws.size() > 1)
        diagnostic.message = Tr::tr("in %1: %2").arg(preset.getTitle(drawIndex), diagnostic.message);
    return diagnostic;
}

} // namespace lampwork
