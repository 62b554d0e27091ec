#include "core/platform/OffscreenContext.h"

#include <qt_windows.h>

#include <epoxy/gl.h>
// After gl.h, which defines its types. libepoxy's own wgl.h would abort if a function is missing.
#include <GL/wglext.h>

#include <bit>
#include <future>
#include <thread>

namespace lampwork::gl {
namespace {

/// WGL needs the device context of a window. Returns null on failure.
HDC createHiddenWindow()
{
    std::promise<HDC> promise;
    std::future<HDC> deviceContext = promise.get_future();
    // A window whose thread reads no messages blocks every program that broadcasts one.
    std::thread([result = std::move(promise)]() mutable {
        const WNDCLASSW windowClass{.style = CS_OWNDC,
                                    .lpfnWndProc = DefWindowProcW,
                                    .hInstance = GetModuleHandleW(nullptr),
                                    .lpszClassName = L"LampworkRenderer"};
        RegisterClassW(&windowClass);
        HWND window = CreateWindowExW(0, windowClass.lpszClassName, L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr,
                                      windowClass.hInstance, nullptr);
        result.set_value(window ? GetDC(window) : nullptr);
        for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;)
            DispatchMessageW(&message);
    }).detach();
    return deviceContext.get();
}

bool setPixelFormat(HDC deviceContext)
{
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof(PIXELFORMATDESCRIPTOR),
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
                                       .iPixelType = PFD_TYPE_RGBA,
                                       .cColorBits = 24};
    return SetPixelFormat(deviceContext, ChoosePixelFormat(deviceContext, &format), &format);
}

/// Needs a current context. `version` is 46 for 4.6. A robust context reports GPU resets.
HGLRC createCoreContext(HDC deviceContext, int version, bool isRobust)
{
    const auto createContext =
        std::bit_cast<PFNWGLCREATECONTEXTATTRIBSARBPROC>(wglGetProcAddress("wglCreateContextAttribsARB"));
    std::vector<int> attributes{WGL_CONTEXT_MAJOR_VERSION_ARB, version / 10,
                                WGL_CONTEXT_MINOR_VERSION_ARB, version % 10,
                                WGL_CONTEXT_PROFILE_MASK_ARB,  WGL_CONTEXT_CORE_PROFILE_BIT_ARB};
    if (isRobust)
        attributes.append_range(std::array{WGL_CONTEXT_FLAGS_ARB, WGL_CONTEXT_ROBUST_ACCESS_BIT_ARB,
                                           WGL_CONTEXT_RESET_NOTIFICATION_STRATEGY_ARB,
                                           WGL_LOSE_CONTEXT_ON_RESET_ARB});
    attributes.push_back(0);
    return createContext ? createContext(deviceContext, nullptr, attributes.data()) : nullptr;
}

} // namespace

Result<void> loadGlLibrary()
{
    return {}; // opengl32.dll is part of Windows.
}

bool createOffscreenContext(const Gpu& /*gpu*/)
{
    return createDefaultOffscreenContext();
}

bool createDefaultOffscreenContext()
{
    HDC deviceContext = createHiddenWindow();
    HGLRC legacyContext =
        deviceContext && setPixelFormat(deviceContext) ? wglCreateContext(deviceContext) : nullptr;
    const auto legacyContextGuard = qScopeGuard([&] { wglDeleteContext(legacyContext); });
    // WGL lets a driver return exactly the requested version, and has no query for the highest.
    for (const int version : contextVersions) {
        for (const bool isRobust : {true, false}) {
            if (!legacyContext || !wglMakeCurrent(deviceContext, legacyContext))
                return false;
            HGLRC context = createCoreContext(deviceContext, version, isRobust);
            if (context && wglMakeCurrent(deviceContext, context))
                return true;
        }
    }
    return false;
}

} // namespace lampwork::gl
