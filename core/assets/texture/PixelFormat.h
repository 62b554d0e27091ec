#pragma once

#include "core/base/EnumNames.h"

#include <optional>

namespace lampwork {

enum class TextureKind { Texture2D, CubeMap, Texture3D, Texture2DArray, Texture1D, Rectangle };

inline constexpr int cubeFaceCount = 6;
inline constexpr std::array<const char*, cubeFaceCount> cubeFaceNames{"+X", "-X", "+Y", "-Y", "+Z", "-Z"};

/// Every image format of GLSL, and Srgba8 and Depth. Depth also has eight stencil bits.
enum class PixelFormat {
    Rgba8,
    Srgba8,
    Rgba16,
    RgbaFloat,
    Rgba16Float,
    Rg16Float,
    Rg32Float,
    R16Float,
    R32Float,
    Rg8,
    Rg16,
    R8,
    R16,
    Rgba8Snorm,
    Rgba16Snorm,
    Rg8Snorm,
    Rg16Snorm,
    R8Snorm,
    R16Snorm,
    Rgba8Int,
    Rgba16Int,
    Rgba32Int,
    Rg8Int,
    Rg16Int,
    Rg32Int,
    R8Int,
    R16Int,
    R32Int,
    Rgba8Uint,
    Rgba16Uint,
    Rgba32Uint,
    Rg8Uint,
    Rg16Uint,
    Rg32Uint,
    R8Uint,
    R16Uint,
    R32Uint,
    Rg11B10Float,
    Rgb10A2,
    Rgb10A2Uint,
    Depth,
};

enum class ChannelEncoding { Unorm, Snorm, Float, Int, Uint };

struct PixelFormatInfo {
    PixelFormat format;
    const char* key; ///< The spelling in presets, and in the layout qualifier of an image.
    int channelCount;
    ChannelEncoding encoding;
    int bitsPerChannel;

    bool isInteger() const { return encoding == ChannelEncoding::Int || encoding == ChannelEncoding::Uint; }
    /// Returns "i", "u" or "": the prefix of the GLSL sampler and vector types that read this format.
    const char* getTypePrefix() const
    {
        return encoding == ChannelEncoding::Int ? "i" : encoding == ChannelEncoding::Uint ? "u" : "";
    }
};

const PixelFormatInfo& getPixelFormatInfo(PixelFormat format);
std::optional<PixelFormat> findPixelFormat(QByteArrayView key);
/// The titles are the keys.
EnumNames<PixelFormat> getEnumNames(PixelFormat);

} // namespace lampwork
