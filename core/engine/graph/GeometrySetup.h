#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Sets the vertices, primitive assembly, instances and batches of `call`, or its dispatch, for the draw at
/// `drawIndex` in `plan`. `materials` receives the material of each batch, or null.
Diagnostics setUpGeometry(const RenderJob& job, int drawIndex, FramePlan& plan, DrawCall& call,
                          std::vector<const Material*>& materials);

} // namespace lampwork
