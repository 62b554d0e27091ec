#include "core/workers/renderer/GlContext.h"

#include "core/base/Translate.h"
#include "core/platform/OffscreenContext.h"
#include "core/workers/renderer/DriverQuery.h"
#include "core/workers/renderer/GpuPreference.h"

#include <QDeadlineTimer>
#include <QThread>

#include <epoxy/gl.h>

namespace lampwork::gl {
namespace {

GLenum getResetStatus()
{
    static const bool hasCoreFunction = epoxy_gl_version() >= 45 || epoxy_has_gl_extension("GL_KHR_robustness");
    return hasCoreFunction ? glGetGraphicsResetStatus() : glGetGraphicsResetStatusARB();
}

} // namespace

Result<DriverInfo> createContext(const QString& savedGpuName, CodeOptimization optimization)
{
    if (optimization == CodeOptimization::Off && !qEnvironmentVariableIsSet("GALLIVM_PERF"))
        qputenv("GALLIVM_PERF", "nopt");
    if (const Result<void> loadResult = loadGlLibrary(); !loadResult)
        return std::unexpected(loadResult.error());

    const std::vector<Gpu> gpus = listGpus();
    QStringList gpuNames;
    for (const Gpu& gpu : gpus)
        gpuNames.append(gpu.name);
    gpuNames.removeDuplicates(); // Mesa also lists the GPUs that belong to NVIDIA's driver.

    const GpuPreference preference = readGpuPreference(savedGpuName);
    for (const Gpu& gpu : rankGpus(gpus, preference)) {
        if (createOffscreenContext(gpu)) {
            DriverInfo info = queryDriverInfo();
            info.gpuName = gpu.name;
            info.gpuNames = {gpuNames.begin(), gpuNames.end()};
            return info;
        }
    }
    if (!preference.requiredName.isEmpty() && !gpus.empty())
        return makeFailure({},
                           Tr::tr("LAMPWORK_GPU is \"%1\", which matches no GPU with OpenGL 3.3. The GPUs are: %2")
                               .arg(preference.requiredName, gpuNames.join(", ")));
    if (preference.requiredName.isEmpty() && createDefaultOffscreenContext())
        return queryDriverInfo();
    return makeFailure(
        {}, Tr::tr("no usable OpenGL: no driver provides a core profile of version 3.3 or later. Install "
                   "your graphics driver, or Mesa's software renderer"));
}

std::optional<ContextLost> checkContextLost()
{
    const GLenum status = getResetStatus();
    if (status == GL_NO_ERROR)
        return std::nullopt;
    // The status repeats while the reset lasts, and until then the next renderer could not create its context.
    for (const QDeadlineTimer timeout(2000); getResetStatus() != GL_NO_ERROR && !timeout.hasExpired();)
        QThread::msleep(10);
    return ContextLost{.isGuilty = status == GL_GUILTY_CONTEXT_RESET};
}

} // namespace lampwork::gl
