#pragma once

#include "core/grading/values/ValueSites.h"

namespace lampwork {

/// The int uniform that selects what an instrumented fragment stage outputs: one of these, or the index of a
/// component. A component is packed into the red, green and blue bytes, as the upper 24 bits of a float.
inline constexpr auto selectorUniformName = "lw_selector";
inline constexpr int userColorSelector = -2;
inline constexpr int interleavedSelector = -1; ///< Each 2x2 block of pixels has getInterleavedComponent().

/// `x` and `y` count blocks from the bottom left.
inline int getInterleavedComponent(int x, int y, int componentCount)
{
    return (x + 7 * y) % componentCount;
}

/// The vec4 output in which a stage before the rasterizer stores the components from 4 * `index`.
QByteArray getSumOutputName(int index);

/// An instrumented compute stage records every Nth invocation, where N is this int uniform. Its report block has
/// the maximum of each component of a check, and then all the components of each recorded invocation, as floats.
inline constexpr auto strideUniformName = "lw_stride";

/// A copy of one stage that records channels. Their components are numbered consecutively.
struct InstrumentedStage {
    glsl::CompiledStage stage;
    int componentCount = 0;
    std::vector<int> firstComponents; ///< By channel; -1 if the stage does not have it.
    bool rendersUserColor = false;    ///< With `userColorSelector` it can replace the user's stage.
};

/// Records `channels` in `stage` of `program`. A geometry stage emits one primitive per invocation instead of the
/// user's. The outputs of a stage before the rasterizer need no instrumentation, and get no components.
Result<InstrumentedStage> instrumentValues(const glsl::Program& program, Stage stage, const TaskScope& scope,
                                           std::span<const ValueChannel> channels);

} // namespace lampwork
