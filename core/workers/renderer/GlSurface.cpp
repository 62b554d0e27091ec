#include "core/workers/renderer/GlSurface.h"

#include "core/workers/renderer/GlFormats.h"
#include "core/workers/renderer/GlFramebuffer.h"

namespace lampwork::gl {
namespace {

/// Flips `pixels` vertically and sets every alpha to 255. Returns true if any alpha was below 255.
bool flipAndMakeOpaque(quint32* pixels, glm::ivec2 size)
{
    constexpr quint32 alphaMask = 0xff000000;
    quint32 commonAlphaBits = alphaMask;
    for (int row = 0; row < (size.y + 1) / 2; ++row) {
        quint32* upperRow = pixels + qsizetype(row) * size.x;
        quint32* lowerRow = pixels + qsizetype(size.y - 1 - row) * size.x;
        for (int x = 0; x < size.x; ++x) {
            commonAlphaBits &= upperRow[x] & lowerRow[x];
            upperRow[x] = std::exchange(lowerRow[x], upperRow[x] | alphaMask) | alphaMask;
        }
    }
    return commonAlphaBits != alphaMask;
}

} // namespace

Surface::Surface(const SurfaceFormat& format) : m_format(format)
{
    if (format.sampleCount > 1) {
        glBindRenderbuffer(GL_RENDERBUFFER, m_storage.emplace<Handle<ObjectKind::Renderbuffer>>());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, format.sampleCount, getInternalFormat(format.format),
                                         format.size.x, format.size.y);
    } else {
        const TextureKind kind = format.isCube ? TextureKind::CubeMap : TextureKind::Texture2D;
        m_storage.emplace<Texture>(ImageData{.size = format.size, .format = format.format, .kind = kind}, nullptr);
    }
}

void Surface::attach(GLenum framebufferTarget, GLenum attachment, int face) const
{
    if (const auto* singleSampleTexture = std::get_if<Texture>(&m_storage))
        singleSampleTexture->attach(framebufferTarget, attachment, face);
    else
        glFramebufferRenderbuffer(framebufferTarget, attachment, GL_RENDERBUFFER,
                                  std::get<Handle<ObjectKind::Renderbuffer>>(m_storage));
}

void Surface::clear()
{
    Framebuffer framebuffer({this});
    for (int face = 0; face < getFaceCount(); ++face) {
        framebuffer.bindForDrawing({}, face);
        framebuffer.clearAttachment(*this, glm::vec4(0));
    }
}

void Surface::copyFrom(Surface& source, const std::optional<Region>& region)
{
    Framebuffer sourceFramebuffer({&source});
    Framebuffer framebuffer({this});
    const glm::ivec2 size = m_format.size;
    const GLbitfield bufferMask =
        m_format.format == PixelFormat::Depth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : GL_COLOR_BUFFER_BIT;
    for (int face = 0; face < getFaceCount(); ++face) {
        sourceFramebuffer.bindForReading(face);
        framebuffer.bindForDrawing(region, face);
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, bufferMask, GL_NEAREST);
    }
}

bool Surface::readPixels(const Region& region, ReadFormat format, void* destination)
{
    if (m_format.sampleCount > 1) {
        if (!m_resolveSurface)
            m_resolveSurface = std::make_unique<Surface>(SurfaceFormat{m_format.size, m_format.format});
        m_resolveSurface->copyFrom(*this, region);
        return m_resolveSurface->readPixels(region, format, destination);
    }
    Framebuffer framebuffer({this});
    framebuffer.bindForReading(0);
    const bool isImage = format == ReadFormat::Image;
    const ChannelEncoding encoding = getPixelFormatInfo(m_format.format).encoding;
    const UploadLayout layout = isImage
                                    ? UploadLayout{GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV}
                                    : getUploadLayout(encoding == ChannelEncoding::Int    ? PixelFormat::Rgba32Int
                                                      : encoding == ChannelEncoding::Uint ? PixelFormat::Rgba32Uint
                                                                                          : PixelFormat::RgbaFloat);
    glReadPixels(region.origin.x, region.origin.y, region.size.x, region.size.y, layout.channels, layout.type,
                 destination);
    return isImage && flipAndMakeOpaque(static_cast<quint32*>(destination), region.size);
}

} // namespace lampwork::gl
