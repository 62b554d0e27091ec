#pragma once

// Turns texels into an image, statistics and text.

#include "core/debugger/texture/TexelGrid.h"

#include <bitset>

namespace lampwork::debugger {

/// Bit 0 is red, and bit 3 is alpha.
using ChannelSet = std::bitset<4>;

struct ValueRange {
    double min = 0;
    double max = 1;

    bool operator==(const ValueRange&) const = default;
};

struct TexelDisplayOptions {
    /// One channel is displayed in grayscale. With others, alpha blends them over a checkerboard.
    ChannelSet channels{0b0111};
    /// The values that are displayed as black and white. If unset, it is fitted to the displayed channels.
    std::optional<ValueRange> range = ValueRange{};
    bool encodesSrgb = false;
    bool marksNonFinite = true;

    bool operator==(const TexelDisplayOptions&) const = default;
};

inline constexpr QRgb nanMarkerColor = 0xffff00ff;
inline constexpr QRgb infinityMarkerColor = 0xff00ffff;

struct TexelStatistics {
    std::optional<ValueRange> finiteRange; ///< Unset if no value is finite.
    double mean = 0;                       ///< Of the finite values.
    qint64 nanCount = 0;                   ///< Of samples, as is `infinityCount`.
    qint64 infinityCount = 0;              ///< Excludes the samples that also have a NaN.
    int stride = 1;                        ///< Above 1, the other members are estimates.

    /// Returns a range that contains the finite values, and is never empty.
    ValueRange computeFittedRange() const;
};

inline constexpr int histogramBinCount = 128;
/// For each channel, the number of values in each bin. Values outside the range are not counted.
using Histogram = std::array<std::array<int, histogramBinCount>, 4>;

TexelStatistics computeTexelStatistics(const TexelGrid& grid, ChannelSet channels);
Histogram computeHistogram(const TexelGrid& grid, ChannelSet channels, const ValueRange& range);
/// Returns a Format_ARGB32 image with a pixel per sample. `options.range` must be set.
QImage createTexelImage(const TexelGrid& grid, const TexelDisplayOptions& options);
/// Formats one channel of a texel without loss. A normalized value is rounded, and followed by the integer that
/// is stored.
QString formatTexelValue(double value, PixelFormat format);

} // namespace lampwork::debugger
