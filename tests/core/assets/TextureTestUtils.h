#pragma once

#include "core/assets/texture/DecodedTexture.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

#include <QBuffer>

namespace lampwork::test {

inline QByteArray encodeTestImage(const QImage& image, const char* format = "png")
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

inline QImage createSolidImage(int width, int height, const QColor& color)
{
    QImage image(width, height, QImage::Format_RGB32);
    image.fill(color);
    return image;
}

inline Result<DecodedTexture> loadTestTexture(const ImageSource& source, TextureType type = {},
                                              const SamplingOptions& sampling = {})
{
    FileReader reader;
    return loadDecodedTexture(source, type, sampling, reader);
}

/// Returns the formatted error of `texture`, or an empty string on success.
inline QString getErrorMessage(const Result<DecodedTexture>& texture)
{
    return texture ? QString() : texture.error().toString();
}

inline glm::vec4 getFloatTexel(const QImage& image, int x, int y)
{
    return reinterpret_cast<const glm::vec4*>(image.constScanLine(y))[x];
}

} // namespace lampwork::test
