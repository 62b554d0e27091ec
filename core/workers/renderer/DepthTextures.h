#pragma once

// The textures for shadow samplers, whose result OpenGL defines only for a depth texture.

#include "core/workers/renderer/GlTexture.h"

namespace lampwork::gl {

/// Creates a depth texture from the red channel of mip level 0 of `image`.
Texture createDepthTexture(const ImageData& image, const uchar* texels);

} // namespace lampwork::gl
