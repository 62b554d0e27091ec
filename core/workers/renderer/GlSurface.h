#pragma once

#include "core/workers/renderer/GlTexture.h"

namespace lampwork::gl {

/// A color or depth image that can be attached to a Framebuffer. With one sample, it is also a texture.
class Surface {
public:
    explicit Surface(const SurfaceFormat& format);

    const SurfaceFormat& format() const { return m_format; }
    int getFaceCount() const { return m_format.isCube ? cubeFaceCount : 1; }
    /// Returns null for a multisample surface.
    Texture* texture() { return std::get_if<Texture>(&m_storage); }
    /// Attaches `face` to `attachment` of the framebuffer that is bound to `framebufferTarget`.
    void attach(GLenum framebufferTarget, GLenum attachment, int face) const;

    // These three change the framebuffer bindings and the scissor rectangle.
    void clear();
    /// `source` has the same size, format and faces. It is resolved if it has more samples.
    void copyFrom(Surface& source, const std::optional<Region>& region = {});
    /// Reads the first face. Returns true if `format` is ReadFormat::Image and any pixel had an alpha below 1.
    bool readPixels(const Region& region, ReadFormat format, void* destination);

private:
    SurfaceFormat m_format;
    std::variant<std::monostate, Texture, Handle<ObjectKind::Renderbuffer>> m_storage;
    std::unique_ptr<Surface> m_resolveSurface;
};

} // namespace lampwork::gl
