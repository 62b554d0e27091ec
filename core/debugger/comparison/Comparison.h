#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork::debugger {

/// The state that project B takes from project A, in addition to the camera, lights and time.
enum class SharedState {
    ViewOnly,
    Everything, ///< Also the mesh, textures, uniform overrides and background, so that only the code differs.
};

/// Returns a job that renders `projectB` with the settings of `job`. `plan` is the plan of `job`, and supplies the
/// camera and light values that `job` leaves unset. B continues from the buffers and render targets of A's
/// previous frame. The result has the default cache owner.
RenderJob createComparisonJob(const RenderJob& job, const FramePlan& plan, Project projectB,
                              SharedState sharedState);

} // namespace lampwork::debugger
