#include "core/base/Translate.h"
#include "core/debugger/coverage/LossAnalysis.h"
#include "core/debugger/instrumentation/StageLayout.h"
#include "core/debugger/trace/Trace.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/engine/graph/FramePlanner.h"
#include "core/glsl/diagnostics/GeometryOutput.h"
#include "core/glsl/diagnostics/InterfaceFields.h"
#include "core/glsl/semantic/ConstantEvaluator.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

BoundingSphere computeMeshBounds(const DebugSession& session, int drawIndex)
{
    return session.plan().draws[drawIndex].mesh->boundingSphere().applyTransform(
        session.job().project.preset.getModel(drawIndex).transform);
}

/// Whether a vertex shader that applies the scene's matrices correctly would show the mesh.
bool isCameraAimedAtMesh(const DebugSession& session, int drawIndex)
{
    const SceneState& scene = session.plan().draws[drawIndex].scene;
    const BoundingSphere bounds = computeMeshBounds(session, drawIndex);
    const glm::dvec4 center = scene.projection * scene.view * glm::dvec4(bounds.center, 1);
    return glm::all(glm::lessThanEqual(glm::abs(glm::dvec3(center)), glm::dvec3(center.w))) &&
           glm::distance(scene.getCameraPosition(), bounds.center) > bounds.radius;
}

LossResult explainCamera(const DebugSession& session, int drawIndex, const FragmentSurvey& survey)
{
    const PlannedDraw& draw = session.plan().draws[drawIndex];
    Project project = session.job().project;
    Camera& camera = project.view.camera;
    const BoundingSphere bounds = computeMeshBounds(session, drawIndex);
    camera.target = bounds.center;
    camera.distance = computeFramingDistance(bounds, camera);
    const SceneState framedScene = createSceneState(project, drawIndex, draw.scene.bounds, draw.scene.size);
    SceneState scene = draw.scene;
    scene.view = framedScene.view;
    scene.projection = framedScene.projection;
    const auto applyCamera = [&](DrawCall& call) {
        for (const Uniform& uniform : draw.activeBuild->program.uniforms)
            if (const auto data = std::ranges::find(call.uniforms, uniform.driverName.toUtf8(), &UniformData::name);
                data != call.uniforms.end())
                data->values = resolveUniform(uniform, draw.overrides, scene).numbers;
    };
    return survey.renderFragments(FragmentSurvey::Discards::Remove, applyCamera)
        .transform([&](const FragmentSurvey::Pixels& pixels) -> std::optional<EmptyDraw> {
            if (pixels.empty())
                return std::nullopt;
            EmptyDraw loss = makeEmptyDraw(
                LossCause::OutOfView, {project.path}, Tr::tr("the mesh is out of view"),
                Tr::tr("a camera with the target %1 and the distance %2 frames it")
                    .arg(formatNumbers({&bounds.center.x, 3}), formatNumbers({&*camera.distance, 1})));
            loss.framingCamera = camera;
            return loss;
        });
}

/// Such a draw may be meant to have no fragment that passes the tests.
bool hasEffectWithoutFragments(const PlannedDraw& draw)
{
    const auto changesOnFailure = [](const StencilOperations& operations) {
        return operations.onFail != StencilOperation::Keep || operations.onDepthFail != StencilOperation::Keep;
    };
    const std::optional<StencilState>& stencil = draw.call->state.stencil;
    return draw.call->dispatch || !draw.storedResources.empty() ||
           (stencil && (changesOnFailure(*stencil) || changesOnFailure(stencil->backFace.value_or(*stencil))));
}

