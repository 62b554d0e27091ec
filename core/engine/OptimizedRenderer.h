#pragma once

#include "core/engine/RenderJob.h"
#include "core/engine/graph/GraphExecutor.h"

namespace lampwork {

/// A second renderer process, with llvmpipe's optimizer on, for an animation that is slow in the first. It starts
/// once the programs have stopped changing, compiles them in the background, and exits when playback ends.
class OptimizedRenderer {
public:
    /// Renders `graph`, which is the frame of `job` and `plan`, here if that is ready, and else with `executor`.
    RenderResult<GraphResults> executeFrame(const RenderJob& job, const FramePlan& plan, CompiledGraph graph,
                                            const ExecutionOptions& options, GraphExecutor& executor,
                                            const WaitOptions& waitOptions);

private:
    struct Process {
        RendererProcess renderer{CodeOptimization::On};
        GraphExecutor executor{renderer};
        std::optional<FramePlan> warmUpPlan; ///< Keeps the shared memory of the first request alive until it ends.
    };

    bool isReady();

    std::unique_ptr<Process> m_process;
    CacheOwnerId m_playbackOwner{};
    size_t m_programsHash = 0;     ///< Of the latest frame of the playback.
    size_t m_processHash = 0;      ///< The `m_programsHash` for which a process was last started.
    double m_slowMilliseconds = 0; ///< Spent on slow frames since `m_programsHash` changed.
};

} // namespace lampwork
