#include "core/workers/renderer/GlFramebuffer.h"

#include <numeric>

namespace lampwork::gl {

Framebuffer::Framebuffer(const std::vector<Surface*>& surfaces) : m_size(surfaces.at(0)->format().size)
{
    for (Surface* surface : surfaces) {
        if (surface->format().format == PixelFormat::Depth)
            m_depthSurface = surface;
        else
            m_colorSurfaces.push_back(surface);
    }
    std::vector<GLenum> drawBuffers(m_colorSurfaces.size());
    std::iota(drawBuffers.begin(), drawBuffers.end(), GL_COLOR_ATTACHMENT0);
    glBindFramebuffer(GL_FRAMEBUFFER, m_handle);
    glDrawBuffers(GLsizei(drawBuffers.size()), drawBuffers.data());
    glReadBuffer(drawBuffers.empty() ? GL_NONE : GL_COLOR_ATTACHMENT0);
}

void Framebuffer::bindForDrawing(const std::optional<Region>& region, int face)
{
    attachFace(GL_DRAW_FRAMEBUFFER, face);
    const Region scissor = region.value_or(Region{.size = m_size});
    glViewport(0, 0, m_size.x, m_size.y);
    glScissor(scissor.origin.x, scissor.origin.y, scissor.size.x, scissor.size.y);
    for (Surface* surface : m_colorSurfaces)
        if (Texture* texture = surface->texture())
            texture->invalidateMipmaps();
}

void Framebuffer::bindForReading(int face)
{
    attachFace(GL_READ_FRAMEBUFFER, face);
}

void Framebuffer::attachFace(GLenum framebufferTarget, int face)
{
    glBindFramebuffer(framebufferTarget, m_handle);
    if (std::exchange(m_attachedFace, face) == face)
        return;
    for (const auto& [location, surface] : std::views::enumerate(m_colorSurfaces))
        surface->attach(framebufferTarget, GLenum(GL_COLOR_ATTACHMENT0 + location), face);
    if (m_depthSurface)
        m_depthSurface->attach(framebufferTarget, GL_DEPTH_STENCIL_ATTACHMENT, face);
}

bool Framebuffer::isComplete() const
{
    return glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void Framebuffer::clearAttachment(const Surface& surface, const glm::vec4& value) const
{
    if (&surface == m_depthSurface) {
        // Driver workaround: zink 22.3 can drop a scissored depth clear, and a reused surface then keeps its old
        // depths.
        static const bool dropsScissoredDepthClear = QByteArrayView(glGetString(GL_RENDERER)).startsWith("zink");
        if (dropsScissoredDepthClear)
            glDisable(GL_SCISSOR_TEST);
        glDepthMask(GL_TRUE);
        glStencilMask(0xff);
        glClearBufferfi(GL_DEPTH_STENCIL, 0, value.r, 0);
        glEnable(GL_SCISSOR_TEST);
        return;
    }
    const auto location = GLint(std::ranges::find(m_colorSurfaces, &surface) - m_colorSurfaces.begin());
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    switch (getPixelFormatInfo(surface.format().format).encoding) {
    case ChannelEncoding::Int: glClearBufferiv(GL_COLOR, location, std::array<GLint, 4>{}.data()); break;
    case ChannelEncoding::Uint: glClearBufferuiv(GL_COLOR, location, std::array<GLuint, 4>{}.data()); break;
    default: glClearBufferfv(GL_COLOR, location, &value.r);
    }
}

} // namespace lampwork::gl
