#include "core/session/debugger/FrameAnalyzer.h"

namespace lampwork {
namespace {

TaskCompletion runAnalysis(const FrameAnalysis& analysis, Engine& engine, RenderJob job, const FramePlan& plan,
                           WaitOptions waitOptions)
{
    // Stop only for cancel(). An animation always has a pending frame, which would preempt every attempt.
    waitOptions.preemptToken = waitOptions.importStopToken;
    // The float surfaces are large and never reused. A temporary owner lets releaseSurfaces() free them.
    job.cacheOwner = CacheOwner().getRef();
    TaskCompletion completion = analysis(engine, job, plan, waitOptions);
    engine.releaseSurfaces(waitOptions);
    return completion;
}

} // namespace

FrameAnalyzer::FrameAnalyzer(Document& document, LivePreview& preview, QObject* parent)
    : QObject(parent), m_document(document), m_preview(preview)
{
    m_settleTimer.setSingleShot(true);
    m_settleTimer.setInterval(400);
    connect(&m_settleTimer, &QTimer::timeout, this, &FrameAnalyzer::frameSettled);
    connect(&preview, &LivePreview::frameUpdated, this, &FrameAnalyzer::handleFrameUpdate);
    connect(&document, &Document::textEdited, this, &FrameAnalyzer::scheduleSettledSignal);
    for (const auto signal : {&Document::presetChanged, &Document::sourcesChanged})
        connect(&document, signal, this, &FrameAnalyzer::scheduleSettledSignal);
    connect(&document, &Document::projectReplaced, this, [this] {
        for (const void* owner : m_requests | std::views::keys)
            cancel(owner);
        scheduleSettledSignal();
    });
}

void FrameAnalyzer::submit(const void* owner, FrameAnalysis analysis, std::function<void()> onUnrenderable)
{
    cancel(owner);
    AnalysisRequest& request = m_requests.try_emplace(owner, m_preview.scheduler()).first->second;
    request.analysis = std::move(analysis);
    request.onUnrenderable = std::move(onUnrenderable);
    startPlanning(owner);
}

void FrameAnalyzer::cancel(const void* owner)
{
    if (!isBusy(owner))
        return;
    AnalysisRequest& request = m_requests.at(owner);
    request.analysis = nullptr;
    request.previewSlot.cancel();
    if (request.analysisSlot)
        request.analysisSlot->cancel();
}

void FrameAnalyzer::scheduleSettledSignal()
{
    m_hasChanged = true;
    m_settleTimer.stop();
}

/// The preview's Engine has the builds and assets cached, and a plan can be executed by any renderer.
void FrameAnalyzer::startPlanning(const void* owner)
{
    AnalysisRequest& request = m_requests.at(owner);
    request.previewSlot.submit(
        [this, owner, initialJob = m_preview.createJob(), synchronizeJob = m_preview.createJobSynchronizer(),
         analysis = request.analysis](Engine& engine, const WaitOptions& waitOptions) -> TaskCompletion {
            RenderJob job = initialJob;
            synchronizeJob(job);
            const FramePlan plan = engine.planFrame(job, waitOptions);
            if (plan.isCancelled)
                return [this, owner] { startPlanning(owner); };
            if (!plan.isRenderable || hasErrors(plan.diagnostics))
                return [this, owner] { finishRequest(owner, m_requests.at(owner).onUnrenderable); };
            const EngineTask task = [this, owner, job, plan, analysis](Engine& analysisEngine,
                                                                       const WaitOptions& options) {
                return std::bind_front(&FrameAnalyzer::finishRequest, this, owner,
                                       runAnalysis(analysis, analysisEngine, job, plan, options));
            };
            // The previous frame's targets are released by the next preview frame, so this cannot wait.
            if (plan.hasFeedback)
                return task(engine, waitOptions);
            return [this, owner, task] { getAnalysisSlot(m_requests.at(owner)).submit(task); };
        });
}

void FrameAnalyzer::finishRequest(const void* owner, const TaskCompletion& completion)
{
    cancel(owner);
    if (completion)
        completion();
}

EngineTaskSlot& FrameAnalyzer::getAnalysisSlot(AnalysisRequest& request)
{
    if (request.analysisSlot)
        return *request.analysisSlot;
    return request.analysisSlot.emplace(m_scheduler ? *m_scheduler : m_scheduler.emplace(), TaskSlotOptions{});
}

void FrameAnalyzer::handleFrameUpdate()
{
    const Camera& camera = m_document.project().view.camera;
    const bool hasCameraChanged = std::exchange(m_camera, camera) != camera;
    const bool hasChanged = std::exchange(m_hasChanged, false) || hasCameraChanged;
    if (m_preview.isFinalFrame()) {
        m_settleTimer.stop();
        emit frameSettled();
    } else if (hasChanged && m_preview.isPlaying() && m_preview.frameResult().isAnimated) {
        m_settleTimer.start();
    }
}

} // namespace lampwork
