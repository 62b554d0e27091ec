#pragma once

#include "core/debugger/instrumentation/Recorder.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::debugger {

/// A global initializer can read inputs, which are assigned later, and a control stage runs several times. So the
/// initializer of each variable that is not constant moves into a function. Returns the statements that call these
/// functions and record the variables.
QByteArray deferGlobalInitializers(const glsl::TranslationUnit& unit, Recorder& recorder, glsl::Rewrite& rewrite);

} // namespace lampwork::debugger
