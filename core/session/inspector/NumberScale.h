#pragma once

#include "core/glsl/reflection/Declarations.h"

#include <limits>

namespace lampwork {

/// The range, limits and drag sensitivity of a numeric control.
struct NumberScale {
    /// Limits the slider and dragging. A typed value may lie outside it.
    std::optional<glsl::Range> range;
    bool isLogarithmic = false;
    bool isInteger = false;
    double step = 0; ///< Change per dragged pixel; 0 derives it from `range` or the value's magnitude.
    glsl::Range limits{std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max()};
    double zeroThreshold = 0; ///< A smaller magnitude is treated as rounding error and displayed as 0.

    /// Creates a scale limited to the integers from `minValue` to `maxValue`.
    static NumberScale makeInteger(int minValue, int maxValue);

    /// Clamps `value` to `limits`, after rounding it if `isInteger`.
    double clampValue(double value) const;
    /// Returns `value` after a drag of `distance` pixels.
    double applyDrag(double value, double distance) const;

    /// The drag distance that is equivalent to one wheel step or arrow key press.
    static constexpr double pixelsPerStep = 8;
};

/// Returns a range with round bounds that contains `value` with a margin.
glsl::Range computeDefaultRange(double value, bool isInteger);
/// Uses a decimal point regardless of the locale.
QString formatNumber(double value, int digitCount = 6);

} // namespace lampwork
