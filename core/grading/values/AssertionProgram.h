#pragma once

#include "core/grading/values/ValueSites.h"

namespace lampwork {

/// The program of the draw call at `drawIndex` in `plan`, with a declaration for each check and test of
/// `expectation`, as findValueSites() expects. `job` is a view of `candidate`. The declarations are added to the
/// text, so that they can use macros, but the driver never compiles them: one that is invalid fails only itself.
glsl::Program createAssertionProgram(const TaskExpectation& expectation, const Candidate& candidate,
                                     const RenderJob& job, const FramePlan& plan, int drawIndex);

} // namespace lampwork
