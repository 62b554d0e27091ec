#pragma once

// Image metrics: exact differences for the A/B comparison, and a match with tolerances for grading.

#include <QImage>

#include <algorithm>

namespace lampwork {

/// Returns the largest absolute difference in red, green or blue, from 0 to 255.
inline int computeChannelDifference(QRgb first, QRgb second)
{
    return std::max({std::abs(qRed(first) - qRed(second)), std::abs(qGreen(first) - qGreen(second)),
                     std::abs(qBlue(first) - qBlue(second))});
}

/// Absolute differences of the red, green and blue channels, in units of 1/255.
struct ImageDifference {
    int maxDifference = 0;
    double meanDifference = 0;
    QImage image; ///< Scaled so that `maxDifference` is full brightness.
};

/// `imageA` and `imageB` must be Format_RGB32 and of equal size.
ImageDifference computeImageDifference(const QImage& imageA, const QImage& imageB);

enum class Tolerance {
    SameDriver,
    OtherDriver, ///< Edges may shift by one pixel, and filtering may round differently.
};

/// Error metrics over the pixels where either image differs from the background. See docs/grading.md.
struct ImageComparison {
    double meanError = 0;        ///< Over the covered pixels, in 8-bit channel units.
    double maxRegionError = 0;   ///< The largest mean error of an 8x8 block.
    double matchingFraction = 1; ///< The fraction of covered pixels that match.

    /// The larger error relative to its limit. Above 1, the images differ.
    double computeErrorRatio() const;
    bool isMatch() const { return computeErrorRatio() <= 1; }
};

/// `expected` and `actual` must be Format_RGB32 and have the same size.
ImageComparison compareImages(const QImage& expected, const QImage& actual, QRgb background, Tolerance tolerance);
/// `expected` in dark gray, with differing pixels highlighted; a larger difference is brighter.
QImage createDifferenceImage(const QImage& expected, const QImage& actual);

} // namespace lampwork
