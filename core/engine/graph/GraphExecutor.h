#pragma once

#include "core/engine/cache/CacheOwner.h"
#include "core/engine/cache/FramePool.h"
#include "core/engine/graph/FrameGraph.h"
#include "core/ipc/RendererProcess.h"

namespace lampwork {

struct ExecutionOptions {
    CacheOwnerRef cacheOwner;     ///< Retains the graph's surfaces in place of those of its previous graph.
    bool rendersInStrips = false; ///< Renders each draw call a few rows at a time, for slow fragment shaders.
    bool measuresTime = false;    ///< See DrawRequest::measuresTime.
};

/// Sends compiled graphs to a renderer, and allocates the memory for their readbacks.
class GraphExecutor {
public:
    explicit GraphExecutor(RendererProcess& renderer) : m_renderer(renderer) {}

    RenderResult<GraphResults> execute(CompiledGraph graph, const ExecutionOptions& options,
                                       const WaitOptions& waitOptions);

private:
    /// Returns null if the allocation fails.
    std::shared_ptr<SharedMemory> allocateDestination(const Pass& pass, const ResourceFormat& resourceFormat,
                                                      ReadFormat format);

    RendererProcess& m_renderer;
    FramePool m_framePool;
    CacheOwnerRegistry m_cacheOwners;
};

} // namespace lampwork
