#include "core/glsl/semantic/Constant.h"

#include "core/glsl/preprocessor/StageTokens.h"

#include <charconv>
#include <cmath>

namespace lampwork::glsl {
namespace {

/// Truncates toward zero. Returns 0 for NaN and for a value that does not fit.
qint64 toInteger(double value)
{
    return std::abs(value) < 0x1p62 ? qint64(value) : 0;
}

double applyArithmeticOperator(char symbol, double left, double right, BaseType base)
{
    const qint64 leftInteger = toInteger(left);
    const qint64 rightInteger = toInteger(right);
    const bool isInteger = base == BaseType::Int || base == BaseType::Uint;
    switch (symbol) {
    case '+': return left + right;
    case '-': return left - right;
    case '*': return isInteger ? double(quint32(quint64(leftInteger) * quint64(rightInteger))) : left * right;
    case '/': return left / right;
    case '%': return rightInteger == 0 ? 0 : double(leftInteger % rightInteger);
    case '&': return double(leftInteger & rightInteger);
    case '|': return double(leftInteger | rightInteger);
    case '^': return double(leftInteger ^ rightInteger);
    case '<': return double(quint32(leftInteger) << (rightInteger & 31));
    default: return double(leftInteger >> (rightInteger & 31));
    }
}

} // namespace

std::optional<Literal> parseLiteral(std::string_view text)
{
    if (text == "true" || text == "false")
        return Literal{BaseType::Bool, text == "true" ? 1.0 : 0.0};
    const char* begin = std::to_address(text.begin());
    const char* end = begin + text.size();
    const bool isHexadecimal = text.starts_with("0x") || text.starts_with("0X");
    if (!isHexadecimal && std::ranges::any_of(text, [](char c) { return c == '.' || c == 'e' || c == 'E'; })) {
        double value = 0;
        const auto [suffixStart, error] = std::from_chars(begin, end, value);
        const std::string_view suffix(suffixStart, end);
        if (error != std::errc() || !isOneOf(suffix, {"", "f", "F", "lf", "LF"}))
            return {};
        return Literal{suffix.size() == 2 ? BaseType::Double : BaseType::Float, value};
    }
    quint32 value = 0;
    const int radix = isHexadecimal ? 16 : text.starts_with('0') ? 8 : 10;
    const auto [suffixStart, error] = std::from_chars(begin + (isHexadecimal ? 2 : 0), end, value, radix);
    if (error != std::errc() || !isOneOf({suffixStart, end}, {"", "u", "U"}))
        return {};
    return suffixStart == end ? Literal{BaseType::Int, double(qint32(value))}
                              : Literal{BaseType::Uint, double(value)};
}

double convertScalar(double value, BaseType base)
{
    switch (base) {
    case BaseType::Float: return float(value);
    case BaseType::Int: return qint32(toInteger(value));
    case BaseType::Uint: return quint32(toInteger(value));
    case BaseType::Bool: return value == 0 ? 0 : 1;
    default: return value;
    }
}

double applyUnaryOperator(std::string_view symbol, double operand, BaseType base)
{
    if (symbol == "!")
        return operand == 0 ? 1 : 0;
    return convertScalar(symbol == "-" ? 0 - operand : symbol == "~" ? -1 - operand : operand, base);
}

double applyBinaryOperator(std::string_view symbol, double left, double right, BaseType base)
{
    const auto predicates = std::to_array<std::pair<std::string_view, bool>>({
        {"==", left == right},
        {"!=", left != right},
        {"<", left < right},
        {">", left > right},
        {"<=", left <= right},
        {">=", left >= right},
        {"&&", left != 0 && right != 0},
        {"||", left != 0 || right != 0},
        {"^^", (left != 0) != (right != 0)},
    });
    for (const auto& [spelling, result] : predicates)
        if (symbol == spelling)
            return result ? 1 : 0;
    return convertScalar(applyArithmeticOperator(symbol.front(), left, right, base), base);
}

} // namespace lampwork::glsl
