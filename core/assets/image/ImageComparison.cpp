#include "core/assets/image/ImageComparison.h"

#include <span>

namespace lampwork {
namespace {

constexpr int sameDriverTolerance = 2;
constexpr int otherDriverTolerance = 6;
/// Clamps each pixel's error, so that a few pixels of a shifted edge do not dominate their region.
constexpr int maxPixelError = 32;
constexpr int errorCellSize = 4; ///< A region is 2x2 cells, so regions overlap.
constexpr double meanErrorLimit = 0.25;
constexpr double regionErrorLimit = 2.5;

const QRgb* getPixelRow(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

/// How far `color` is outside the per-channel range of the 3x3 pixels around (`x`, `y`).
int computeNeighborhoodDistance(QRgb color, const QImage& image, int x, int y)
{
    int difference = 0;
    for (const int shift : {0, 8, 16}) {
        const auto getChannel = [shift](QRgb pixel) { return int(pixel >> shift & 255); };
        int minValue = 255;
        int maxValue = 0;
        for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height() - 1); ++row)
            for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width() - 1); ++column) {
                minValue = std::min(minValue, getChannel(getPixelRow(image, row)[column]));
                maxValue = std::max(maxValue, getChannel(getPixelRow(image, row)[column]));
            }
        difference = std::max({difference, minValue - getChannel(color), getChannel(color) - maxValue});
    }
    return difference;
}

int computePixelError(const QImage& expected, const QImage& actual, int x, int y, Tolerance tolerance)
{
    const QRgb expectedColor = getPixelRow(expected, y)[x];
    const QRgb actualColor = getPixelRow(actual, y)[x];
    const int error = tolerance == Tolerance::SameDriver
                          ? computeChannelDifference(expectedColor, actualColor) - sameDriverTolerance
                          : std::max(computeNeighborhoodDistance(actualColor, expected, x, y),
                                     computeNeighborhoodDistance(expectedColor, actual, x, y)) -
                                otherDriverTolerance;
    return std::clamp(error, 0, maxPixelError);
}

} // namespace

ImageDifference computeImageDifference(const QImage& imageA, const QImage& imageB)
{
    ImageDifference difference{.image = QImage(imageA.size(), QImage::Format_RGB32)};
    const qsizetype byteCount = imageA.sizeInBytes();
    const uchar* a = imageA.constBits();
    const uchar* b = imageB.constBits();
    uchar* deltas = difference.image.bits();
    qint64 sum = 0;
    uchar maxDifference = 0;
    // Both images are opaque, so the alpha channel contributes 0.
    for (qsizetype i = 0; i < byteCount; ++i) {
        deltas[i] = uchar(std::abs(a[i] - b[i]));
        sum += deltas[i];
        maxDifference = std::max(maxDifference, deltas[i]);
    }
    difference.maxDifference = maxDifference;
    difference.meanDifference = double(sum) / (0.75 * double(byteCount));
    std::array<int, 256> scaledDeltas{};
    for (int delta = 1; delta <= maxDifference; ++delta)
        scaledDeltas[delta] = delta * 255 / maxDifference;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(deltas), byteCount / 4))
        pixel = qRgb(scaledDeltas[qRed(pixel)], scaledDeltas[qGreen(pixel)], scaledDeltas[qBlue(pixel)]);
    return difference;
}

double ImageComparison::computeErrorRatio() const
{
    return std::max(meanError / meanErrorLimit, maxRegionError / regionErrorLimit);
}

ImageComparison compareImages(const QImage& expected, const QImage& actual, QRgb background, Tolerance tolerance)
{
    const int columnCount = expected.width() / errorCellSize + 2;
    std::vector<int> cellErrors(columnCount * (expected.height() / errorCellSize + 2));
    double coveredCount = 0;
    double mismatchCount = 0;
    double totalError = 0;
    for (int y = 0; y < expected.height(); ++y) {
        const QRgb* expectedRow = getPixelRow(expected, y);
        const QRgb* actualRow = getPixelRow(actual, y);
        for (int x = 0; x < expected.width(); ++x) {
            if (expectedRow[x] == actualRow[x]) {
                coveredCount +=
                    expectedRow[x] != background && computeChannelDifference(expectedRow[x], background) > 1;
                continue;
            }
            const int error = computePixelError(expected, actual, x, y, tolerance);
            coveredCount += 1;
            mismatchCount += error > 0;
            totalError += error;
            cellErrors[y / errorCellSize * columnCount + x / errorCellSize] += error;
        }
    }
    int maxRegionSum = 0;
    for (size_t cell = 0; cell + columnCount + 1 < cellErrors.size(); ++cell)
        maxRegionSum =
            std::max(maxRegionSum, cellErrors[cell] + cellErrors[cell + 1] + cellErrors[cell + columnCount] +
                                       cellErrors[cell + columnCount + 1]);
    coveredCount = std::max(coveredCount, 1.0);
    return {totalError / coveredCount, maxRegionSum / (4.0 * errorCellSize * errorCellSize),
            1 - mismatchCount / coveredCount};
}

QImage createDifferenceImage(const QImage& expected, const QImage& actual)
{
    QImage image(expected.size(), QImage::Format_RGB32);
    for (int y = 0; y < expected.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < expected.width(); ++x) {
            const int difference = computeChannelDifference(getPixelRow(expected, y)[x], getPixelRow(actual, y)[x]);
            const int gray = qGray(getPixelRow(expected, y)[x]) / 32 * 8;
            row[x] = difference <= sameDriverTolerance
                         ? qRgb(gray, gray, gray)
                         : qRgb(std::min(130 + difference * 6, 255), std::min(40 + difference * 3, 255),
                                std::min(20 + difference, 255));
        }
    }
    return image;
}

} // namespace lampwork
