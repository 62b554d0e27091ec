#pragma once

#include "core/debugger/trace/Trace.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::debugger {

/// Follows the data flow back from an output of `trace` that is NaN, or else from one that is infinite, to the
/// value that was computed from operands without that property. That can be an input of the stage. Returns nullopt
/// if every output is finite. `values` replaces Trace::values, and can also have the uniforms, and more values past
/// the limit of the trace.
std::optional<TraceValue> findNonFiniteOrigin(const glsl::TranslationUnit& unit, const Trace& trace,
                                              std::span<const TraceValue> values);

} // namespace lampwork::debugger
