#include "core/workers/renderer/GlFormats.h"

namespace lampwork::gl {

GLenum getInternalFormat(PixelFormat format)
{
    switch (format) {
    case PixelFormat::Rgba8: return GL_RGBA8;
    case PixelFormat::Srgba8: return GL_SRGB8_ALPHA8;
    case PixelFormat::Rgba16: return GL_RGBA16;
    case PixelFormat::RgbaFloat: return GL_RGBA32F;
    case PixelFormat::Rgba16Float: return GL_RGBA16F;
    case PixelFormat::Rg16Float: return GL_RG16F;
    case PixelFormat::Rg32Float: return GL_RG32F;
    case PixelFormat::R16Float: return GL_R16F;
    case PixelFormat::R32Float: return GL_R32F;
    case PixelFormat::Rg8: return GL_RG8;
    case PixelFormat::Rg16: return GL_RG16;
    case PixelFormat::R8: return GL_R8;
    case PixelFormat::R16: return GL_R16;
    case PixelFormat::Rgba8Snorm: return GL_RGBA8_SNORM;
    case PixelFormat::Rgba16Snorm: return GL_RGBA16_SNORM;
    case PixelFormat::Rg8Snorm: return GL_RG8_SNORM;
    case PixelFormat::Rg16Snorm: return GL_RG16_SNORM;
    case PixelFormat::R8Snorm: return GL_R8_SNORM;
    case PixelFormat::R16Snorm: return GL_R16_SNORM;
    case PixelFormat::Rgba8Int: return GL_RGBA8I;
    case PixelFormat::Rgba16Int: return GL_RGBA16I;
    case PixelFormat::Rgba32Int: return GL_RGBA32I;
    case PixelFormat::Rg8Int: return GL_RG8I;
    case PixelFormat::Rg16Int: return GL_RG16I;
    case PixelFormat::Rg32Int: return GL_RG32I;
    case PixelFormat::R8Int: return GL_R8I;
    case PixelFormat::R16Int: return GL_R16I;
    case PixelFormat::R32Int: return GL_R32I;
    case PixelFormat::Rgba8Uint: return GL_RGBA8UI;
    case PixelFormat::Rgba16Uint: return GL_RGBA16UI;
    case PixelFormat::Rgba32Uint: return GL_RGBA32UI;
    case PixelFormat::Rg8Uint: return GL_RG8UI;
    case PixelFormat::Rg16Uint: return GL_RG16UI;
    case PixelFormat::Rg32Uint: return GL_RG32UI;
    case PixelFormat::R8Uint: return GL_R8UI;
    case PixelFormat::R16Uint: return GL_R16UI;
    case PixelFormat::R32Uint: return GL_R32UI;
    case PixelFormat::Rg11B10Float: return GL_R11F_G11F_B10F;
    case PixelFormat::Rgb10A2: return GL_RGB10_A2;
    case PixelFormat::Rgb10A2Uint: return GL_RGB10_A2UI;
    case PixelFormat::Depth: break;
    }
    return GL_DEPTH24_STENCIL8;
}

UploadLayout getUploadLayout(PixelFormat format)
{
    if (format == PixelFormat::Depth)
        return {GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4};
    const PixelFormatInfo& info = getPixelFormatInfo(format);
    if (info.encoding == ChannelEncoding::Float)
        return {GL_RGBA, GL_FLOAT, 16};
    const bool isSigned = info.encoding == ChannelEncoding::Int || info.encoding == ChannelEncoding::Snorm;
    const GLenum channels = info.isInteger() ? GL_RGBA_INTEGER : GL_RGBA;
    if (info.bitsPerChannel <= 8)
        return {channels, GLenum(isSigned ? GL_BYTE : GL_UNSIGNED_BYTE), 4};
    if (info.bitsPerChannel <= 16)
        return {channels, GLenum(isSigned ? GL_SHORT : GL_UNSIGNED_SHORT), 8};
    return {channels, GLenum(isSigned ? GL_INT : GL_UNSIGNED_INT), 16};
}

} // namespace lampwork::gl
