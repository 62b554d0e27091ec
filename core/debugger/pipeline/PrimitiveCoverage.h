#pragma once

#include "core/debugger/capture/StageCapture.h"

namespace lampwork::debugger {

/// A captured primitive that may cover a pixel.
struct CoveringPrimitive {
    size_t index = 0;
    double distance = 0; ///< From the pixel's center to the primitive, in pixels; 0 inside it.
    double depth = 0;    ///< In window coordinates, at the pixel's center.
    bool isBackFacing = false;
};

/// Returns, in order, the primitives of `capture` that cover `pixel` of a surface of `size`, and those so near to
/// it that the rasterizer's rounding decides. `pixel` is from the bottom left. Clipping is ignored.
std::vector<CoveringPrimitive> findCoveringPrimitives(const StageCapture& capture, glm::ivec2 pixel,
                                                      glm::ivec2 size);

} // namespace lampwork::debugger
