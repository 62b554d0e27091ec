#pragma once

#include "core/platform/SharedMemory.h"

#include <QFile>

namespace lampwork {

/// Shared memory in an anonymous file, which other processes open through /proc.
class MemoryFile : public SharedMemory {
    friend class SharedMemory;
    friend class SharedMemoryPool;

    bool createAnonymousFile();
    /// Gives the open file a new id and a handle that belongs to this process.
    void takeOwnership(qint64 size);
    bool map();

    QFile m_file;
};

} // namespace lampwork
