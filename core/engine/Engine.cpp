#include "core/engine/Engine.h"

#include "core/base/Translate.h"
#include "core/engine/LoopLimitCheck.h"
#include "core/engine/RenderErrorAttribution.h"
#include "core/engine/graph/FramePasses.h"
#include "core/engine/graph/FramePlanner.h"
#include "core/engine/graph/TargetDisplay.h"

#include <QElapsedTimer>

namespace lampwork {
namespace {

constexpr int thumbnailWidth = 96;

/// Extrapolates the total render time from progress events.
class RenderTimeEstimator {
public:
    WaitOptions wrapWaitOptions(const WaitOptions& waitOptions, bool cancelsIfSlow)
    {
        WaitOptions wrappedOptions = waitOptions;
        wrappedOptions.onProgress = [this, &waitOptions, cancelsIfSlow](float fraction) {
            // Start at the first progress event, to exclude compile time.
            if (!m_timer.isValid()) {
                m_timer.start();
                m_firstFraction = fraction;
            } else if (fraction > m_firstFraction) {
                m_estimatedMilliseconds = double(m_timer.elapsed()) / (fraction - m_firstFraction);
            }
            constexpr double maxMilliseconds = 600;
            if (cancelsIfSlow && m_estimatedMilliseconds > maxMilliseconds)
                m_preemptSource.request_stop();
            if (waitOptions.onProgress)
                waitOptions.onProgress(fraction);
        };
        wrappedOptions.preemptToken = m_preemptSource.get_token();
        m_preemptCallback.emplace(waitOptions.preemptToken, [this] { m_preemptSource.request_stop(); });
        return wrappedOptions;
    }

