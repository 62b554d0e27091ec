#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Returns a warning for each model whose active clip animates joints, if none of its draw calls does skinning.
Diagnostics validateClips(const Project& project, const FramePlan& plan);

} // namespace lampwork
