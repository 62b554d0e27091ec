#include "core/workers/renderer/GpuPreference.h"

namespace lampwork::gl {
namespace {

bool isVariableEnabled(const char* name)
{
    return !QByteArrayList{"", "0", "false", "no"}.contains(qgetenv(name).toLower());
}

} // namespace

GpuPreference readGpuPreference(const QString& savedName)
{
    return {.requiredName = qEnvironmentVariable("LAMPWORK_GPU"),
            .preferredName = savedName,
            // A desktop's "launch on the discrete GPU" sets one of these.
            .prefersSecondary = isVariableEnabled("DRI_PRIME") || isVariableEnabled("__NV_PRIME_RENDER_OFFLOAD"),
            .requiresSoftware = isVariableEnabled("LIBGL_ALWAYS_SOFTWARE")};
}

std::vector<Gpu> rankGpus(std::vector<Gpu> gpus, const GpuPreference& preference)
{
    std::erase_if(gpus, [&](const Gpu& gpu) {
        return preference.requiredName.isEmpty() ? preference.requiresSoftware && !gpu.isSoftware
                                                 : !gpu.name.contains(preference.requiredName, Qt::CaseInsensitive);
    });
    std::ranges::stable_sort(gpus, {}, [&](const Gpu& gpu) {
        return std::tuple(gpu.name != preference.preferredName, gpu.isSoftware,
                          gpu.isPrimary == preference.prefersSecondary);
    });
    return gpus;
}

} // namespace lampwork::gl
