#include "core/platform/SharedMemoryPool.h"

namespace lampwork {

std::shared_ptr<const SharedBlock> SharedMemoryPool::createCopy(std::span<const QByteArrayView> chunks)
{
    // A process can have millions of handles, so each block is a mapping of its own.
    const std::shared_ptr<SharedMemory> memory = SharedMemory::createCopy(chunks);
    return memory ? std::shared_ptr<const SharedBlock>(memory, &memory->block()) : nullptr;
}

} // namespace lampwork
