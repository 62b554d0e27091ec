#pragma once

#include <QString>

#include <array>
#include <atomic>
#include <memory>
#include <span>
#include <vector>

namespace lampwork {

/// Identifies one content for the lifetime of the process, so that the renderer can use it as a cache key.
using ContentId = quint64;

/// The descriptor with which another process opens a SharedMemory.
struct SharedBlock {
    ContentId id = 0;
    QString handle;
    qint64 size = 0;
    qint64 offset = 0; ///< In the file that `handle` names.
};

/// Memory shared between processes. No file on disk backs it, so nothing remains after a crash.
/// Each system derives a class that owns its handle.
class SharedMemory {
public:
    /// Returns null if the allocation fails.
    static std::shared_ptr<SharedMemory> create(qint64 size);
    /// Concatenates `chunks` into a new block. On Linux it is faster than create() and a copy, which zeroes the
    /// pages first.
    static std::shared_ptr<SharedMemory> createCopy(std::span<const QByteArrayView> chunks);
    template <class T>
    static std::shared_ptr<SharedMemory> createCopy(const std::vector<T>& values)
    {
        const auto bytes = std::as_bytes(std::span(values));
        return createCopy(std::array{QByteArrayView(bytes.data(), std::ssize(bytes))});
    }
    /// Maps `block`, which its owner must still have open. Returns null on failure.
    static std::shared_ptr<SharedMemory> open(const SharedBlock& block);
    /// Like open(), but this process also becomes an owner: block() stays valid after the original owner exits.
    static std::shared_ptr<SharedMemory> adopt(const SharedBlock& block);

    const SharedBlock& block() const { return m_block; }
    uchar* data() const { return m_data; }

protected:
    static ContentId generateContentId()
    {
        static std::atomic<ContentId> lastId = 0;
        return ++lastId;
    }

    SharedBlock m_block;
    uchar* m_data = nullptr;
};

} // namespace lampwork
