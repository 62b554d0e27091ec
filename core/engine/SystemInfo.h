#pragma once

#include "core/ipc/Response.h"

namespace lampwork {

/// Returns versions, the renderer and its limits as untranslated text for a bug report. `driver` may be null.
QString formatSystemInfo(const DriverInfo* driver);

} // namespace lampwork
