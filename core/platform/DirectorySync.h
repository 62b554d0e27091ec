#pragma once

#include <QString>

namespace lampwork {

/// Flushes the parent directory of `path` to disk, so that a preceding rename survives a power failure.
void syncParentDirectory(const QString& path);

} // namespace lampwork
