#pragma once

#include "core/ipc/Request.h"
#include "core/workers/renderer/GlHandle.h"
#include "core/workers/renderer/GlTypes.h"

#include <map>

namespace lampwork::gl {

/// The texture unit and type of an active sampler uniform.
struct SamplerSlot : SamplerType {
    GLuint unit = 0;
};

class Texture {
public:
    /// `texels` may be null, for a render target.
    Texture(const ImageData& image, const uchar* texels);
    /// A depth texture for any `target` of a shadow sampler, with one texel of `depth` in each face.
    Texture(GLenum target, float depth);

    void bind(const SamplerSlot& slot, const SamplingOptions& sampling);
    /// Binds mip level 0, with all cube faces, for image loads and stores.
    void bindImage(GLuint unit) const;
    /// Attaches the texture, or `face` of a cube map, to `attachment` of the framebuffer at `framebufferTarget`.
    void attach(GLenum framebufferTarget, GLenum attachment, int face) const;
    void invalidateMipmaps() { m_hasMipmaps = false; }

private:
    Handle<ObjectKind::Texture> m_handle;
    /// One sampler object per texture unit, because two uniforms can sample one texture with different parameters.
    std::map<GLuint, Handle<ObjectKind::Sampler>> m_samplers;
    GLenum m_target;
    PixelFormat m_format;
    bool m_hasMipmaps;
};

} // namespace lampwork::gl
