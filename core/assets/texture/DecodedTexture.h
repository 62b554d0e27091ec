#pragma once

#include "core/assets/texture/ImageSource.h"
#include "core/assets/texture/PixelFormat.h"
#include "core/assets/texture/SamplingOptions.h"
#include "core/files/FileReader.h"

#include <QImage>

#include <glm/glm.hpp>

namespace lampwork {

struct MeshImage;

/// The texture that a sampler type requires.
struct TextureType {
    TextureType(TextureKind textureKind = TextureKind::Texture2D,
                ChannelEncoding channelEncoding = ChannelEncoding::Float)
        : kind(textureKind), encoding(channelEncoding)
    {
    }

    TextureKind kind;
    ChannelEncoding encoding; ///< Float, which includes the normalized formats, Int or Uint.

    bool isInteger() const { return encoding != ChannelEncoding::Float; }
};

/// Each of `images` has the layout of `format`, with its rows in OpenGL's upload order.
struct DecodedTexture {
    PixelFormat format = PixelFormat::Rgba8;
    TextureKind kind = TextureKind::Texture2D;
    std::vector<QImage> images; ///< Ordered by mip level, then by cube map face or layer.
    QImage thumbnail;           ///< Top row first; at most 96 pixels in width and height.
    int layerCount = 1;         ///< Of mip level 0 of a 3D or array texture.

    int countMipLevels() const;
};

/// Reads and decodes `source` as a texture of `type`. Of `sampling`, only `isFlipped` and `isSrgb` are used.
/// A cube map is built from six faces, from a panorama whose center faces -Z, or from a built-in image.
Result<DecodedTexture> loadDecodedTexture(const ImageSource& source, TextureType type,
                                          const SamplingOptions& sampling, FileReader& reader);
/// Loads a model's embedded or external `image` as a 2D texture, or a white texel if `image` is null. The colors
/// are multiplied by `factor` in linear light, and remain sRGB.
Result<DecodedTexture> loadDecodedTexture(const MeshImage* image, const glm::vec4& factor,
                                          const SamplingOptions& sampling, FileReader& reader);

} // namespace lampwork
