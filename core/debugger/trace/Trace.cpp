#include "core/debugger/trace/Trace.h"

#include "core/base/Translate.h"

#include <bit>

namespace lampwork::debugger {
namespace {

QString formatComponent(double number, const glsl::Type& type, int precision)
{
    if (type.base == glsl::BaseType::Bool)
        return number != 0 ? "true" : "false";
    if (std::isnan(number))
        return "NaN";
    // Keep one decimal place, so that a pixel center is not rounded to an integer.
    if (std::abs(number) >= 1 && std::abs(number) < 1e5)
        precision = std::max(precision, int(std::log10(std::abs(number))) + 2);
    return type.isReal() ? QString::number(number + 0.0, 'g', precision) : QString::number(qint64(number));
}

} // namespace

bool TraceValue::isFinite() const
{
    return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

glm::vec4 TraceValue::toVector() const
{
    glm::vec4 vector(0, 0, 0, 1);
    for (int i = 0; i < std::min(type.rows, int(numbers.size())); ++i)
        vector[i] = float(numbers[i]);
    return vector;
}

TraceValue Trace::getResultValue() const
{
    return integerResult.value_or(createVectorValue(result));
}

void Trace::setResult(TraceValue value, int elementIndex)
{
    value.numbers.erase(value.numbers.begin(), value.numbers.begin() + elementIndex * value.type.rows);
    value.numbers.resize(value.type.rows);
    value.elementCount = 0;
    hasResult = true;
    result = value.toVector();
    integerResult = value.type.isInteger() ? std::optional(std::move(value)) : std::nullopt;
}

const TraceValue* Trace::findLastValue(const QString& name) const
{
    const auto found =
        std::find_if(values.rbegin(), values.rend(), [&](const TraceValue& value) { return value.name == name; });
    return found == values.rend() ? nullptr : &*found;
}

TraceValue createVectorValue(const glm::vec4& vector, int rowCount)
{
    TraceValue value{.type = {glsl::BaseType::Float, rowCount},
                     .numbers = {vector.x, vector.y, vector.z, vector.w}};
    value.numbers.resize(rowCount);
    return value;
}

double decodeNumber(quint32 bits, glsl::BaseType base)
{
    return glsl::Type{base}.isReal()     ? double(std::bit_cast<float>(bits))
           : base == glsl::BaseType::Int ? double(qint32(bits))
                                         : double(bits);
}

QString formatTraceValue(const TraceValue& value, int precision)
{
    constexpr int maxColumnCount = 16;
    const int rowCount = value.type.rows;
    QStringList columns;
    for (int offset = 0; offset + rowCount <= std::ssize(value.numbers); offset += rowCount) {
        if (columns.size() == maxColumnCount) {
            columns.append("…");
            break;
        }
        QStringList components;
        for (const double number : std::span(value.numbers).subspan(offset, rowCount))
            components.append(formatComponent(number, value.type, precision));
        columns.append(rowCount == 1 ? components[0] : '(' + components.join(", ") + ')');
    }
    return value.type.isMatrix() || value.elementCount > 0 ? '[' + columns.join(", ") + ']' : columns.value(0);
}

QString getScopeTitle(const TraceScope& scope)
{
    return scope.iteration > 0 ? Tr::tr("iteration %1").arg(scope.iteration) : scope.functionName + "()";
}

QString formatScopePath(const Trace& trace, int scopeIndex)
{
    QStringList titles;
    for (; scopeIndex != 0; scopeIndex = trace.scopes[scopeIndex].parent)
        titles.prepend(getScopeTitle(trace.scopes[scopeIndex]));
    return titles.join(" › ");
}

} // namespace lampwork::debugger
