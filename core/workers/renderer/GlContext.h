#pragma once

#include "core/base/Diagnostic.h"
#include "core/ipc/Response.h"

namespace lampwork::gl {

/// Creates a core-profile context of the highest available version, at least 3.3, and makes it current. Needs no
/// display. `savedGpuName` is the GPU selected in the settings, and may be empty.
Result<DriverInfo> createContext(const QString& savedGpuName, CodeOptimization optimization);

/// Whether a GPU reset has destroyed the context; if so, waits until the reset is complete. Requires
/// DriverInfo::detectsReset.
std::optional<ContextLost> checkContextLost();

} // namespace lampwork::gl
