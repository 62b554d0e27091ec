#pragma once

// A stage that writes memory cannot run once per step. Its replay runs once, and logs the steps to the report
// block.

#include "core/debugger/trace/Replay.h"
#include "core/engine/graph/GraphResults.h"

namespace lampwork::debugger {

struct TraceLog {
    std::vector<TraceStep> steps;     ///< The first `maxTracedSteps`.
    std::vector<TraceStep> lastSteps; ///< The last step of each piece; empty unless there are more steps.
    glm::vec4 finding{0};             ///< For ReplayVariant::UndefinedBehavior.
};

/// Declares the report block, and defines `lw_record` to append to it.
QByteArray generateLoggingFunctions();
/// The `main` of a logged replay. The uniform `lw_firstCell` is the number of checks to ignore.
QByteArray generateLoggingMain(const Replay& replay, ReplayVariant variant);
qint64 computeLogByteCount(const Replay& replay);
TraceLog decodeLog(const Replay& replay, const BufferData& report);

} // namespace lampwork::debugger
