#pragma once

#include "core/engine/RenderJob.h"
#include "core/engine/graph/FrameGraph.h"

namespace lampwork {

/// The final versions of the resources that a FramePlan renders.
struct FrameResources {
    ResourceHandle framebuffer{};
    std::map<QString, ResourceHandle> targets; ///< The render targets and buffers that a draw writes, by name.
    std::map<DrawId, std::map<QString, ResourceHandle>> outputsByDraw; ///< The versions that each draw produces.
};

/// Adds the passes of a renderable `plan` to `graph`, with each PlannedDraw::call under its draw's id. Use
/// RgbaFloat as `framebufferFormat` for unclamped colors.
FrameResources addFramePasses(FrameGraph& graph, const RenderJob& job, const FramePlan& plan,
                              PixelFormat framebufferFormat = PixelFormat::Rgba8);

} // namespace lampwork
