#include "core/workers/renderer/DriverQuery.h"

#include <epoxy/gl.h>

namespace lampwork::gl {
namespace {

int queryInteger(GLenum name)
{
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

const char* toCString(const GLubyte* text)
{
    return reinterpret_cast<const char*>(text);
}

} // namespace

DriverInfo queryDriverInfo()
{
    DriverInfo info{
        .renderer = toCString(glGetString(GL_RENDERER)),
        .version = toCString(glGetString(GL_VERSION)),
        .glslVersion = std::min(epoxy_glsl_version(), epoxy_gl_version() * 10),
        .supportsTessellation = epoxy_gl_version() >= 40 || epoxy_has_gl_extension("GL_ARB_tessellation_shader"),
        .maxVertexUniformVectors = queryInteger(GL_MAX_VERTEX_UNIFORM_COMPONENTS) / 4,
        .maxTextureSize = std::min(queryInteger(GL_MAX_TEXTURE_SIZE), queryInteger(GL_MAX_RENDERBUFFER_SIZE)),
        .max3DTextureSize = queryInteger(GL_MAX_3D_TEXTURE_SIZE),
        .maxArrayLayers = queryInteger(GL_MAX_ARRAY_TEXTURE_LAYERS),
        .maxSamples = queryInteger(GL_MAX_SAMPLES),
    };
    // zink on Mesa's software Vulkan driver calls itself "zink (llvmpipe …)".
    info.isSoftware = info.renderer.contains("llvmpipe") || info.renderer.startsWith("softpipe");
    const bool hasRobustness = epoxy_gl_version() >= 45 || epoxy_has_gl_extension("GL_KHR_robustness") ||
                               epoxy_has_gl_extension("GL_ARB_robustness");
    info.detectsReset = hasRobustness && queryInteger(GL_RESET_NOTIFICATION_STRATEGY) == GL_LOSE_CONTEXT_ON_RESET;
    for (int i = 0, extensionCount = queryInteger(GL_NUM_EXTENSIONS); i < extensionCount; ++i)
        info.extensions.emplace_back(toCString(glGetStringi(GL_EXTENSIONS, i)));
    if (info.supportsTessellation) {
        info.maxPatchVertices = queryInteger(GL_MAX_PATCH_VERTICES);
        info.maxTessLevel = queryInteger(GL_MAX_TESS_GEN_LEVEL);
    }
    return info;
}

} // namespace lampwork::gl
