#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// A PlanModifier that adds a wireframe overlay to every draw call that has a mesh.
void addWireframe(Engine& engine, const RenderJob& job, FramePlan& plan, const WaitOptions& waitOptions);

} // namespace lampwork
