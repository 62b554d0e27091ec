#include "core/glsl/ide/formatting/Spacing.h"

#include "core/glsl/preprocessor/StageTokens.h"

namespace lampwork::glsl::ide {
namespace {

bool isStatementKeyword(const Token& token)
{
    return isOneOf(token.text, {"if", "else", "for", "while", "do", "switch", "case", "return"});
}

bool isIncrement(const Token& token)
{
    return token == "++" || token == "--";
}

} // namespace

bool isOperandEnd(const Token& token, bool previousEndsOperand)
{
    if (token.kind == TokenKind::Symbol)
        return isIncrement(token) ? previousEndsOperand : token == ")" || token == "]";
    return !isStatementKeyword(token);
}

bool needsSpace(const Token& left, const Token& right, bool isLeftPrefix, bool isRightAfterOperand)
{
    if (isOneOf(left.text, {"(", "[", ".", "!", "~"}) || isOneOf(right.text, {")", "]", ",", ";", "."}))
        return false;
    if (isLeftPrefix && (left == "+" || left == "-" || isIncrement(left)))
        return false;
    if (right == "(" || right == "[" || isIncrement(right))
        return !isRightAfterOperand;
    return left != "{" || right != "}";
}

bool wouldMerge(const Token& left, const Token& right)
{
    const QByteArray joined = toBytes(left.text) + toBytes(right.text);
    return tokenizeText(joined).front().text != left.text;
}

} // namespace lampwork::glsl::ide
