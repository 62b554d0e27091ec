// File mappings that the paging file backs. A block's handle is the name of its mapping, which exists while any
// process has it open.

#include "core/platform/SharedMemory.h"

#include "core/platform/windows/Handle.h"

#include <QUuid>

namespace lampwork {
namespace {

class FileMapping : public SharedMemory {
public:
    /// Returns null if `mapping` is null or smaller than `block`.
    static std::shared_ptr<FileMapping> map(HANDLE mapping, const SharedBlock& block)
    {
        auto memory = std::make_shared<FileMapping>();
        memory->m_mapping.reset(mapping);
        memory->m_block = block;
        if (mapping)
            memory->m_data =
                static_cast<uchar*>(MapViewOfFile(mapping, FILE_MAP_WRITE, DWORD(block.offset >> 32),
                                                  DWORD(block.offset), std::max<qint64>(block.size, 1)));
        return memory->m_data ? memory : nullptr;
    }

    ~FileMapping()
    {
        if (m_data)
            UnmapViewOfFile(m_data);
    }

private:
    Handle m_mapping;
};

} // namespace

std::shared_ptr<SharedMemory> SharedMemory::create(qint64 size)
{
    // Not derived from the process id, which can be reused while an adopted mapping still exists.
    const QString name = "Local\\lampwork-" + QUuid::createUuid().toString(QUuid::Id128);
    const qint64 byteCount = std::max<qint64>(size, 1);
    return FileMapping::map(CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE,
                                               DWORD(byteCount >> 32), DWORD(byteCount), qUtf16Printable(name)),
                            {generateContentId(), name, size});
}

std::shared_ptr<SharedMemory> SharedMemory::createCopy(std::span<const QByteArrayView> chunks)
{
    auto memory =
        create(std::ranges::fold_left(chunks | std::views::transform(&QByteArrayView::size), 0LL, std::plus()));
    if (!memory)
        return nullptr;
    char* destination = reinterpret_cast<char*>(memory->data());
    for (const QByteArrayView chunk : chunks)
        destination = std::ranges::copy(chunk, destination).out;
    return memory;
}

std::shared_ptr<SharedMemory> SharedMemory::open(const SharedBlock& block)
{
    return FileMapping::map(OpenFileMappingW(FILE_MAP_WRITE, FALSE, qUtf16Printable(block.handle)), block);
}

std::shared_ptr<SharedMemory> SharedMemory::adopt(const SharedBlock& block)
{
    return open({generateContentId(), block.handle, block.size, block.offset});
}

} // namespace lampwork
