#include "core/platform/OffscreenContext.h"

#include "core/base/Translate.h"

#include <QLibrary>

#define EGL_NO_X11
#include <epoxy/egl.h>

namespace lampwork::gl {
namespace {

/// `version` is 46 for 4.6. A robust context reports GPU resets.
EGLContext createCoreContext(EGLDisplay display, int version, bool isRobust)
{
    std::vector<EGLint> attributes{EGL_CONTEXT_MAJOR_VERSION,       version / 10,
                                   EGL_CONTEXT_MINOR_VERSION,       version % 10,
                                   EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT};
    if (isRobust)
        attributes.append_range(std::array{EGL_CONTEXT_FLAGS_KHR, EGL_CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR,
                                           EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR,
                                           EGL_LOSE_CONTEXT_ON_RESET_KHR});
    attributes.push_back(EGL_NONE);
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
}

bool makeContextCurrent(EGLDisplay display)
{
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    // EGL lets a driver return exactly the requested version, and has no query for the highest.
    for (const int version : contextVersions) {
        for (const bool isRobust : {true, false}) {
            EGLContext context = createCoreContext(display, version, isRobust);
            if (context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
                return true;
        }
    }
    return false;
}

} // namespace

Result<void> loadGlLibrary()
{
    // libepoxy aborts if a library or function is missing, so check for each before using it.
    if (!QLibrary("EGL", 1).load())
        return makeFailure({}, Tr::tr("no usable OpenGL: the EGL library is not installed"));
    return {};
}

bool createOffscreenContext(const Gpu& gpu)
{
    return makeContextCurrent(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, gpu.device, nullptr));
}

bool createDefaultOffscreenContext()
{
    return epoxy_extension_in_string(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS),
                                     "EGL_MESA_platform_surfaceless") &&
           makeContextCurrent(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
}

} // namespace lampwork::gl
