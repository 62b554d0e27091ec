#pragma once

#include "core/base/Diagnostic.h"
#include "core/platform/Gpu.h"

namespace lampwork::gl {

/// The versions to request, in order; 46 is 4.6.
inline constexpr std::array contextVersions{46, 45, 44, 43, 42, 41, 40, 33};

/// Loads the system's library for creating contexts. Call it before the other OpenGL functions of core/platform.
Result<void> loadGlLibrary();

/// Creates a core-profile context on `gpu`, of the highest available version from 3.3, and makes it current. Shows
/// no window. Returns false if the driver has no such context.
bool createOffscreenContext(const Gpu& gpu);
/// Like createOffscreenContext(), on the device that the driver selects. For drivers that list no GPUs.
bool createDefaultOffscreenContext();

} // namespace lampwork::gl
