#include "core/base/NumberParsing.h"

#include <QStringList>

#include <cmath>

namespace lampwork {

std::optional<double> parseNumber(const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<std::vector<double>> parseNumberList(const QString& text)
{
    std::vector<double> numbers;
    for (const QString& field : text.split(',')) {
        const auto number = field == "true" ? 1 : field == "false" ? 0 : parseNumber(field);
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace lampwork
