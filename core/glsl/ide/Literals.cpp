#include "core/glsl/ide/Literals.h"

#include <QRegularExpression>

#include <cmath>

namespace lampwork::glsl::ide {
namespace {

struct NumberParts {
    QByteArray digits; ///< With the sign and the point.
    QByteArray exponent;
    QByteArray suffix;
    int decimalCount = 0;
};

std::optional<NumberParts> splitNumber(const QByteArray& text)
{
    // An integer that starts with 0 is octal, and is rejected like a hexadecimal one.
    static const QRegularExpression pattern(R"(^(-?(?:\d*\.(\d*)|0|[1-9]\d*))([eE][-+]?\d+)?([uUfF]|lf|LF)?$)");
    const QRegularExpressionMatch match = pattern.match(QString::fromLatin1(text));
    if (!match.hasMatch())
        return std::nullopt;
    return NumberParts{match.captured(1).toLatin1(), match.captured(3).toLatin1(), match.captured(4).toLatin1(),
                       int(match.capturedLength(2))};
}

bool endsOperand(const TokenizedSource& source, int token)
{
    return (source.isWord(token) && source[token] != "return" && source[token] != "case" &&
            source[token - 1] != "define") ||
           source[token].kind == TokenKind::Number || source[token] == ")" || source[token] == "]" ||
           source[token] == "++" || source[token] == "--";
}

std::optional<NumberLiteral> parseNumberLiteral(const TokenizedSource& source, int token)
{
    if (source[token].kind != TokenKind::Number)
        return std::nullopt;
    const bool touchesMinus = source[token - 1] == "-" && source.getEnd(token - 1) == source.getStart(token);
    const int first = touchesMinus && !endsOperand(source, token - 2) ? token - 1 : token;
    NumberLiteral number{.offset = source.getStart(first),
                         .text = (first < token ? "-" : "") + toBytes(source[token].text)};
    const std::optional<NumberParts> parts = splitNumber(number.text);
    if (!parts)
        return std::nullopt;
    number.value = (parts->digits + parts->exponent).toDouble();
    number.followsMinus = touchesMinus && first == token;
    number.isInteger = !parts->digits.contains('.') && parts->exponent.isEmpty();
    if (number.isInteger && parts->suffix.isEmpty() && (source[first - 1] == "(" || source[first - 1] == ",") &&
        (source[token + 1] == ")" || source[token + 1] == ",")) {
        const std::string_view constructorName = source[source.findOpenBracket(token).value_or(0) - 1].text;
        number.isInteger = constructorName.size() != 4 ||
                           !(constructorName.starts_with("vec") || constructorName.starts_with("mat"));
    }
    return number;
}

std::optional<VectorLiteral> parseVectorLiteral(const TokenizedSource& source, int typeToken)
{
    if (!isOneOf(source[typeToken].text, {"vec2", "vec3", "vec4"}) || source[typeToken + 1] != "(")
        return std::nullopt;
    VectorLiteral vector{.offset = source.getStart(typeToken)};
    int token = typeToken + 1;
    do {
        token += source[token + 1] == "-" ? 2 : 1;
        const std::optional<NumberLiteral> number = parseNumberLiteral(source, token);
        if (!number || (source[token - 1] == "-" && !number->text.startsWith('-')))
            return std::nullopt;
        vector.components.push_back(number->value);
    } while (source[++token] == ",");
    const auto size = size_t(source[typeToken].text.back() - '0');
    if (vector.components.size() == 1)
        vector.components.resize(size, double(vector.components.front()));
    if (source[token] != ")" || vector.components.size() != size)
        return std::nullopt;
    vector.text = source.text().sliced(vector.offset, source.getEnd(token) - vector.offset);
    return vector;
}

/// Rounds `value` to `maxDecimalCount` decimals, then removes trailing zeros down to `minDecimalCount` decimals.
QByteArray formatDecimal(double value, int maxDecimalCount, int minDecimalCount)
{
    QByteArray text = QByteArray::number(value, 'f', maxDecimalCount);
    for (int decimalCount = maxDecimalCount; decimalCount > minDecimalCount && text.endsWith('0'); --decimalCount)
        text.chop(1);
    return text.startsWith('-') && text.toDouble() == 0 ? text.sliced(1) : text;
}

} // namespace

QByteArray NumberLiteral::formatAfterSteps(int stepCount, bool isFineStep) const
{
    const std::optional<NumberParts> parts = splitNumber(text);
    if (stepCount == 0 || !parts)
        return text;
    const double start = parts->digits.toDouble();
    QByteArray digits;
    if (isInteger) {
        digits = formatDecimal(
            parts->suffix.toLower() == "u" ? std::max(start + stepCount, 0.0) : start + stepCount, 0, 0);
    } else {
        const int magnitude = start == 0 ? 0 : int(std::floor(std::log10(std::abs(start))));
        const int decimalCount = (magnitude < 0 ? 1 : 2) - magnitude + int(isFineStep);
        const int outputDecimalCount = std::max({decimalCount, parts->decimalCount, 1});
        digits = formatDecimal(start + stepCount * std::pow(10.0, -decimalCount), outputDecimalCount,
                               outputDecimalCount);
    }
    return (followsMinus && digits.startsWith('-') ? " " : "") + digits + parts->exponent + parts->suffix;
}

bool VectorLiteral::isColor() const
{
    return components.size() >= 3 && std::ranges::min(components) >= 0;
}

QByteArray VectorLiteral::formatWithColor(const std::vector<double>& color) const
{
    constexpr double tolerance = 0.5 / 255;
    QByteArrayList numbers;
    bool isChanged = false;
    for (size_t index = 0; index < components.size(); ++index) {
        const bool isUnchanged = std::abs(color.at(index) - components[index]) <= tolerance;
        numbers << (isUnchanged ? formatDecimal(components[index], 8, 1) : formatDecimal(color[index], 3, 1));
        isChanged = isChanged || !isUnchanged;
    }
    return isChanged ? text.left(4) + '(' + numbers.join(", ") + ')' : text;
}

std::optional<NumberLiteral> findNumberLiteral(const TokenizedSource& source, qsizetype offset)
{
    const bool isOnMinus = offset < source.text().size() && source.text()[offset] == '-';
    for (const qsizetype position : {offset, offset + int(isOnMinus)}) {
        const int token = source.findWordOrNumber(position).value_or(-1);
        if (std::optional<NumberLiteral> number = parseNumberLiteral(source, token);
            number && number->offset <= offset && source[token - 1] != "version")
            return number;
    }
    return std::nullopt;
}

std::optional<VectorLiteral> findVectorLiteral(const TokenizedSource& source, qsizetype offset)
{
    constexpr int maxTokenCount = 15;
    const int caretToken = source.findTokenBefore(offset + 1);
    for (int typeToken = caretToken; typeToken >= caretToken - maxTokenCount; --typeToken)
        if (std::optional<VectorLiteral> vector = parseVectorLiteral(source, typeToken))
            return offset <= vector->offset + vector->text.size() ? vector : std::nullopt;
    return std::nullopt;
}

std::vector<VectorLiteral> findVectorLiterals(const TokenizedSource& source)
{
    std::vector<VectorLiteral> vectors;
    for (int typeToken = 0; typeToken < source.size(); ++typeToken)
        if (std::optional<VectorLiteral> vector = parseVectorLiteral(source, typeToken))
            vectors.push_back(std::move(*vector));
    return vectors;
}

} // namespace lampwork::glsl::ide
