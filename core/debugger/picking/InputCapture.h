#pragma once

#include "core/debugger/instrumentation/StageInterface.h"

namespace lampwork::debugger {

/// One vec4 of inputs at the four pixels of a 2x2 quad, bottom row first.
using Quad = std::array<glm::vec4, 4>;

/// The number of readings of a capture stage that make one Quad.
inline constexpr int readingsPerSlot = 4;

enum class Coverage {
    Shaded,     ///< With the `discard` and the gl_FragDepth of the user's code.
    Rasterized, ///< Without them.
};

/// Returns a fragment stage for `program` that outputs the reading of its inputs that the uniform `lw_reading`
/// selects, or the uniform `lw_candidateId` if `lw_reading` is negative. It includes only the user code that it
/// needs, so most edits cause no recompilation.
Result<glsl::CompiledStage> createInputCaptureStage(const glsl::Program& program, Coverage coverage);

/// Reconstructs the quad of each slot from its `readings` at `pixel` (from the bottom left), whose lane is exact.
std::vector<Quad> computeQuads(std::span<const glm::vec4> readings, glm::ivec2 pixel);
/// Stores `value` as `input` in every lane of `quads`.
void packInput(const PackedInput& input, const glm::dvec4& value, std::span<Quad> quads);

/// The index of `pixel` in its Quad.
inline int getLane(glm::ivec2 pixel)
{
    return pixel.x % 2 + pixel.y % 2 * 2;
}

} // namespace lampwork::debugger
