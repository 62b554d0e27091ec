#pragma once

#include "core/debugger/DrawDebugger.h"

namespace lampwork::debugger {

struct InvocationLocation {
    DrawId drawId{};
    glm::ivec3 globalId{0};

    bool operator==(const InvocationLocation&) const = default;
};

/// The number of invocations along each axis of the dispatch of `draw`, which must have a call.
glm::ivec3 getInvocationCounts(const PlannedDraw& draw);
/// Returns `x,y,z`.
QString formatInvocationId(glm::ivec3 id);

/// Runs the work group that contains `globalId`. Fails unless `draw` is a dispatch that has this invocation.
Result<Trace> traceComputeInvocation(DrawDebugger& draw, glm::ivec3 globalId);
/// Returns the ID of an invocation that writes `texel`, from the bottom left of DebugSession::findDebuggedImage().
Result<std::optional<glm::ivec3>> findTexelWriter(DrawDebugger& draw, glm::ivec2 texel);

} // namespace lampwork::debugger
