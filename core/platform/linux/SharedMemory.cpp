#include "core/platform/SharedMemory.h"

#include "core/platform/linux/MemoryFile.h"

#include <sys/mman.h>
#include <unistd.h>

namespace lampwork {

std::shared_ptr<SharedMemory> SharedMemory::create(qint64 size)
{
    auto memory = std::make_shared<MemoryFile>();
    if (!memory->createAnonymousFile() || !memory->m_file.resize(std::max<qint64>(size, 1)))
        return nullptr;
    memory->takeOwnership(size);
    return memory->map() ? memory : nullptr;
}

std::shared_ptr<SharedMemory> SharedMemory::createCopy(std::span<const QByteArrayView> chunks)
{
    if (std::ranges::all_of(chunks, &QByteArrayView::isEmpty))
        return create(0);
    auto memory = std::make_shared<MemoryFile>();
    const auto appendChunk = [&](QByteArrayView chunk) {
        return chunk.isEmpty() || memory->m_file.write(chunk.data(), chunk.size()) == chunk.size();
    };
    if (!memory->createAnonymousFile() || !std::ranges::all_of(chunks, appendChunk))
        return nullptr;
    memory->takeOwnership(memory->m_file.size());
    return memory->map() ? memory : nullptr;
}

std::shared_ptr<SharedMemory> SharedMemory::open(const SharedBlock& block)
{
    auto memory = std::make_shared<MemoryFile>();
    memory->m_block = block;
    memory->m_file.setFileName(block.handle);
    return memory->m_file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) && memory->map() ? memory : nullptr;
}

std::shared_ptr<SharedMemory> SharedMemory::adopt(const SharedBlock& block)
{
    auto memory = std::static_pointer_cast<MemoryFile>(open(block));
    if (memory)
        memory->takeOwnership(block.size);
    return memory;
}

bool MemoryFile::createAnonymousFile()
{
    const int descriptor = memfd_create("lampwork", MFD_CLOEXEC);
    return descriptor >= 0 &&
           m_file.open(descriptor, QIODevice::ReadWrite | QIODevice::Unbuffered, QFileDevice::AutoCloseHandle);
}

void MemoryFile::takeOwnership(qint64 size)
{
    m_block = {generateContentId(), QString("/proc/%1/fd/%2").arg(getpid()).arg(m_file.handle()), size,
               m_block.offset};
}

bool MemoryFile::map()
{
    if (m_file.size() >= m_block.offset + m_block.size)
        m_data = m_file.map(m_block.offset, std::max<qint64>(m_block.size, 1));
    return m_data != nullptr;
}

} // namespace lampwork