    double estimatedMilliseconds() const { return m_estimatedMilliseconds; }

private:
    QElapsedTimer m_timer;
    float m_firstFraction = 0;
    double m_estimatedMilliseconds = 0;
    std::stop_source m_preemptSource;
    std::optional<std::stop_callback<std::function<void()>>> m_preemptCallback;
};

} // namespace

RenderResult<std::shared_ptr<const DriverInfo>> Engine::getDriverInfo()
{
    return m_renderer.getDriverInfo();
}

FramePlan Engine::planFrame(const RenderJob& job, const WaitOptions& waitOptions)
{
    const auto trimGuard = qScopeGuard([this] {
        m_assetCache.trim();
        m_programCache.trim();
    });
    try {
        return createFramePlan(job, {m_renderer, m_programCache, m_assetCache, m_buildHistory}, waitOptions);
    } catch (const std::bad_alloc&) {
        return {.diagnostics = {makeError({}, Tr::tr("there is not enough memory for the meshes and textures"))}};
    }
}

FrameResult Engine::renderFrame(const RenderJob& job, const WaitOptions& waitOptions)
{
    // Terminates: each failed attempt excludes one build from the next plan.
    for (;;) {
        FrameResult frameResult{planFrame(job, waitOptions)};
        if (!frameResult.isRenderable)
            return frameResult;
        RenderResult<std::optional<DrawError>> violation = std::nullopt;
        if (!detectsLoopTruncation(*frameResult.driver))
            violation =
                findLoopLimitViolation(*this, job, frameResult, m_loopCheckCacheOwner.getRef(), waitOptions);
        RenderResult<void> renderResult = violation.transform([](const auto&) {});
        RenderTimeEstimator estimator;
        if (violation && !*violation) {
            for (const PlanModifier& modifyPlan : job.planModifiers)
                modifyPlan(*this, job, frameResult, waitOptions);
            QElapsedTimer timer;
            timer.start();
            renderResult = executePlan(job, frameResult, estimator.wrapWaitOptions(waitOptions, job.cancelsIfSlow));
            frameResult.renderMilliseconds = double(timer.nsecsElapsed()) / 1e6;
            if (renderResult) {
                m_buildHistory.recordSuccess(job, frameResult);
                return frameResult;
            }
        }
        if (!renderResult && renderResult.error().kind == ProcessError::LoopTruncated) {
            violation = locateTruncatedLoop(*this, job, frameResult, m_loopCheckCacheOwner.getRef(),
                                            renderResult.error(), waitOptions);
            renderResult = violation.transform([](const auto&) {});
        }
        if (!renderResult && renderResult.error().kind == ProcessError::Cancelled) {
            FrameResult cancelledResult{FramePlan{.isCancelled = true}};
            cancelledResult.renderMilliseconds = estimator.estimatedMilliseconds();
            return cancelledResult;
        }

        const std::optional<DrawError> loopError = violation.value_or(std::nullopt);
        const std::vector<DrawError> drawErrors =
            loopError ? std::vector{*loopError}
                      : attributeRenderError(renderResult.error(), job, frameResult, m_buildHistory);
        for (const auto& [drawId, error] : drawErrors) {
            const int drawIndex = job.project.preset.findDrawIndex(drawId).value();
            m_buildHistory.markFailed(job, drawId, *frameResult.draws[drawIndex].activeBuild, error);
            frameResult.diagnostics.push_back(prefixWithDrawName(job.project.preset, drawIndex, error));
        }
        if (drawErrors.empty())
            frameResult.diagnostics.push_back(makeError({}, renderResult.error().message));
        if (!job.liveDocumentId || drawErrors.empty())
            return frameResult;
    }
}

RenderResult<GraphResults> Engine::executeGraph(const FrameGraph& graph, const ExecutionOptions& options,
                                                const WaitOptions& waitOptions)
{
    return m_executor.execute(graph.compile(), options, waitOptions);
}

void Engine::releaseSurfaces(const WaitOptions& waitOptions)
{
    // A new owner, because an empty graph would replace the surfaces of an existing one.
    std::ignore = executeGraph({}, {CacheOwner().getRef()}, waitOptions);
}

SharedBuild Engine::compileProgram(glsl::Program program, const WaitOptions& waitOptions, LoopTruncationCheck check)
{
    return m_programCache.compileProgram(std::move(program), waitOptions, check);
}

RenderResult<CompiledVariant> Engine::compileVariant(ProgramVariant variant, const WaitOptions& waitOptions)
{
    return m_programCache.compileVariant(std::move(variant), waitOptions);
}

AssetLoadResult<MeshAsset> Engine::loadMesh(const MeshConfig& config, const FileScope& scope,
                                            const WaitOptions& waitOptions)
{
    FileReader reader(scope);
    return m_assetCache.loadMesh(config, scope, reader, waitOptions);
}

AssetLoadResult<TextureAsset> Engine::loadTexture(const ImageSource& source, TextureType type,
                                                  const SamplingOptions& sampling, const FileScope& scope)
{
    FileReader reader(scope);
    return m_assetCache.loadTexture(source, type, sampling, scope, reader);
}

void Engine::invalidateFile(const QString& path)
{
    m_assetCache.invalidateFile(path);
}

RenderResult<void> Engine::executePlan(const RenderJob& job, FrameResult& frameResult,
                                       const WaitOptions& waitOptions)
try {
    FrameGraph graph;
    const FrameResources resources = addFramePasses(graph, job, frameResult);
    ResourceHandle displayedSurface = resources.framebuffer;
    std::vector<std::pair<PlannedDraw*, ReadbackHandle<DrawCounts>>> counts;
    std::map<QString, ReadbackHandle<ResourceId>> targets;
    std::map<QString, ReadbackHandle<QImage>> thumbnails;
    for (PlannedDraw& draw : frameResult.draws)
        if (draw.call)
            counts.emplace_back(&draw, graph.readCounts(draw.id));
    for (const auto& [name, resource] : resources.targets) {
        targets[name] = graph.exportResource(resource);
        if (!frameResult.renderTargets.contains(name))
            continue;
        if (job.needsTargetThumbnails)
            thumbnails[name] = graph.readImage(
                addTargetDisplayPass(graph, resource, job.cubeFace, {{thumbnailWidth, thumbnailWidth * 3 / 4}}));
        if (name == job.displayedTarget && !frameResult.findDisplayDraw())
            displayedSurface = addTargetDisplayPass(graph, resource, job.cubeFace, {job.size});
    }
    const ReadbackHandle<QImage> image = graph.readImage(displayedSurface);
    constexpr qint64 maxUnsplitPixelCount = 16'000'000;
    const bool rendersInStrips =
        qint64(job.size.x) * job.size.y > maxUnsplitPixelCount || frameResult.hasSlowFragments();

    frameResult.sampleCount = std::get<SurfaceFormat>(graph.getFormat(resources.framebuffer)).sampleCount;
    return m_optimizedRenderer
        .executeFrame(job, frameResult, graph.compile(), {job.cacheOwner, rendersInStrips}, m_executor, waitOptions)
        .transform([&](const GraphResults& results) {
            frameResult.image = results.getValue(image);
            for (const auto& [draw, readback] : counts)
                draw->counts = results.getValue(readback);
            for (const auto& [name, readback] : targets)
                frameResult.targets[name] = results.getValue(readback);
            for (const auto& [name, readback] : thumbnails)
                frameResult.targetThumbnails[name] = results.getValue(readback);
            frameResult.executedDrawCount = results.statistics.executedDrawCount;
            frameResult.uploadCount = results.statistics.uploadCount;
            frameResult.includesCompileTime = results.statistics.usedNewProgram;
            frameResult.hasTranslucentPixels = results.statistics.hasTranslucentPixels;
        });
} catch (const std::bad_alloc&) {
    return std::unexpected(RenderError{ProcessError::Rejected, Tr::tr("there is not enough memory for the image")});
}

} // namespace lampwork
