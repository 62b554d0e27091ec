#pragma once

#include "core/glsl/Program.h"
#include "core/glsl/StageAnalysis.h"

namespace lampwork::glsl {

/// Fills in the uniforms, attributes, storage blocks, layouts and outputs of `program`, and appends warnings about
/// their annotations. Fails past limits::maxUniformsPerProgram.
Result<void> reflectProgram(const StageUnits& units, Program& program);

} // namespace lampwork::glsl
