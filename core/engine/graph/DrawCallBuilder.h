#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Sets the call, samplers and primitive count of the draw at `drawIndex` in `plan`. Requires the plan's builds,
/// meshes, render targets and scenes to be set. Leaves PlannedDraw::call empty on failure.
Diagnostics buildDrawCall(const RenderJob& job, int drawIndex, FramePlan& plan, AssetCache& assetCache,
                          FileReader& reader);

} // namespace lampwork
