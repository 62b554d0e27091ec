#pragma once

#include "core/document/model/Preset.h"

#include <QCborMap>

namespace lampwork {

/// Returns `map` with each of `keys` inserted at its original path, unless its parent no longer exists.
QCborMap insertUnknownKeys(const QCborMap& map, std::span<const UnknownKey> keys);

} // namespace lampwork
