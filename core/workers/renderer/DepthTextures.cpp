#include "core/workers/renderer/DepthTextures.h"

namespace lampwork::gl {
namespace {

/// Returns a value from 0 to 1.
double readRedChannel(const uchar* texels, PixelFormat format, size_t index)
{
    if (format == PixelFormat::Rgba16)
        return reinterpret_cast<const quint16*>(texels)[index * 4] / 65535.0;
    if (format != PixelFormat::RgbaFloat)
        return texels[index * 4] / 255.0;
    const float red = reinterpret_cast<const float*>(texels)[index * 4];
    return red > 0 ? std::min(red, 1.0F) : 0;
}

} // namespace

Texture createDepthTexture(const ImageData& image, const uchar* texels)
{
    std::vector<quint32> depths(size_t(image.size.x) * image.size.y * image.getSize().z);
    for (size_t index = 0; index < depths.size(); ++index)
        depths[index] = quint32(readRedChannel(texels, image.format, index) * UINT_MAX);
    return {{.size = image.size, .format = PixelFormat::Depth, .kind = image.kind, .layerCount = image.layerCount},
            reinterpret_cast<const uchar*>(depths.data())};
}

} // namespace lampwork::gl
