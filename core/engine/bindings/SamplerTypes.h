#pragma once

#include "core/assets/texture/DecodedTexture.h"
#include "core/glsl/semantic/Type.h"

namespace lampwork {

/// Returns the texture that a sampler or image of `type` accesses, or nullopt if nothing can be bound to `type`.
std::optional<TextureType> findTextureType(const glsl::Type& type);
/// Returns the name of the sampler type that reads `kind` and `format` without a depth comparison.
QByteArray getSamplerTypeName(TextureKind kind, PixelFormat format);

} // namespace lampwork
