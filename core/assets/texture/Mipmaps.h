#pragma once

#include "core/assets/texture/DecodedTexture.h"

namespace lampwork {

/// Adds mip levels to `texture` if it is 2D, 8-bit and power-of-two sized; the driver handles all other textures.
/// A software driver must first compile a shader for mipmap generation, which takes longer than this function.
void generateMipmapsOnCpu(DecodedTexture& texture);

} // namespace lampwork
