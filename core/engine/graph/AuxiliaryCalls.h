#pragma once

// Adapts copies of a frame's draw calls for the passes of the loop check, the debugger and grading.

#include "core/engine/graph/FrameGraph.h"

namespace lampwork {

/// Returns `call` without blending, masks or tests that depend on what other draw calls write. Its nearest fragment
/// is visible, at location 0.
GraphDrawCall createStandaloneCall(GraphDrawCall call);
/// Returns a call for each face if `call` renders to cube maps, and otherwise `call` itself.
std::vector<GraphDrawCall> splitCubeFaces(GraphDrawCall call);
/// Adds a pass that runs `call` with a zeroed buffer of `byteCount` for glsl::reportBlockName, and reads that
/// buffer. Unless `call` is a dispatch, it rasterizes only `pixel` of a 2x2 surface.
ReadbackHandle<BufferData> addReportPass(FrameGraph& graph, GraphDrawCall call, qint64 byteCount,
                                         glm::ivec2 pixel = {});

} // namespace lampwork
