#pragma once

#include "core/glsl/semantic/Type.h"

#include <memory>
#include <span>
#include <vector>

namespace lampwork::glsl {

/// The value of a constant expression.
struct Constant {
    const Type* type = nullptr;
    std::vector<double> scalars; ///< Elements, members and columns in order; countScalars(*type) in all.
};

/// Null if the value is not known.
using SharedConstant = std::shared_ptr<const Constant>;

/// The type and value of a numeric or boolean literal.
struct Literal {
    BaseType base = BaseType::Float;
    double value = 0; ///< As written, so not yet rounded to `base`.
};

/// Returns nullopt if `text` is not a valid literal.
std::optional<Literal> parseLiteral(std::string_view text);

/// Converts `value` as a constructor of the scalar type `base` does, which includes rounding to single precision.
double convertScalar(double value, BaseType base);
/// Applies a prefix operator to a scalar of type `base`.
double applyUnaryOperator(std::string_view symbol, double operand, BaseType base);
/// Applies a binary operator to two scalars of type `base`. A comparison or logical operator returns 0 or 1.
double applyBinaryOperator(std::string_view symbol, double left, double right, BaseType base);

} // namespace lampwork::glsl
