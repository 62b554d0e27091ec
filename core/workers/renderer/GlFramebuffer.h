#pragma once

#include "core/workers/renderer/GlSurface.h"

namespace lampwork::gl {

/// Attaches surfaces of equal size, which must outlive it.
class Framebuffer {
public:
    /// The color surfaces get their locations in order. At most one of `surfaces` has the Depth format.
    /// Changes the framebuffer bindings.
    explicit Framebuffer(const std::vector<Surface*>& surfaces);

    /// Also sets the viewport, and the scissor rectangle to `region` or else to the whole surface.
    void bindForDrawing(const std::optional<Region>& region, int face);
    /// Selects the first color surface.
    void bindForReading(int face);

    // These two require bindForDrawing().
    bool isComplete() const;
    /// The depth is `value.r`. Stencil values and integer colors are set to zero.
    void clearAttachment(const Surface& surface, const glm::vec4& value) const;

private:
    void attachFace(GLenum framebufferTarget, int face);

    Handle<ObjectKind::Framebuffer> m_handle;
    std::vector<Surface*> m_colorSurfaces;
    Surface* m_depthSurface = nullptr;
    glm::ivec2 m_size;
    std::optional<int> m_attachedFace;
};

} // namespace lampwork::gl
