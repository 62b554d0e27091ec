// EGL's devices, and their description in sysfs.

#include "core/platform/Gpu.h"

#include <QFileInfo>

#define EGL_NO_X11
#include <epoxy/egl.h>

namespace lampwork::gl {
namespace {

constexpr EGLint rendererNameQuery = 0x335F; // EGL_RENDERER_EXT, which libepoxy does not define.

Gpu describeGpu(EGLDeviceEXT device)
{
    const char* extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
    const auto queryString = [&](const char* extension, EGLint name) {
        return QString(epoxy_extension_in_string(extensions, extension) ? eglQueryDeviceStringEXT(device, name)
                                                                        : "");
    };
    if (epoxy_extension_in_string(extensions, "EGL_MESA_device_software"))
        return {.name = "software", .isSoftware = true, .device = device};

    // The kernel's description comes first, because Mesa loads a device's driver to answer for its name.
    const QString card = QFileInfo(queryString("EGL_EXT_device_drm", EGL_DRM_DEVICE_FILE_EXT)).fileName();
    const QDir directory("/sys/class/drm/" + card + "/device");
    if (card.isEmpty() || !directory.exists()) {
        const QString name = queryString("EGL_EXT_device_query_name", rendererNameQuery);
        return {.name = name.isEmpty() ? "unnamed" : name, .device = device};
    }
    const auto getLinkName = [](const QString& path) {
        return QFileInfo(QFileInfo(path).canonicalFilePath()).fileName();
    };
    QFile bootVga(directory.filePath("boot_vga"));
    return {.name = getLinkName(directory.filePath("driver")) + ' ' + getLinkName(directory.path()),
            .isPrimary = bootVga.open(QIODevice::ReadOnly) && bootVga.read(1) == "1",
            .device = device};
}

} // namespace

std::vector<Gpu> listGpus()
{
    EGLint count = 0;
    if (!epoxy_extension_in_string(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), "EGL_EXT_platform_device") ||
        !eglQueryDevicesEXT(0, nullptr, &count) || count == 0)
        return {};
    std::vector<EGLDeviceEXT> devices(count);
    eglQueryDevicesEXT(count, devices.data(), &count);
    return devices | std::views::take(count) | std::views::transform(describeGpu) | std::ranges::to<std::vector>();
}

} // namespace lampwork::gl
