#pragma once

#include "core/glsl/semantic/Constant.h"

namespace lampwork::glsl {

/// Evaluates a call of the built-in function `name`. `arguments` have the parameter types of an overload that
/// returns `resultType`. Returns the unrounded scalars of the result, or none if the function is not foldable.
std::vector<double> evaluateBuiltInCall(std::string_view name, std::span<const Constant> arguments,
                                        const Type& resultType);

/// The linear-algebra product. A vector is a row on the left and a column on the right.
std::vector<double> multiplyMatrices(const Constant& left, const Constant& right);

} // namespace lampwork::glsl
