#include "core/engine/OptimizedRenderer.h"

#include "core/ipc/Messages.h"

#include <QElapsedTimer>

namespace lampwork {
namespace {

/// A faster frame would not repay the memory of a second process.
constexpr double minSlowFrameMilliseconds = 8;
/// Longer than a pause between keystrokes, each of which would end the process.
constexpr double startDelayMilliseconds = 600;

size_t hashPrograms(const CompiledGraph& graph)
{
    size_t hash = 0;
    for (const Pass& pass : graph.passes)
        for (const DrawCall& call : pass.drawCalls)
            hash = qHashMulti(hash, computeProgramId(call.program));
    return hash;
}

} // namespace

RenderResult<GraphResults> OptimizedRenderer::executeFrame(const RenderJob& job, const FramePlan& plan,
                                                           CompiledGraph graph, const ExecutionOptions& options,
                                                           GraphExecutor& executor, const WaitOptions& waitOptions)
{
    if (!job.isPlayback && job.cacheOwner.id != m_playbackOwner)
        return executor.execute(std::move(graph), options, waitOptions);
    m_playbackOwner = job.cacheOwner.id;
    // The previous frame's resources exist only in the first renderer.
    const bool isEligible = job.isPlayback && !plan.hasFeedback && canOptimizeCode(*plan.driver);
    const size_t programsHash = isEligible ? hashPrograms(graph) : 0;
    const bool hasChanged = std::exchange(m_programsHash, programsHash) != programsHash;
    if (hasChanged)
        m_slowMilliseconds = 0;
    // The frame of an edit does not wait for the process to exit.
    if (!isEligible || (!hasChanged && m_processHash != programsHash)) {
        m_process.reset();
        m_processHash = 0;
    }
    if (!isEligible || hasChanged)
        return executor.execute(std::move(graph), options, waitOptions);

    if (isReady()) {
        RenderResult<GraphResults> results = m_process->executor.execute(graph, options, waitOptions);
        if (results || results.error().kind == ProcessError::Cancelled)
            return results;
        m_process.reset();
    }
    if (m_processHash != programsHash && m_slowMilliseconds >= startDelayMilliseconds) {
        m_processHash = programsHash;
        m_process = std::make_unique<Process>();
        m_process->warmUpPlan = plan;
        m_process->renderer.beginDraw({.cacheOwner = options.cacheOwner.id, .passes = graph.passes});
    }
    QElapsedTimer timer;
    timer.start();
    RenderResult<GraphResults> results = executor.execute(std::move(graph), options, waitOptions);
    if (const auto milliseconds = double(timer.elapsed()); milliseconds >= minSlowFrameMilliseconds)
        m_slowMilliseconds += milliseconds;
    return results;
}

bool OptimizedRenderer::isReady()
{
    if (m_process && m_process->warmUpPlan) {
        const std::optional<bool> hasSucceeded = m_process->renderer.pollDraw();
        if (hasSucceeded == true)
            m_process->warmUpPlan.reset();
        else if (hasSucceeded == false)
            m_process.reset();
    }
    return m_process && !m_process->warmUpPlan;
}

} // namespace lampwork
