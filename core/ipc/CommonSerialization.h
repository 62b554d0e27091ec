#pragma once

// Serialization of the types that both the renderer's and the importer's messages contain.

#include "core/assets/texture/SamplingOptions.h"
#include "core/base/Serialization.h"
#include "core/platform/SharedMemory.h"

namespace lampwork {

LAMPWORK_SERIALIZE(SharedBlock, id, handle, size, offset)
LAMPWORK_SERIALIZE(SamplingOptions, filter, wrap, flip, srgb, verticalWrap, selectsMipLevel)

} // namespace lampwork
