#include "core/engine/cache/FramePool.h"

namespace lampwork {

std::shared_ptr<SharedMemory> FramePool::acquire(qint64 minBytes)
{
    constexpr size_t maxBlockCount = 6;
    const auto isFree = [](const std::shared_ptr<SharedMemory>& block) { return block.use_count() == 1; };
    for (const auto& block : m_blocks)
        if (isFree(block) && block->block().size >= minBytes && block->block().size <= 2 * minBytes)
            return block;
    if (m_blocks.size() >= maxBlockCount)
        m_blocks.erase(m_blocks.begin());
    auto block = SharedMemory::create(minBytes);
    if (block)
        m_blocks.push_back(block);
    return block;
}

QImage wrapInImage(std::shared_ptr<SharedMemory> memory, glm::ivec2 size)
{
    using MemoryOwner = std::shared_ptr<SharedMemory>;
    const uchar* pixels = memory->data();
    return {pixels,
            size.x,
            size.y,
            QImage::Format_RGB32,
            [](void* owner) { delete static_cast<MemoryOwner*>(owner); },
            new MemoryOwner(std::move(memory))};
}

} // namespace lampwork
