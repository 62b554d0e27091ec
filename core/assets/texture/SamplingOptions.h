#pragma once

#include <optional>

namespace lampwork {

enum class TextureFilter { Mipmap, Linear, Nearest };
enum class TextureWrap { Repeat, Mirror, Clamp };

/// How a shader samples a texture.
struct SamplingOptions {
    TextureFilter filter = TextureFilter::Mipmap;
    TextureWrap wrap = TextureWrap::Repeat;
    bool isFlipped = false;                  ///< Puts v = 0 at the image's top.
    bool isSrgb = false;                     ///< Decodes texels to linear light.
    std::optional<TextureWrap> verticalWrap; ///< Replaces `wrap` along v. Only a model file sets it.
    /// With TextureFilter::Nearest, reads the nearest mip level instead of level 0. Only the texture viewer sets
    /// it.
    bool selectsMipLevel = false;

    bool operator==(const SamplingOptions&) const = default;
};

} // namespace lampwork
