#include "core/grading/values/ValueChannel.h"

#include <cmath>
#include <ranges>

namespace lampwork {
namespace {

/// Samples on a discontinuity, such as that of step(), can fall on either side.
constexpr double maxOutlierFraction = 0.005;
/// Another driver filters textures and interpolates differently.
constexpr float otherDriverValueTolerance = 0.03F;
constexpr double otherDriverOutlierFraction = 0.05;

/// A value near zero is compared on the scale of the channel's largest one, within these bounds.
float computeValueScale(const ChannelSamples& samples)
{
    float scale = 0.05F;
    for (const float sample : samples)
        if (std::isfinite(sample))
            scale = std::max(scale, std::abs(sample));
    return std::min(scale, 1.0F);
}

/// For each of `values`, the nearest of `others`.
ChannelSamples findNearestSamples(const ChannelSamples& values, ChannelSamples others)
{
    std::erase_if(others, [](float other) { return std::isnan(other); });
    std::ranges::sort(others);
    ChannelSamples nearest;
    for (const float value : values) {
        const auto above = std::ranges::lower_bound(others, value);
        const float upper = above == others.end() ? INFINITY : *above;
        const float lower = above == others.begin() ? -INFINITY : *std::prev(above);
        nearest.push_back(upper - value < value - lower ? upper : lower);
    }
    return nearest;
}

} // namespace

bool matchSamples(const ValueChannel& channel, const ChannelSamples& expected, const ChannelSamples& actual,
                  float relativeTolerance, Tolerance driverTolerance)
{
    const bool isTest = channel.kind == ChannelKind::Test;
    if (expected.empty() || actual.empty())
        return expected.empty() || !isTest;
    const bool isSameDriver = driverTolerance == Tolerance::SameDriver;
    const float tolerance = isSameDriver ? relativeTolerance : otherDriverValueTolerance;
    const float scale = channel.isClamped ? 1 : computeValueScale(expected);
    const auto matchPairs = [&](std::span<const float> targets, std::span<const float> values) {
        size_t targetCount = 0;
        size_t pairCount = 0;
        size_t mismatchCount = 0;
        for (size_t index = 0; index < std::min(targets.size(), values.size()); ++index) {
            const float target = targets[index];
            targetCount += std::isfinite(target);
            if (!std::isfinite(target) || std::isnan(values[index]))
                continue;
            ++pairCount;
            mismatchCount += std::abs(values[index] - target) > tolerance * std::max(std::abs(target), scale);
        }
        return (!isTest || pairCount > 0 || targetCount == 0) &&
               double(mismatchCount) <=
                   double(pairCount) * (isSameDriver ? maxOutlierFraction : otherDriverOutlierFraction);
    };
    // A geometry stage can emit the same primitives in any order, and drivers tessellate in different orders.
    const bool isUnordered =
        (channel.stage == Stage::Geometry && channel.kind == ChannelKind::Output) ||
        (channel.stage != Stage::Fragment && expected.size() != actual.size()) ||
        (channel.stage > Stage::TessControl && channel.stage < Stage::Fragment && !isSameDriver);
    if (!isUnordered)
        return matchPairs(expected, actual);
    return matchPairs(expected, findNearestSamples(expected, actual)) &&
           matchPairs(findNearestSamples(actual, expected), actual);
}

} // namespace lampwork
