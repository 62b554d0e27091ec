#pragma once

#include "core/glsl/ide/TokenizedSource.h"

namespace lampwork::glsl::ide {

/// A decimal number in the source, with its minus sign.
struct NumberLiteral {
    qsizetype offset = 0;
    QByteArray text;
    double value = 0;
    bool isInteger = false;    ///< It has no decimal point and is not a component of a float vector or matrix.
    bool followsMinus = false; ///< A `-` operator directly precedes it, so a sign would form "--".

    /// Returns `text` with `stepCount` steps added. A step is 1 for an integer, and otherwise about 1% of the
    /// magnitude, or 0.1% if `isFineStep`.
    QByteArray formatAfterSteps(int stepCount, bool isFineStep) const;
};

/// A `vec2`, `vec3` or `vec4` constructor whose arguments are all number literals.
struct VectorLiteral {
    qsizetype offset = 0;
    QByteArray text;
    std::vector<double> components; ///< One for each component, even if the constructor has one argument.

    /// Whether it has three or four components and none is negative.
    bool isColor() const;
    /// Returns `text` with the components of `color`. A component within 0.5/255 of its new value is unchanged.
    QByteArray formatWithColor(const std::vector<double>& color) const;
};

std::optional<NumberLiteral> findNumberLiteral(const TokenizedSource& source, qsizetype offset);
/// `offset` may be anywhere from the type name to the closing parenthesis.
std::optional<VectorLiteral> findVectorLiteral(const TokenizedSource& source, qsizetype offset);
std::vector<VectorLiteral> findVectorLiterals(const TokenizedSource& source);

} // namespace lampwork::glsl::ide
