#pragma once

// What replaces each built-in variable of the compatibility profile. The constants are the initial values of the
// fixed-function state, from the state tables of the OpenGL 2.1 specification.

#include <string_view>

namespace lampwork::glsl {

/// Returns the expression that replaces the built-in `name`, or an empty text. For an array, it is the element at
/// index `i`. It refers to other built-ins as `lw_Name()`, `lw_Name(i)` and, for a struct type, `lw_Name`.
std::string_view findReplacementExpression(std::string_view name);

/// Returns the declaration of a variable that a replacement expression uses, or an empty text.
std::string_view findReplacementDeclaration(std::string_view name);

} // namespace lampwork::glsl
