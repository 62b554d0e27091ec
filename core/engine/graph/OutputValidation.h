#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Matches the fragment outputs of `draw`, which must have an active build, with its color targets. Protects the
/// targets that have no output in `call`.
Diagnostics connectFragmentOutputs(const PlannedDraw& draw, DrawCall& call);

/// Warns about each image whose stores cannot be seen, and each declaration in the preset that no shader uses.
Diagnostics findUnusedResources(const Project& project, const FramePlan& plan);

} // namespace lampwork
