#pragma once

#include "core/debugger/DebugSession.h"
#include "core/debugger/storage/BufferContents.h"

namespace lampwork::debugger {

/// The names of the buffers that the draw calls of `plan` use.
QStringList listStorageBlocks(const FramePlan& plan);
/// Reads the buffer called `blockName` as DebugSession::readBuffer() does. Its type is the declaration in that
/// draw, or by default in the job's selected one; if that has none, in the first draw that has one.
Result<std::shared_ptr<const BufferContents>> readBufferContents(DebugSession& session, const QString& blockName,
                                                                 std::optional<int> writerIndex = {});

} // namespace lampwork::debugger
