#pragma once

#include "core/ipc/Request.h"

namespace lampwork {

/// A pool of shared memory blocks for pixel readback. A block is reused when only the pool references it.
class FramePool {
public:
    /// Returns a block of at least `minBytes`, or null if the allocation fails.
    std::shared_ptr<SharedMemory> acquire(qint64 minBytes);

private:
    std::vector<std::shared_ptr<SharedMemory>> m_blocks;
};

/// Wraps `memory`, in ReadFormat::Image, in a QImage without copying. The image shares ownership of `memory`.
QImage wrapInImage(std::shared_ptr<SharedMemory> memory, glm::ivec2 size);

} // namespace lampwork
