#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace lampwork {

/// Parses all of `text` as a finite number. The decimal separator is a point in every locale.
std::optional<double> parseNumber(const QString& text);
/// Parses comma-separated numbers; `true` and `false` are 1 and 0.
std::optional<std::vector<double>> parseNumberList(const QString& text);

} // namespace lampwork