LossResult explainEmptyDraw(DebugSession& session, int drawIndex)
{
    const PlannedDraw& draw = session.plan().draws[drawIndex];
    const Program& program = draw.activeBuild->program;
    const SharedUnit positionUnit = program.stages[findLastStage(program)].value_or(CompiledStage()).getUnit();
    // Compiling the program has reported these.
    if (!isWritten(positionUnit->getAccess("gl_Position")) ||
        (program.stages[Stage::Geometry] && checkGeometryOutput(*positionUnit)))
        return std::nullopt;
    const Result<FragmentSurvey> survey = FragmentSurvey::create(session, drawIndex);
    if (!survey)
        return std::unexpected(survey.error());
    const Result<FragmentSurvey::Pixels> rasterized = survey->renderFragments(FragmentSurvey::Discards::Keep);
    if (!rasterized)
        return std::unexpected(rasterized.error());
    if (!rasterized->empty())
        return survey->renderFragments(FragmentSurvey::Discards::Remove)
            .and_then([&](const FragmentSurvey::Pixels& kept) -> LossResult {
                return kept.empty() ? explainDiscards(session, drawIndex, *rasterized)
                                    : explainDepthTest(session, drawIndex, kept);
            });

    // The camera comes first, because a shader may cull what is out of view with levels of 0 or by not emitting it.
    const bool hasCamera = draw.mesh && !program.isFullScreen && draw.call->faceUniforms.empty() &&
                           session.job().project.preset.draws[drawIndex].viewpoint == Viewpoint::Camera;
    LossResult loss = std::nullopt;
    const auto isUnexplained = [&] { return loss && !*loss; };
    if (hasCamera && !isCameraAimedAtMesh(session, drawIndex))
        loss = explainCamera(session, drawIndex, *survey);
    if (isUnexplained())
        loss = explainCulling(session, drawIndex, *survey);
    if (isUnexplained())
        loss = explainPositions(session, drawIndex);
    if (isUnexplained())
        loss = explainTessLevels(session, drawIndex);
    if (isUnexplained())
        loss = explainEmits(session, drawIndex);
    // A mesh can also be too far away.
    if (hasCamera && loss.value_or(std::nullopt).value_or(EmptyDraw{}).cause == LossCause::TooSmall)
        if (LossResult cameraLoss = explainCamera(session, drawIndex, *survey); cameraLoss.value_or(std::nullopt))
            return cameraLoss;
    return loss;
}

} // namespace

Location locateOutputWrite(const Program& program, Stage stage, std::string_view name, std::optional<int> index)
{
    const SharedUnit unit = program.stages[stage].value_or(CompiledStage()).getUnit();
    if (unit->tokens.name.isEmpty())
        return {program.stages[Stage::Fragment].value_or(CompiledStage()).tokens().name};
    Location location = unit->locateMain();
    for (const FieldAccess& access : findFieldAccesses(*unit, stage, Storage::Out)) {
        const Node& target = *access.expression;
        const bool isOtherElement =
            index && target.parent()->kind == NodeKind::Index &&
            ConstantEvaluator().evaluateScalar(*target.parent()->lastChild()).value_or(*index) != *index;
        if (access.field->name == name && isWritten(target.access) && !unit->isGenerated(target) && !isOtherElement)
            location = unit->locate(target);
    }
    return location;
}

EmptyDraw makeEmptyDraw(LossCause cause, const Location& location, const QString& reason, const QString& suggestion)
{
    return {cause, {Severity::Warning, location, Tr::tr("nothing is drawn: %1").arg(reason), suggestion}};
}

QString formatNumbers(std::span<const float> numbers)
{
    return formatTraceValue(
        {.type = {BaseType::Float, int(numbers.size())}, .numbers = {numbers.begin(), numbers.end()}}, 4);
}

std::vector<DrawId> findEmptyDraws(const FrameResult& frameResult)
{
    std::vector<DrawId> drawIds;
    for (const PlannedDraw& draw : frameResult.draws)
        if (draw.call && !hasEffectWithoutFragments(draw) && draw.counts.pixelCount == 0 &&
            !frameResult.image.isNull() && !hasErrors(frameResult.diagnostics))
            drawIds.push_back(draw.id);
    return drawIds;
}

std::vector<EmptyDraw> explainEmptyDraws(DebugSession& session, std::span<const DrawId> drawIds)
{
    const Preset& preset = session.job().project.preset;
    std::vector<EmptyDraw> losses;
    for (const DrawId drawId : drawIds) {
        const std::optional<int> drawIndex = preset.findDrawIndex(drawId);
        if (!drawIndex || !session.plan().draws[*drawIndex].call || session.wasCancelled())
            continue;
        const LossResult result = explainEmptyDraw(session, *drawIndex);
        std::optional<EmptyDraw> loss =
            result ? *result
                   : makeEmptyDraw(LossCause::Unknown, result.error().location,
                                   Tr::tr("the cause was not found: %1").arg(result.error().message));
        if (!loss)
            continue;
        loss->drawId = drawId;
        loss->warning = prefixWithDrawName(preset, *drawIndex, loss->warning);
        losses.push_back(std::move(*loss));
    }
    return losses;
}

Diagnostics diagnoseEmptyDraws(Engine& engine, RenderJob job, const FrameResult& frameResult,
                               const WaitOptions& waitOptions)
{
    const std::vector<DrawId> drawIds = findEmptyDraws(frameResult);
    if (drawIds.empty())
        return {};
    const CacheOwner cacheOwner;
    job.cacheOwner = cacheOwner.getRef();
    DebugSession session(engine, job, frameResult, waitOptions);
    return explainEmptyDraws(session, drawIds) | std::views::transform(&EmptyDraw::warning) |
           std::ranges::to<Diagnostics>();
}

} // namespace lampwork::debugger
