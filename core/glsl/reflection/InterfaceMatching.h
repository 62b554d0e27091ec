#pragma once

#include "core/glsl/StageAnalysis.h"

namespace lampwork::glsl {

/// Matches each input to an output of the previous stage, and renames both if their names differ by an output
/// suffix. For an input that is missing or has another type, appends an error in both stages to `diagnostics`.
void matchInterfaces(StageUnits& units, Diagnostics& diagnostics);

} // namespace lampwork::glsl
