#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Returns the warning for the element `name` of the sampler `uniform`, which has nothing bound and reads the
/// built-in texture `placeholderName`. Returns nullopt where that texture is the intended default.
std::optional<Diagnostic> diagnosePlaceholder(const glsl::Uniform& uniform, const QString& name,
                                              const QString& placeholderName, const PlannedDraw& draw,
                                              const FramePlan& plan);

} // namespace lampwork
