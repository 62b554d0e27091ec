#include "core/session/inspector/NumberScale.h"

#include <cmath>

namespace lampwork {
namespace {

double floorToPowerOfTen(double value)
{
    return std::pow(10, std::floor(std::log10(value)));
}

} // namespace

NumberScale NumberScale::makeInteger(int minValue, int maxValue)
{
    const glsl::Range range{double(minValue), double(maxValue)};
    return {.range = range, .isInteger = true, .limits = range};
}

double NumberScale::clampValue(double value) const
{
    return std::max(limits.min, std::min(isInteger ? std::round(value) : value, limits.max));
}

double NumberScale::applyDrag(double value, double distance) const
{
    const double magnitude = range ? std::abs(range->max - range->min) : std::max(std::abs(value), 1.0);
    const double stepPerPixel = step > 0 ? step : floorToPowerOfTen(std::max(magnitude, 1e-30)) / 100;
    double result = 0;
    if (isInteger)
        result = value + distance * std::max(stepPerPixel, 1 / pixelsPerStep);
    else if (isLogarithmic && value > 0)
        result = formatNumber(value * std::pow(1.01, distance), 4).toDouble();
    else
        result =
            formatNumber(std::round((value / stepPerPixel + distance) * 10) * stepPerPixel / 10, 12).toDouble();
    if (range)
        result = std::clamp(result, std::min(range->min, value), std::max(range->max, value));
    return clampValue(result);
}

glsl::Range computeDefaultRange(double value, bool isInteger)
{
    const double magnitude = std::isfinite(value) ? std::abs(value) : 0;
    double maxValue = isInteger                           ? 10
                      : magnitude > 0 && magnitude < 0.05 ? 10 * floorToPowerOfTen(2 * magnitude)
                                                          : 1;
    if (magnitude >= maxValue) {
        const double unit = floorToPowerOfTen(2 * magnitude);
        const double unitCount = 2 * magnitude / unit;
        maxValue = unit * (unitCount <= 1 ? 1 : unitCount <= 2 ? 2 : unitCount <= 5 ? 5 : 10);
    }
    return {value < 0 ? -maxValue : 0, maxValue};
}

QString formatNumber(double value, int digitCount)
{
    if (value == std::round(value) && std::abs(value) < 1e10)
        return QString::number(qint64(value));
    return QString::number(value, 'g', digitCount);
}

} // namespace lampwork
