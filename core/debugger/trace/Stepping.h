#pragma once

// Moves between the stops of a recorded trace. Every `stop` is an index into Trace::stops, which must not be empty.

#include "core/debugger/trace/Trace.h"

namespace lampwork::debugger {

enum class StepKind { Into, Over, Out };
enum class StepDirection { Backward = -1, Forward = 1 };

/// Returns the last or first stop if the step leaves the trace.
int findStep(const Trace& trace, int stop, StepKind kind, StepDirection direction);

struct BreakCondition {
    Location location;
    std::optional<int> watchIndex; ///< If set, this watch must be in scope and true.
};

/// Returns the nearest stop in `direction`, excluding `stop`, at which one of `conditions` holds. `stop` can be
/// outside the trace.
std::optional<int> findBreak(const Trace& trace, int stop, std::span<const BreakCondition> conditions,
                             StepDirection direction);

struct StackFrame {
    QString title; ///< The function, and the iterations of its active loops.
    int stop = 0;  ///< The statement that the function is executing.
};

/// The innermost frame is first.
std::vector<StackFrame> computeCallStack(const Trace& trace, int stop);

/// Returns the values of one watch at `stop`: one for each member of a struct, and none if it is not in scope.
std::vector<TraceValue> getWatchValues(const Trace& trace, int stop, int watchIndex);

} // namespace lampwork::debugger
