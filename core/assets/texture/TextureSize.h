#pragma once

// The size of a texture is its width, its height, and its number of layers or cube map faces.

#include "core/assets/texture/PixelFormat.h"

#include <glm/glm.hpp>

#include <bit>

namespace lampwork {

/// Whether `kind` is made of a stack of images.
constexpr bool isLayered(TextureKind kind)
{
    return kind == TextureKind::Texture3D || kind == TextureKind::Texture2DArray;
}

inline glm::ivec3 computeLevelSize(TextureKind kind, glm::ivec3 size, int mipLevel)
{
    return glm::max(size >> glm::ivec3(mipLevel, mipLevel, kind == TextureKind::Texture3D ? mipLevel : 0), 1);
}

/// Returns the length of a complete mip chain.
inline int computeMaxMipLevelCount(TextureKind kind, glm::ivec3 size)
{
    const int maxExtent = std::max({size.x, size.y, kind == TextureKind::Texture3D ? size.z : 1});
    return kind == TextureKind::Rectangle ? 1 : int(std::bit_width(unsigned(maxExtent)));
}

inline QString formatTextureSize(TextureKind kind, glm::ivec3 size)
{
    const QString layerSize = QString("%1 × %2").arg(size.x).arg(size.y);
    return kind == TextureKind::Texture1D   ? QString::number(size.x)
           : kind == TextureKind::Texture3D ? QString("%1 × %2").arg(layerSize).arg(size.z)
           : kind == TextureKind::CubeMap || kind == TextureKind::Texture2DArray
               ? QString("%1 × %2").arg(size.z).arg(layerSize)
               : layerSize;
}

/// Returns "+X" for face 0, and so on.
inline QString getCubeFaceName(int face)
{
    return QString(face % 2 == 0 ? "+" : "−") + QChar('X' + face / 2);
}

} // namespace lampwork
