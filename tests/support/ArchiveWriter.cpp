#include "tests/support/ArchiveWriter.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace lampwork::test {

QByteArray createArchive(const std::vector<ArchiveMember>& members, const char* suffix)
{
    QByteArray bytes;
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, suffix);
    // A ZIP's names are flagged as UTF-8 if the locale or this option is, and legacy archivers set no such flag.
    const QByteArray locale = std::setlocale(LC_CTYPE, nullptr);
    if (std::ranges::any_of(members, [](const ArchiveMember& member) { return !member.name.isValidUtf8(); }))
        std::setlocale(LC_CTYPE, "C");
    else if (QByteArrayView(suffix).endsWith("zip"))
        archive_write_set_options(writer, "hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto appendBytes = [](archive* /*writer*/, void* output, const void* data, size_t size) {
        static_cast<QByteArray*>(output)->append(static_cast<const char*>(data), qsizetype(size));
        return la_ssize_t(size);
    };
    archive_write_open(writer, &bytes, nullptr, appendBytes, nullptr);
    for (const ArchiveMember& member : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_copy_pathname(entry, member.name.constData());
        archive_entry_set_mode(entry, (member.isLink ? AE_IFLNK : AE_IFREG) | 0644);
        if (member.isLink)
            archive_entry_copy_symlink(entry, member.content.constData());
        else
            archive_entry_set_size(entry, member.content.size());
        archive_write_header(writer, entry);
        if (!member.isLink)
            archive_write_data(writer, member.content.constData(), member.content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    std::setlocale(LC_CTYPE, locale.constData());
    return bytes;
}

} // namespace lampwork::test
