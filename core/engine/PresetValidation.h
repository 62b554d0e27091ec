#pragma once

// Checks that a preset is consistent with its programs and the driver's limits.

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Returns a message for each value or texture in `overrides` that matches no uniform of `programs`.
QStringList validateOverrides(const UniformOverrides& overrides, std::span<const glsl::Program* const> programs);
/// Returns warnings for the values, bindings and textures that match no uniform.
Diagnostics validatePresetValues(const Project& project, const FramePlan& plan);
/// Checks `boneCount` against the size of the shader's bone array and the uniform limit of `driver`.
Diagnostics validateBoneCount(const Build& build, const UniformOverrides& overrides, int boneCount,
                              const DriverInfo& driver);

} // namespace lampwork
