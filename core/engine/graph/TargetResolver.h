#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Merges what the draw calls and shaders of `job` declare about each render target and buffer. Sets the render
/// targets and buffers of `plan`, and each draw's targets and stored resources. Requires the plan's builds.
Diagnostics resolveTargets(const RenderJob& job, FramePlan& plan);

/// `target` must come from a FramePlan.
SurfaceFormat getSurfaceFormat(const RenderTarget& target);

} // namespace lampwork
