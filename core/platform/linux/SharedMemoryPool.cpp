#include "core/platform/SharedMemoryPool.h"

#include "core/platform/linux/MemoryFile.h"

#include <fcntl.h>
#include <unistd.h>

namespace lampwork {

std::shared_ptr<const SharedBlock> SharedMemoryPool::createCopy(std::span<const QByteArrayView> chunks)
{
    constexpr int maxBlocksPerFile = 256;
    std::shared_ptr<SharedMemory> memory = m_currentFile.lock();
    if (!memory || m_blockCount == maxBlocksPerFile) {
        m_currentFile = memory = SharedMemory::create(0);
        m_blockCount = 0;
    }
    if (!memory)
        return nullptr;
    ++m_blockCount;

    // Blocks share no page, so that each can be freed on its own.
    QFile& file = static_cast<MemoryFile&>(*memory).m_file;
    const qint64 pageSize = sysconf(_SC_PAGESIZE);
    const auto roundUpToPage = [&](qint64 size) { return (size + pageSize - 1) / pageSize * pageSize; };
    const qint64 offset = roundUpToPage(file.size());
    const bool isWritten = file.seek(offset) && std::ranges::all_of(chunks, [&](QByteArrayView chunk) {
                               return file.write(chunk.data(), chunk.size()) == chunk.size();
                           });
    const qint64 size = file.pos() - offset;
    std::shared_ptr<const SharedBlock> block(
        new SharedBlock{MemoryFile::generateContentId(), memory->block().handle, size, offset},
        [memory, descriptor = file.handle(), paddedSize = roundUpToPage(size)](const SharedBlock* freedBlock) {
            fallocate(descriptor, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, freedBlock->offset, paddedSize);
            delete freedBlock;
        });
    return isWritten ? block : nullptr;
}

} // namespace lampwork
