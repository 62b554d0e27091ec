#pragma once

#include "core/document/model/Preset.h"
#include "core/glsl/Program.h"

namespace lampwork {

/// Sets Uniform::automaticBinding for each uniform of `program`: matches its name against the binding table, and
/// adapts the binding to the program's coordinate spaces and number of lights. Of `overrides`, only the
/// bindings are read.
void assignAutomaticBindings(glsl::Program& program, const UniformOverrides& overrides = {});

} // namespace lampwork
