#include "core/workers/renderer/GlTexture.h"

#include "core/workers/renderer/GlFormats.h"

namespace lampwork::gl {
namespace {

GLenum getTextureTarget(TextureKind kind)
{
    return std::array<GLenum, 6>{GL_TEXTURE_2D,       GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D,
                                 GL_TEXTURE_2D_ARRAY, GL_TEXTURE_1D,       GL_TEXTURE_RECTANGLE}[std::to_underlying(
        kind)];
}

GLint getWrapMode(TextureWrap wrap)
{
    return wrap == TextureWrap::Repeat   ? GL_REPEAT
           : wrap == TextureWrap::Mirror ? GL_MIRRORED_REPEAT
                                         : GL_CLAMP_TO_EDGE;
}

} // namespace

Texture::Texture(const ImageData& image, const uchar* texels)
    : m_target(getTextureTarget(image.kind)), m_format(image.format), m_hasMipmaps(image.mipLevelCount > 1)
{
    const UploadLayout layout = getUploadLayout(image.format);
    const auto internalFormat = GLint(getInternalFormat(image.format));
    const bool isCubeMap = image.kind == TextureKind::CubeMap;
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(m_target, m_handle);
    // With the default filter, a texture without mipmaps is incomplete, and cannot be bound as an image.
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(m_target, filter, GL_NEAREST);
    for (int level = 0; level < image.mipLevelCount; ++level) {
        const glm::ivec2 size = glm::max(image.size >> level, 1);
        const int layerCount =
            m_target == GL_TEXTURE_3D ? std::max(image.layerCount >> level, 1) : image.layerCount;
        for (int face = 0; face < (isCubeMap ? cubeFaceCount : 1); ++face) {
            if (m_target == GL_TEXTURE_3D || m_target == GL_TEXTURE_2D_ARRAY)
                glTexImage3D(m_target, level, internalFormat, size.x, size.y, layerCount, 0, layout.channels,
                             layout.type, texels);
            else if (m_target == GL_TEXTURE_1D)
                glTexImage1D(m_target, level, internalFormat, size.x, 0, layout.channels, layout.type, texels);
            else
                glTexImage2D(isCubeMap ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : m_target, level, internalFormat,
                             size.x, size.y, 0, layout.channels, layout.type, texels);
            if (texels)
                texels += layout.bytesPerTexel * size.x * size.y * layerCount;
        }
    }
    if (m_hasMipmaps)
        glTexParameteri(m_target, GL_TEXTURE_MAX_LEVEL, image.mipLevelCount - 1);
}

Texture::Texture(GLenum target, float depth) : m_target(target), m_format(PixelFormat::Depth), m_hasMipmaps(false)
{
    constexpr GLint format = GL_DEPTH_COMPONENT24;
    std::array<float, 6> texels{};
    texels.fill(depth);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(target, m_handle);
    if (target == GL_TEXTURE_1D)
        glTexImage1D(target, 0, format, 1, 0, GL_DEPTH_COMPONENT, GL_FLOAT, texels.data());
    else if (target == GL_TEXTURE_2D_ARRAY || target == GL_TEXTURE_CUBE_MAP_ARRAY)
        glTexImage3D(target, 0, format, 1, 1, target == GL_TEXTURE_2D_ARRAY ? 1 : 6, 0, GL_DEPTH_COMPONENT,
                     GL_FLOAT, texels.data());
    else if (target == GL_TEXTURE_CUBE_MAP)
        for (GLenum face = 0; face < 6; ++face)
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, format, 1, 1, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                         texels.data());
    else
        glTexImage2D(target, 0, format, 1, 1, 0, GL_DEPTH_COMPONENT, GL_FLOAT, texels.data());
}

void Texture::bind(const SamplerSlot& slot, const SamplingOptions& sampling)
{
    // An integer texture is incomplete with any filter but the nearest.
    const bool isInteger = getPixelFormatInfo(m_format).isInteger();
    const bool usesMipmaps = (sampling.filter == TextureFilter::Mipmap || sampling.selectsMipLevel) &&
                             m_format != PixelFormat::Depth && !isInteger;
    const GLint filter = sampling.filter == TextureFilter::Nearest || isInteger ? GL_NEAREST : GL_LINEAR;
    const GLint mipmapFilter = filter == GL_NEAREST ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
    glActiveTexture(GL_TEXTURE0 + slot.unit);
    glBindTexture(m_target, m_handle);
    if (usesMipmaps && !std::exchange(m_hasMipmaps, true))
        glGenerateMipmap(m_target);

    const GLuint sampler = m_samplers.try_emplace(slot.unit).first->second;
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, usesMipmaps ? mipmapFilter : filter);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, getWrapMode(sampling.wrap));
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, getWrapMode(sampling.verticalWrap.value_or(sampling.wrap)));
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_R, getWrapMode(sampling.wrap));
    glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, slot.shadowTarget ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
    glBindSampler(slot.unit, sampler);
}

void Texture::bindImage(GLuint unit) const
{
    glBindImageTexture(unit, m_handle, 0, m_target == GL_TEXTURE_CUBE_MAP, 0, GL_READ_WRITE,
                       getInternalFormat(m_format));
}

void Texture::attach(GLenum framebufferTarget, GLenum attachment, int face) const
{
    glFramebufferTexture2D(framebufferTarget, attachment,
                           m_target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : m_target,
                           m_handle, 0);
}

} // namespace lampwork::gl
