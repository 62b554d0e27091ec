#pragma once

#include "core/platform/Gpu.h"

namespace lampwork::gl {

struct GpuPreference {
    QString requiredName;  ///< If not empty, only GPUs whose name contains it are candidates.
    QString preferredName; ///< The GPU with exactly this name is tried first, if it is still present.
    bool prefersSecondary = false;
    bool requiresSoftware = false; ///< Has no effect with a `requiredName`.
};

/// Combines the environment variables with `savedName`, the user's choice in the settings.
GpuPreference readGpuPreference(const QString& savedName);
/// The GPUs that `preference` allows, in the order in which to try them.
std::vector<Gpu> rankGpus(std::vector<Gpu> gpus, const GpuPreference& preference);

} // namespace lampwork::gl
