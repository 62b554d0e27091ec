#include "core/engine/LoopLimitCheck.h"

#include "core/base/Translate.h"
#include "core/engine/Engine.h"
#include "core/engine/graph/AuxiliaryCalls.h"
#include "core/engine/graph/FramePasses.h"
#include "core/glsl/transforms/LoopCheck.h"
#include "core/ipc/Messages.h"

namespace lampwork {
namespace {

glm::ivec2 scaleToFit(glm::ivec2 size, int maxSize)
{
    const int divisor = (std::max(size.x, size.y) + maxSize - 1) / maxSize;
    return glm::max(size / divisor, 1);
}

/// A GPU has no limit of its own, but its driver would reset it during a frame with more iterations per pixel.
int getIterationLimit(const DriverInfo& driver)
{
    return driver.isSoftware ? glsl::softwareIterationLimit : 1'000'000;
}

bool needsLoopCheck(const PlannedDraw& draw, Stage stage)
{
    return draw.call && draw.activeBuild->maxIterationCounts[stage] > glsl::maxUncheckedIterationCount;
}

bool needsLoopCheck(const PlannedDraw& draw)
{
    return std::ranges::any_of(allStages, [&](Stage stage) { return needsLoopCheck(draw, stage); });
}

DrawError createViolation(const FramePlan& plan, DrawId drawId, Stage stage, const Location& loop)
{
    return {drawId,
            makeError(loop, Tr::tr("this loop does not terminate, or makes the %1 exceed the driver's limit of "
                                   "%2 iterations for all its loops")
                                .arg(getStageDisplayName(stage))
                                .arg(getIterationLimit(*plan.driver)))};
}

/// Returns a function that finds the number of the failed loop, or 0, in the results of `graph`.
std::function<size_t(const GraphResults&)> addLoopCheckPass(FrameGraph& graph, GraphDrawCall call, glm::ivec2 size)
{
    if (call.dispatch)
        return [report = addReportPass(graph, std::move(call), sizeof(glm::ivec4))](const GraphResults& results) {
            return size_t(results.getValue(report).getElements<quint32>().front());
        };
    std::vector<ReadbackHandle<FloatImage>> images;
    for (GraphDrawCall& faceCall : splitCubeFaces(std::move(call))) {
        FrameGraph::PassBuilder pass = graph.addPass();
        pass.addDrawCall(std::move(faceCall));
        images.push_back(graph.readFloats(pass.write(graph.createSurface({size, PixelFormat::RgbaFloat}))));
    }
    return [images](const GraphResults& results) -> size_t {
        for (const ReadbackHandle<FloatImage> image : images)
            for (const glm::vec4& pixel : results.getValue(image).getPixels())
                if (pixel.r >= 1)
                    return size_t(pixel.r);
        return 0;
    };
}

/// Returns the location of the loop that exceeds the limit in `stage` of `draw`, if there is one.
RenderResult<std::optional<Location>> checkStageLoops(Engine& engine, const RenderJob& job, const FramePlan& plan,
                                                      const PlannedDraw& draw, Stage stage,
                                                      const WaitOptions& waitOptions)
{
    glsl::LoopCheckProgram check =
        glsl::createLoopCheckProgram(draw.activeBuild->program, stage, getIterationLimit(*plan.driver));
    const SharedBuild build =
        engine.compileProgram(std::move(check.program), waitOptions, LoopTruncationCheck::Off);
    if (!build)
        return std::unexpected(RenderError{ProcessError::Cancelled});
    if (!build->isValid)
        return std::nullopt;

    // Of the frame's passes, only those that `call` reads survive culling.
    FrameGraph graph;
    addFramePasses(graph, job, plan);
    GraphDrawCall call = createStandaloneCall(graph.getDrawCall(draw.id));
    call.program = build->text;
    if (stage < Stage::Fragment) {
        call.assembly.clipDistanceMask = 0;
        call.assembly.usesPointSize = true;
    }
    if (check.drawsPoints)
        call.assembly.topology = Topology::Points;
    const glm::ivec2 size = stage == Stage::Fragment ? glm::min(draw.scene.size, job.size) : glm::ivec2(3);
    const auto readLoopNumber = addLoopCheckPass(graph, std::move(call), size);
    return engine.executeGraph(graph, {job.cacheOwner, stage == Stage::Fragment && size.y > 64}, waitOptions)
        .transform([&](const GraphResults& results) -> std::optional<Location> {
            const size_t number = readLoopNumber(results);
            return number >= 1 && number <= check.loops.size() ? std::optional(check.loops[number - 1])
                                                               : std::nullopt;
        });
}

/// For a truncation that the instrumented copy does not reproduce, because it samples other pixels or because the
/// driver removes its unused short loops.
DrawError guessTruncatedLoop(const FramePlan& plan, const PlannedDraw& draw)
{
    const Build& build = *draw.activeBuild;
    const Stage stage =
        std::ranges::max(allStages, {}, [&](Stage candidate) { return build.maxIterationCounts[candidate]; });
    return createViolation(plan, draw.id, stage,
                           glsl::locateLongestLoop(build.program.stages[stage].value_or(glsl::CompiledStage())));
}

} // namespace

RenderResult<std::optional<DrawError>> findLoopLimitViolation(Engine& engine, const RenderJob& job,
                                                              const FramePlan& plan,
                                                              const CacheOwnerRef& cacheOwner,
                                                              const WaitOptions& waitOptions)
{
    if (std::ranges::none_of(plan.draws, [](const PlannedDraw& draw) { return needsLoopCheck(draw); }))
        return std::nullopt;

    constexpr int minSize = 32;
    constexpr int maxSize = 2048;
    for (const int sizeLimit :
         std::span<const int>(std::array{minSize, maxSize}).first(job.isPreviewFrame ? 1 : 2)) {
        RenderJob scaledJob = job;
        scaledJob.cacheOwner = cacheOwner;
        scaledJob.size = scaleToFit(job.size, sizeLimit);
        const FramePlan scaledPlan = engine.planFrame(scaledJob, waitOptions);
        if (!scaledPlan.isRenderable)
            continue;
        for (const PlannedDraw& draw : scaledPlan.draws) {
            for (const Stage stage : allStages) {
                if (!needsLoopCheck(draw, stage) || (stage < Stage::Fragment && sizeLimit != minSize))
                    continue;
                const auto loop = checkStageLoops(engine, scaledJob, scaledPlan, draw, stage, waitOptions);
                if (!loop)
                    return std::unexpected(loop.error());
                if (const std::optional<Location>& location = *loop)
                    return createViolation(plan, draw.id, stage, *location);
            }
        }
    }
    return std::nullopt;
}

RenderResult<DrawError> locateTruncatedLoop(Engine& engine, const RenderJob& job, const FramePlan& plan,
                                            const CacheOwnerRef& cacheOwner, const RenderError& error,
                                            const WaitOptions& waitOptions)
{
    const auto violation = findLoopLimitViolation(engine, job, plan, cacheOwner, waitOptions);
    if (!violation && violation.error().kind == ProcessError::Cancelled)
        return std::unexpected(violation.error());
    if (const std::optional<DrawError> found = violation.value_or(std::nullopt))
        return *found;
    // The program can be that of an overlay, which has the loops of the draw that it belongs to.
    auto draw = std::ranges::find_if(plan.draws, [&](const PlannedDraw& candidate) {
        return candidate.call && computeProgramId(candidate.call->program) == error.programId;
    });
    if (draw == plan.draws.end())
        draw = std::ranges::find_if(plan.draws,
                                    [](const PlannedDraw& candidate) { return needsLoopCheck(candidate); });
    if (draw == plan.draws.end())
        return std::unexpected(error);
    return guessTruncatedLoop(plan, *draw);
}

} // namespace lampwork
