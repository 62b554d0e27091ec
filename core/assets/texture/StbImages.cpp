#include "core/assets/texture/StbImages.h"

#include <stb_image.h>

namespace lampwork {
namespace {

/// The input stream for stb. Detects a read past the end, which stb would silently decode as black.
struct StbStream {
    QByteArrayView remainingBytes;
    const char* buffer = nullptr; ///< stb's internal buffer, from the first read. Only it allows short reads.
    bool isTruncated = false;

    static int read(void* self, char* data, int size)
    {
        auto& stream = *static_cast<StbStream*>(self);
        if (!stream.buffer)
            stream.buffer = data;
        if (stream.remainingBytes.size() < (data == stream.buffer ? 1 : size)) {
            // Fill with 0xFF: in a Radiance file zeros are zero-length runs, on which stb never terminates.
            stream.isTruncated = true;
            std::fill_n(data, size, '\xFF');
            return size;
        }
        const auto count = int(std::min<qsizetype>(size, stream.remainingBytes.size()));
        std::copy_n(stream.remainingBytes.data(), count, data);
        skip(self, count);
        return count;
    }
    static void skip(void* self, int count)
    {
        QByteArrayView& remainingBytes = static_cast<StbStream*>(self)->remainingBytes;
        remainingBytes = remainingBytes.sliced(std::clamp<qsizetype>(count, 0, remainingBytes.size()));
    }
    static int isAtEnd(void* self) { return static_cast<StbStream*>(self)->isTruncated ? 1 : 0; }
};

bool isRadiance(const QByteArray& bytes)
{
    return bytes.startsWith("#?RADIANCE\n") || bytes.startsWith("#?RGBE\n");
}

/// TGA has no signature, but few other files begin with a valid TGA header.
bool isTga(const QByteArray& bytes)
{
    constexpr int headerBytes = 18, runLengthBit = 8, paletteType = 1, trueColorType = 2, grayType = 3;
    if (bytes.size() < headerBytes)
        return false;
    const int type = bytes[2] & ~runLengthBit;
    const bool isUnpaletted =
        bytes[1] == 0 && (type == trueColorType || type == grayType) && bytes[3] == 0 && bytes[4] == 0;
    return (isUnpaletted || (bytes[1] == 1 && type == paletteType)) &&
           QByteArray("\x08\x0F\x10\x18\x20").contains(bytes[16]);
}

} // namespace

bool isStbImage(const QByteArray& bytes)
{
    return isRadiance(bytes) || isTga(bytes);
}

QSize readStbImageSize(const QByteArray& bytes)
{
    QSize size;
    const bool isValid = stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()),
                                               int(bytes.size()), &size.rwidth(), &size.rheight(), nullptr) != 0;
    return isValid ? size : QSize();
}

QImage readStbImage(const QByteArray& bytes)
{
    constexpr int maxPixelsPerByte = 64; // Run-length encoding stores up to 128 pixels in two bytes.
    QSize size = readStbImageSize(bytes);
    if (size.isEmpty() || qint64(size.width()) * size.height() > bytes.size() * maxPixelsPerByte)
        return {};

    StbStream stream{bytes};
    const stbi_io_callbacks callbacks{StbStream::read, StbStream::skip, StbStream::isAtEnd};
    const auto callLoader = [&](auto load) -> void* {
        return load(&callbacks, &stream, &size.rwidth(), &size.rheight(), nullptr, STBI_rgb_alpha);
    };
    const bool isHdr = isRadiance(bytes);
    void* texels = isHdr ? callLoader(stbi_loadf_from_callbacks) : callLoader(stbi_load_from_callbacks);
    if (!texels || stream.isTruncated) {
        stbi_image_free(texels);
        return {};
    }
    const QImage::Format format = isHdr ? QImage::Format_RGBA32FPx4 : QImage::Format_RGBA8888;
    return {static_cast<uchar*>(texels), size.width(), size.height(), format, stbi_image_free, texels};
}

} // namespace lampwork
