#pragma once

#include "core/platform/SharedMemory.h"

namespace lampwork {

/// Allocates many blocks of shared memory per file, because a process can open only a limited number of files.
class SharedMemoryPool {
public:
    /// Concatenates `chunks` into a new block, or returns null if the allocation fails. The block's memory is freed
    /// with the last copy of the result, which may outlive the pool.
    std::shared_ptr<const SharedBlock> createCopy(std::span<const QByteArrayView> chunks);

private:
    std::weak_ptr<SharedMemory> m_currentFile;
    int m_blockCount = 0; ///< Allocated from `m_currentFile`, including freed blocks.
};

} // namespace lampwork
