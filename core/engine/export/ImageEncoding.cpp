#include "core/engine/export/ImageEncoding.h"

#include <QBuffer>

#include <tinyexr.h>

namespace lampwork {
namespace {

QByteArray encodeWithQt(const QImage& image, const char* formatName, int quality)
{
    QBuffer buffer;
    return image.save(&buffer, formatName, quality) ? buffer.data() : QByteArray();
}

/// Returns one component of every pixel, top row first.
std::vector<float> extractPlane(const FloatImage& image, int componentIndex)
{
    std::vector<float> plane;
    plane.reserve(image.getPixels().size());
    for (int y = image.size.y - 1; y >= 0; --y)
        for (const glm::vec4& pixel : image.getPixels().subspan(size_t(y) * image.size.x, image.size.x))
            plane.push_back(pixel[componentIndex]);
    return plane;
}

} // namespace

QByteArray encodePng(const QImage& image)
{
    // zlib's fastest level: 25% of the default level's time, for a file about 20% larger.
    return encodeWithQt(image, "PNG", 85);
}

QByteArray encodeJpeg(const QImage& image)
{
    return encodeWithQt(image, "JPEG", 95);
}

QByteArray encodeExr(const FloatImage& image)
try {
    constexpr int channelCount = 4;
    std::array<EXRChannelInfo, channelCount> channels{};
    std::array<std::vector<float>, channelCount> planes;
    std::array<unsigned char*, channelCount> planePointers{};
    std::array<int, channelCount> pixelTypes{};
    pixelTypes.fill(TINYEXR_PIXELTYPE_FLOAT);
    for (int i = 0; i < channelCount; ++i) {
        channels[i].name[0] = "ABGR"[i]; // The format requires alphabetical order.
        planes[i] = extractPlane(image, channelCount - 1 - i);
        planePointers[i] = reinterpret_cast<unsigned char*>(planes[i].data());
    }
    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = channelCount;
    header.channels = channels.data();
    header.pixel_types = header.requested_pixel_types = pixelTypes.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    EXRImage exrImage;
    InitEXRImage(&exrImage);
    exrImage.num_channels = channelCount;
    exrImage.images = planePointers.data();
    exrImage.width = image.size.x;
    exrImage.height = image.size.y;

    unsigned char* bytes = nullptr;
    const size_t byteCount = SaveEXRImageToMemory(&exrImage, &header, &bytes, nullptr);
    const auto freeGuard = qScopeGuard([&] { std::free(bytes); });
    return {reinterpret_cast<const char*>(bytes), qsizetype(byteCount)};
} catch (const std::bad_alloc&) {
    return {};
}

} // namespace lampwork
