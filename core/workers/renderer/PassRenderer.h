#pragma once

#include "core/workers/renderer/DrawCallExecutor.h"
#include "core/workers/renderer/DrawCounter.h"
#include "core/workers/renderer/GlFramebuffer.h"

namespace lampwork::gl {

/// The error is the response to send: an ErrorResponse or a LoopTruncated.
template <class T>
using DrawResult = std::expected<T, Response>;

/// Renders one pass of a request. Each output is a new resource, so a pass that fails or is cancelled changes
/// nothing.
class PassRenderer {
public:
    struct Services {
        ResourceCache& resources;
        ResourceStore& store;
        WorkSlicer& workSlicer;
        DrawCallExecutor& executor;
    };

    PassRenderer(const Services& services, const DrawRequest& request, const Pass& pass)
        : m_services(services), m_request(request), m_pass(pass)
    {
    }

    /// Call it once.
    DrawResult<RenderedPass> render();

private:
    DrawResult<void> initializeOutputs();
    /// Returns one counter for each strip and cube face.
    DrawResult<std::vector<DrawCounter>> renderDrawCall(const DrawCall& call);
    bool usesStrips(const DrawCall& call) const;
    DrawResult<void> drawStrips(const DrawCall& call, const std::function<Result<void>(const Region&)>& drawRegion);
    void readCounts(std::span<const std::vector<DrawCounter>> countersByCall);

    Services m_services;
    const DrawRequest& m_request;
    const Pass& m_pass;
    RenderedPass m_rendered;
    std::vector<Surface*> m_attachments;
    std::optional<Framebuffer> m_framebuffer; ///< Unset if there are no attachments.
    SurfaceFormat m_format;                   ///< Of the first attachment.
    Region m_region;
};

} // namespace lampwork::gl
