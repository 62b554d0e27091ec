#pragma once

#include "core/glsl/Program.h"

namespace lampwork {

/// Builds every instrumented variant of `program`, and aborts if one has a syntax error that `program` does not
/// have.
void fuzzProbeInstrumentation(const glsl::Program& program);

} // namespace lampwork
