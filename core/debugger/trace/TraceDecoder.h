#pragma once

#include "core/debugger/trace/Replay.h"

namespace lampwork::debugger {

/// Returns the trace of an invocation, without its uniforms. `steps` are its first steps. If there were more,
/// `lastSteps` has the last step of each piece. `uniforms`, and `nonFiniteSteps` past the first steps, serve only
/// to find the origin of a NaN or an infinity.
Trace decodeTrace(const Replay& replay, std::span<const TraceStep> steps, std::span<const TraceStep> lastSteps,
                  std::span<const TraceValue> uniforms = {}, std::span<const TraceStep> nonFiniteSteps = {});

} // namespace lampwork::debugger
