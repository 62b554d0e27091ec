#pragma once

#include "core/ipc/Response.h"

namespace lampwork::gl {

/// Returns the version, extensions and limits of the current context.
DriverInfo queryDriverInfo();

} // namespace lampwork::gl
