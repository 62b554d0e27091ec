#pragma once

#include "core/debugger/trace/Trace.h"
#include "core/session/code/Annotations.h"

namespace lampwork {

/// Returns `value` as a clamped color, or nullopt if its type, sign or name suggests that it is not a color.
std::optional<QColor> getSwatchColor(const debugger::TraceValue& value);

/// Groups the values of a trace by the assignment that computed them, so that each step needs only a search.
class LineValueIndex {
public:
    /// `trace` must outlive this object.
    explicit LineValueIndex(const debugger::Trace& trace);

    /// Returns the inline value for each assignment. For one that executed several times, this is the last value
    /// within `selectedScope`, or else the last value overall. With `stop`, it is the last that is computed by
    /// then.
    std::vector<LineValue> computeLineValues(int selectedScope, std::optional<int> stop = {}) const;

private:
    const debugger::Trace& m_trace;
    std::vector<std::vector<const debugger::TraceValue*>> m_executions; ///< Of each assignment, in order.
};

} // namespace lampwork
