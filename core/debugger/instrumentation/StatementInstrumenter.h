#pragma once

#include "core/debugger/instrumentation/Recorder.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::debugger {

/// Inserts the code of `recorder` wherever a function of the user's assigns a value or passes control. What the
/// stage computes does not change. `unit` must have no syntax errors.
Result<void> instrumentFunctions(const glsl::TranslationUnit& unit, Recorder& recorder, glsl::Rewrite& rewrite);

} // namespace lampwork::debugger
