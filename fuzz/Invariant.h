#pragma once

#include <QtGlobal>

namespace lampwork {

/// Aborts unless `condition` is true, so that libFuzzer saves the input.
inline void checkInvariant(bool condition, const char* description)
{
    if (!condition)
        qFatal("violated: %s", description);
}

} // namespace lampwork
