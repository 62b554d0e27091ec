// Preloaded into the renderer, this replaces some of libepoxy's function pointers so that Mesa's software driver
// acts like a hardware one. It has two GPUs and OpenGL 4.3, returns exactly the requested version, and can report
// resets. The file that MOCK_RESETS names has a letter for each coming glReadPixels: g for a guilty reset, i for an
// innocent.

#define EGL_NO_X11
#include <epoxy/egl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <format>
#include <fstream>
#include <string>
#include <utility>

#include <dlfcn.h>

namespace {

std::array<std::string, 2> gpuNames{"Mock Integrated", "Mock Discrete"}; // A device is a pointer to its name.
const std::string* currentGpu = nullptr;
std::string versionString;
GLenum resetStatus = GL_NO_ERROR;

template <class Function>
Function loadRealFunction(Function /*signature*/, const char* name)
{
    void* getProcAddress = dlsym(dlopen("libEGL.so.1", RTLD_NOW), "eglGetProcAddress");
    return reinterpret_cast<Function>(reinterpret_cast<PFNEGLGETPROCADDRESSPROC>(getProcAddress)(name));
}

#define REAL_FUNCTION(function) loadRealFunction(epoxy_##function, #function)

EGLBoolean queryDevices(EGLint /*capacity*/, EGLDeviceEXT* devices, EGLint* count)
{
    *count = gpuNames.size();
    if (devices)
        std::ranges::transform(gpuNames, devices, [](std::string& name) { return &name; });
    return EGL_TRUE;
}

const char* queryDeviceString(EGLDeviceEXT device, EGLint name)
{
    return name == EGL_EXTENSIONS ? "EGL_EXT_device_query_name" : static_cast<std::string*>(device)->c_str();
}

EGLDisplay getPlatformDisplay(EGLenum /*platform*/, void* device, const EGLint* attributes)
{
    currentGpu = static_cast<std::string*>(device);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    return REAL_FUNCTION(eglGetPlatformDisplayEXT)(EGL_PLATFORM_SURFACELESS_MESA, nullptr, attributes);
}

EGLContext createContext(EGLDisplay display, EGLConfig config, EGLContext shareContext, const EGLint* attributes)
{
    std::pair version(1, 0);
    for (const EGLint* attribute = attributes; *attribute != EGL_NONE; attribute += 2) {
        if (*attribute == EGL_CONTEXT_MAJOR_VERSION)
            version.first = attribute[1];
        if (*attribute == EGL_CONTEXT_MINOR_VERSION)
            version.second = attribute[1];
    }
    versionString = std::format("{}.{}", version.first, version.second);
    return version > std::pair(4, 3) ? EGL_NO_CONTEXT
                                     : REAL_FUNCTION(eglCreateContext)(display, config, shareContext, attributes);
}

const GLubyte* getString(GLenum name)
{
    if (name == GL_VERSION || (name == GL_RENDERER && currentGpu))
        return reinterpret_cast<const GLubyte*>((name == GL_VERSION ? versionString : *currentGpu).c_str());
    return REAL_FUNCTION(glGetString)(name);
}

void readPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels)
{
    const char* path = std::getenv("MOCK_RESETS");
    std::string resets;
    if (path)
        std::ifstream(path) >> resets;
    if (resets.empty()) {
        REAL_FUNCTION(glReadPixels)(x, y, width, height, format, type, pixels);
        return;
    }
    std::ofstream(path) << resets.substr(1);
    resetStatus = resets[0] == 'g' ? GL_GUILTY_CONTEXT_RESET : GL_INNOCENT_CONTEXT_RESET;
}

GLenum getResetStatus()
{
    GLint strategy = 0;
    glGetIntegerv(GL_RESET_NOTIFICATION_STRATEGY, &strategy);
    return strategy == GL_LOSE_CONTEXT_ON_RESET ? std::exchange(resetStatus, GL_NO_ERROR) : GL_NO_ERROR;
}

[[gnu::constructor]] void installMock()
{
    epoxy_eglQueryDevicesEXT = queryDevices;
    epoxy_eglQueryDeviceStringEXT = queryDeviceString;
    epoxy_eglGetPlatformDisplayEXT = getPlatformDisplay;
    epoxy_eglCreateContext = createContext;
    epoxy_glGetString = getString;
    epoxy_glReadPixels = readPixels;
    epoxy_glGetGraphicsResetStatus = getResetStatus;
}

} // namespace
