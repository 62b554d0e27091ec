#pragma once

// Warnings about values that are undefined whatever the inputs of the program are.

#include "core/glsl/StageAnalysis.h"
#include "core/glsl/reflection/TessellationLayout.h"

namespace lampwork::glsl {

/// Reports each built-in input and each block member that a stage reads and the previous stage never writes.
/// matchInterfaces() reports whole variables.
void checkUnwrittenInputs(const StageUnits& units, Diagnostics& diagnostics);
/// Reports each output that `control` reads while another invocation may be writing it.
void checkBarriers(const TranslationUnit& control, Diagnostics& diagnostics);
/// Reports the first tessellation level that `domain` uses and `control` omits from those that it writes.
void checkUnwrittenLevels(const TranslationUnit& control, Domain domain, Diagnostics& diagnostics);

/// The number of elements of gl_TessLevelOuter that `domain` uses.
int countOuterLevels(Domain domain);

} // namespace lampwork::glsl
