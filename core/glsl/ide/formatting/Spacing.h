#pragma once

#include "core/glsl/lexer/Token.h"

namespace lampwork::glsl::ide {

/// Whether an operator after `token` has a left operand. `previousEndsOperand` is the result for the token before.
bool isOperandEnd(const Token& token, bool previousEndsOperand);
/// Whether one space, rather than none, separates two tokens of a line. `isLeftPrefix` says that `left` has no left
/// operand, and `isRightAfterOperand` that `right` has one.
bool needsSpace(const Token& left, const Token& right, bool isLeftPrefix, bool isRightAfterOperand);
/// Whether two tokens would be read differently with nothing between them.
bool wouldMerge(const Token& left, const Token& right);

} // namespace lampwork::glsl::ide
