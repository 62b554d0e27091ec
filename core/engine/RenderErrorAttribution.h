#pragma once

#include "core/engine/cache/BuildHistory.h"

namespace lampwork {

/// Returns a diagnostic, at the likeliest line, for each draw call in `plan` that probably caused `error`.
std::vector<DrawError> attributeRenderError(const RenderError& error, const RenderJob& job, const FramePlan& plan,
                                            const BuildHistory& buildHistory);

} // namespace lampwork
