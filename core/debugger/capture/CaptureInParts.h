#pragma once

#include "core/debugger/capture/StageCapturer.h"

namespace lampwork::debugger {

/// Captures the whole draw at `drawIndex` as consecutive ranges that are small enough to hold in memory, and passes
/// each to `visitPart`.
Result<void> captureInParts(DebugSession& session, const StageCapturer& capturer, int drawIndex,
                            const std::function<void(const StageCapture&)>& visitPart);

} // namespace lampwork::debugger
