#pragma once

#include "core/assets/texture/PixelFormat.h"

#include <epoxy/gl.h>

namespace lampwork::gl {

/// The layout of texels in client memory. A color format always has four channels there.
struct UploadLayout {
    GLenum channels;
    GLenum type;
    qint64 bytesPerTexel;
};

GLenum getInternalFormat(PixelFormat format);
UploadLayout getUploadLayout(PixelFormat format);

} // namespace lampwork::gl
