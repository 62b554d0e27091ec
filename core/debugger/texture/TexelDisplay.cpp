#include "core/debugger/texture/TexelDisplay.h"

#include <glm/gtc/color_space.hpp>

#include <format>

namespace lampwork::debugger {
namespace {

enum class Finiteness { Finite, Infinite, NotANumber };

Finiteness classifyTexel(const glm::dvec4& texel, ChannelSet channels)
{
    Finiteness result = Finiteness::Finite;
    for (int channel = 0; channel < 4; ++channel)
        if (channels[channel] && !std::isfinite(texel[channel]))
            result = std::max(result, std::isnan(texel[channel]) ? Finiteness::NotANumber : Finiteness::Infinite);
    return result;
}

/// Clamps `value` to the range from 0 to 1. NaN becomes 0.
double saturate(double value)
{
    return value > 0 ? std::min(value, 1.0) : 0;
}

/// Maps a value to an 8-bit intensity.
class IntensityMapper {
public:
    IntensityMapper(const ValueRange& range, bool encodesSrgb)
        : m_min(range.min), m_scale(1 / (range.max - range.min))
    {
        for (int i = 0; i <= maxIndex; ++i) {
            const glm::vec1 linear(float(i) / maxIndex);
            m_intensities[i] =
                uchar(std::lround(255 * (encodesSrgb ? glm::convertLinearToSRGB(linear) : linear).x));
        }
    }

    int getIntensity(double value) const
    {
        return m_intensities[size_t(std::lround(saturate((value - m_min) * m_scale) * maxIndex))];
    }

private:
    static constexpr int maxIndex = 255 * 16;

    double m_min;
    double m_scale;
    std::array<uchar, maxIndex + 1> m_intensities{};
};

} // namespace

ValueRange TexelStatistics::computeFittedRange() const
{
    const ValueRange range = finiteRange.value_or(ValueRange{});
    return range.min < range.max ? range : ValueRange{std::min(range.min, 0.0), std::max(range.max, 1.0)};
}

TexelStatistics computeTexelStatistics(const TexelGrid& grid, ChannelSet channels)
{
    TexelStatistics statistics{.stride = grid.region.stride};
    ValueRange range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    double sum = 0;
    qint64 finiteCount = 0;
    grid.forEachSample([&](const glm::dvec4& texel) {
        const Finiteness finiteness = classifyTexel(texel, channels);
        statistics.nanCount += finiteness == Finiteness::NotANumber;
        statistics.infinityCount += finiteness == Finiteness::Infinite;
        for (int channel = 0; channel < 4; ++channel) {
            if (const double value = texel[channel]; channels[channel] && std::isfinite(value)) {
                range = {std::min(range.min, value), std::max(range.max, value)};
                sum += value;
                ++finiteCount;
            }
        }
    });
    if (finiteCount > 0) {
        statistics.finiteRange = range;
        statistics.mean = sum / double(finiteCount);
    }
    return statistics;
}

Histogram computeHistogram(const TexelGrid& grid, ChannelSet channels, const ValueRange& range)
{
    Histogram histogram{};
    grid.forEachSample([&](const glm::dvec4& texel) {
        for (int channel = 0; channel < 4; ++channel) {
            const double fraction = (texel[channel] - range.min) / (range.max - range.min);
            if (channels[channel] && fraction >= 0 && fraction <= 1)
                ++histogram[channel][std::min(int(fraction * histogramBinCount), histogramBinCount - 1)];
        }
    });
    return histogram;
}

QImage createTexelImage(const TexelGrid& grid, const TexelDisplayOptions& options)
{
    const ChannelSet channels = options.channels;
    const IntensityMapper mapper(options.range.value(), options.encodesSrgb);
    const int onlyChannel = channels.count() == 1 ? std::countr_zero(channels.to_ulong()) : -1;
    const double maxAlpha = getPixelFormatInfo(grid.format).isInteger() ? options.range->max : 1;
    const auto computeColor = [&](const glm::dvec4& texel) {
        if (const Finiteness finiteness = classifyTexel(texel, channels);
            options.marksNonFinite && finiteness != Finiteness::Finite)
            return finiteness == Finiteness::NotANumber ? nanMarkerColor : infinityMarkerColor;
        if (onlyChannel >= 0) {
            const int gray = mapper.getIntensity(texel[onlyChannel]);
            return qRgb(gray, gray, gray);
        }
        const auto getChannel = [&](int channel) {
            return channels[channel] ? mapper.getIntensity(texel[channel]) : 0;
        };
        return qRgba(getChannel(0), getChannel(1), getChannel(2),
                     channels[3] ? int(std::lround(255 * saturate(texel.a / maxAlpha))) : 255);
    };
    QImage image(grid.samples.size.x, grid.samples.size.y, QImage::Format_ARGB32);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    grid.forEachSample([&](const glm::dvec4& texel) { *pixel++ = computeColor(texel); });
    return image;
}

QString formatTexelValue(double value, PixelFormat format)
{
    const PixelFormatInfo& info = getPixelFormatInfo(format);
    if (info.isInteger())
        return QString::number(qint64(value));
    if (!std::isfinite(value))
        return std::isnan(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
    const bool hasUniformSteps = info.encoding == ChannelEncoding::Unorm && format != PixelFormat::Srgba8 &&
                                 (info.bitsPerChannel == 8 || info.bitsPerChannel == 16);
    if (hasUniformSteps)
        return QString("%1 (%2)").arg(value, 0, 'g', 4).arg(std::lround(value * ((1 << info.bitsPerChannel) - 1)));
    return QString::fromStdString(std::format("{}", float(value)));
}

} // namespace lampwork::debugger
