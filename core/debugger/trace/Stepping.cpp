#include "core/debugger/trace/Stepping.h"

namespace lampwork::debugger {
namespace {

std::optional<int> findStop(const Trace& trace, int stop, StepDirection direction,
                            const std::function<bool(int)>& isMatch)
{
    for (int i = stop + int(direction); i >= 0 && i < std::ssize(trace.stops); i += int(direction))
        if (isMatch(i))
            return i;
    return std::nullopt;
}

bool isConditionMet(const Trace& trace, int stop, const BreakCondition& condition)
{
    if (trace.stops[stop].isResumed || !trace.stops[stop].lines.contains(condition.location))
        return false;
    if (!condition.watchIndex)
        return true;
    const std::vector<TraceValue> values = getWatchValues(trace, stop, *condition.watchIndex);
    return !values.empty() && values.front().numbers.front() != 0;
}

} // namespace

int findStep(const Trace& trace, int stop, StepKind kind, StepDirection direction)
{
    const int depth = trace.stops[stop].callDepth;
    const auto isDestination = [&](int index) {
        const TraceStop& candidate = trace.stops[index];
        return kind == StepKind::Into || candidate.callDepth < depth ||
               (kind == StepKind::Over && candidate.callDepth == depth && !candidate.isResumed);
    };
    return findStop(trace, stop, direction, isDestination)
        .value_or(direction == StepDirection::Forward ? int(trace.stops.size()) - 1 : 0);
}

std::optional<int> findBreak(const Trace& trace, int stop, std::span<const BreakCondition> conditions,
                             StepDirection direction)
{
    return findStop(trace, stop, direction, [&](int index) {
        return std::ranges::any_of(
            conditions, [&](const BreakCondition& condition) { return isConditionMet(trace, index, condition); });
    });
}

std::vector<StackFrame> computeCallStack(const Trace& trace, int stop)
{
    std::vector<StackFrame> frames;
    for (int frameStop = stop; frameStop >= 0;) {
        QStringList titles;
        int scopeIndex = trace.stops[frameStop].scopeIndex;
        for (; trace.scopes[scopeIndex].iteration > 0; scopeIndex = trace.scopes[scopeIndex].parent)
            titles.prepend(getScopeTitle(trace.scopes[scopeIndex]));
        titles.prepend(getScopeTitle(trace.scopes[scopeIndex]));
        frames.push_back({titles.join(" › "), frameStop});
        frameStop = trace.scopes[scopeIndex].callerStop;
    }
    return frames;
}

std::vector<TraceValue> getWatchValues(const Trace& trace, int stop, int watchIndex)
{
    std::vector<TraceValue> values;
    for (const WatchValue& watchValue : trace.stops[stop].watchValues)
        if (watchValue.watchIndex == watchIndex)
            values.push_back(watchValue.value);
    return values;
}

} // namespace lampwork::debugger
