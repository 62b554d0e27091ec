#include "core/assets/texture/Mipmaps.h"

#include <bit>

namespace lampwork {
namespace {

/// Returns the rounded mean of each channel. Qt's scaling would lose the color where alpha is zero.
quint32 computeMeanTexel(const std::array<quint32, 4>& texels)
{
    constexpr quint32 evenByteMask = 0x00ff00ff;
    quint32 evenSum = 0x00020002;
    quint32 oddSum = 0x00020002;
    for (const quint32 texel : texels) {
        evenSum += texel & evenByteMask;
        oddSum += texel >> 8 & evenByteMask;
    }
    return (evenSum >> 2 & evenByteMask) | (oddSum >> 2 & evenByteMask) << 8;
}

QImage downsampleImage(const QImage& image)
{
    QImage downsampled(std::max(image.width() / 2, 1), std::max(image.height() / 2, 1), image.format());
    const int rightOffset = image.width() > 1 ? 1 : 0;
    for (int y = 0, width = downsampled.width(); y < downsampled.height(); ++y) {
        const auto* upperRow = reinterpret_cast<const quint32*>(image.constScanLine(2 * y));
        const auto* lowerRow =
            reinterpret_cast<const quint32*>(image.constScanLine(std::min(2 * y + 1, image.height() - 1)));
        auto* row = reinterpret_cast<quint32*>(downsampled.scanLine(y));
        for (int x = 0; x < width; ++x)
            row[x] = computeMeanTexel(
                {upperRow[2 * x], upperRow[2 * x + rightOffset], lowerRow[2 * x], lowerRow[2 * x + rightOffset]});
    }
    return downsampled;
}

} // namespace

void generateMipmapsOnCpu(DecodedTexture& texture)
{
    std::vector<QImage>& levels = texture.images;
    if (texture.format != PixelFormat::Rgba8 || texture.kind != TextureKind::Texture2D || levels.size() != 1 ||
        !std::has_single_bit(unsigned(levels[0].width())) || !std::has_single_bit(unsigned(levels[0].height())))
        return;
    while (levels.back().size() != QSize(1, 1))
        levels.push_back(downsampleImage(levels.back()));
}

} // namespace lampwork
