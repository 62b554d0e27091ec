#pragma once

#include "core/glsl/Program.h"
#include "core/glsl/StageAnalysis.h"

namespace lampwork::glsl {

/// Fails if the parser stopped at limits::nestingDepth or limits::maxSyntaxDepth.
Result<void> checkNestingDepth(const TranslationUnit& unit);
/// Fails if `unit` is a compute shader, or declares a storage block or an image, and `target` is too old for that.
Result<void> checkDriverVersion(const TranslationUnit& unit, const CompileTarget& target);

/// Appends to the diagnostics of `program` the mistakes that a driver accepts or reports without a location: a
/// missing `main`, an unwritten position, tessellation level or input, and a missing barrier().
void checkStages(const StageUnits& units, Program& program);

} // namespace lampwork::glsl
