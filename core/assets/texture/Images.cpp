#include "core/assets/texture/Images.h"

#include "core/assets/texture/ImageStructure.h"
#include "core/assets/texture/StbImages.h"
#include "core/base/Limits.h"
#include "core/base/Translate.h"

#include <QBuffer>
#include <QImageReader>

namespace lampwork {
namespace {

/// Returns `image` with the same bytes, in the format whose alpha is not premultiplied.
QImage reinterpretAsStraightAlpha(QImage image)
{
    using enum QImage::Format;
    for (const auto& [decodedFormat, straightFormat] : {std::pair{Format_ARGB32_Premultiplied, Format_ARGB32},
                                                        {Format_RGB32, Format_ARGB32}, // Gray with alpha.
                                                        {Format_RGBA64_Premultiplied, Format_RGBA64},
                                                        {Format_RGBA16FPx4_Premultiplied, Format_RGBA16FPx4},
                                                        {Format_RGBA32FPx4_Premultiplied, Format_RGBA32FPx4}}) {
        if (image.format() == decodedFormat)
            image.reinterpretAsFormat(straightFormat);
    }
    return image;
}

QImage readQtImage(QImageReader& reader, const QByteArray& bytes, bool hasRelabeledAlpha)
{
    QImageReader::setAllocationLimit(
        int(qint64(limits::maxTextureSize) * limits::maxTextureSize * sizeof(QRgba64) / limits::mebibyte));
    QImage image = isTruncatedImage(bytes) ? QImage() : reader.read();
    if (hasRelabeledAlpha)
        image = reinterpretAsStraightAlpha(std::move(image));
    const bool isHighBitDepth = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    return std::move(image).convertToFormat(isHighBitDepth ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
}

} // namespace

Result<QImage> decodeImage(const QByteArray& bytes, const QString& name)
{
    const std::optional<QByteArray> relabeledTiff = relabelTiffAlphaAsAssociated(bytes);
    QBuffer buffer;
    buffer.setData(relabeledTiff.value_or(bytes));
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const bool useStb = isStbImage(bytes);
    if (!useStb && !reader.canRead())
        return makeFailure({name}, Tr::tr("unsupported image format; use, for example, PNG or JPEG"));

    const QSize size = useStb ? readStbImageSize(bytes) : reader.size();
    if (std::max(size.width(), size.height()) > limits::maxTextureSize)
        return makeFailure({name},
                           Tr::tr("the image is %1x%2 pixels, over the limit of %3 pixels in width or height")
                               .arg(size.width())
                               .arg(size.height())
                               .arg(limits::maxTextureSize));
    QImage image = useStb ? readStbImage(bytes) : readQtImage(reader, bytes, relabeledTiff.has_value());
    if (const int bitDepth = findTiffGrayBitDepth(bytes).value_or(0); image.isNull() && bitDepth > 16)
        return makeFailure({name},
                           Tr::tr("a gray TIFF image with %1 bits per sample is not supported; save it with "
                                  "16 bits, or as Radiance HDR")
                               .arg(bitDepth));
    if (image.isNull())
        return makeFailure({name}, Tr::tr("the image is corrupt or truncated"));
    return image;
}

Result<QImage> readImageFile(const QString& path, FileReader& reader)
{
    return reader.read(path, limits::maxImageFileBytes).and_then([&](const QByteArray& bytes) {
        return decodeImage(bytes, path);
    });
}

QStringList getImageFilePatterns()
{
    QStringList patterns{"*.hdr", "*.tga"};
    for (const QByteArray& suffix : QImageReader::supportedImageFormats())
        patterns.append("*." + suffix);
    return patterns;
}

} // namespace lampwork
