#pragma once

// Rasterizes one captured primitive by itself, so that its fragment can be traced even if another one hides it.

#include "core/debugger/DrawDebugger.h"

namespace lampwork::debugger {

/// Returns the inputs of the fragment at `pixel`, from the bottom left, of the primitive at `primitiveIndex` of
/// `capture`, which is of the last stage. Returns nullopt if it has none there. Nothing is culled or discarded.
Result<std::optional<TraceInput>> rasterizePrimitive(DrawDebugger& draw, const StageCapture& capture,
                                                     size_t primitiveIndex, glm::ivec2 pixel);

} // namespace lampwork::debugger
