#pragma once

#include "core/ipc/Response.h"

#include <epoxy/gl.h>

namespace lampwork::gl {

/// The block that LoopTruncationFlag binds.
inline constexpr auto loopTruncationBlockName = "lw_LoopTruncation";

bool supportsStorageBlocks();

/// Returns the layouts of the storage blocks of the linked `program`, except for loopTruncationBlockName. Sets each
/// block's binding point to its index in the result, whatever the shader's `binding` qualifiers say.
std::vector<StorageLayout> assignStorageBindings(GLuint program);

} // namespace lampwork::gl
