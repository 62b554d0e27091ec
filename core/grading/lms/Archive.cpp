#include "core/grading/lms/Archive.h"

#include "core/base/Translate.h"
#include "core/platform/FileNames.h"

#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace lampwork {
namespace {

constexpr size_t archiveBlockSize = 1 << 16;

using ArchiveVisitor = std::function<Result<void>(archive& reader, archive_entry& entry, int index)>;

std::unexpected<Diagnostic> makeArchiveFailure(const ArchiveFile& file, archive& reader)
{
    const char* reason = archive_error_string(&reader);
    return makeFailure({file.displayPath}, Tr::tr("cannot read the archive: %1")
                                               .arg(reason ? QString::fromUtf8(reason).trimmed()
                                                           : Tr::tr("it is corrupt or truncated")));
}

Result<void> visitArchive(const ArchiveFile& file, const ArchiveVisitor& visit)
{
    const ScopedUtf8Locale locale;
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    // Not the functions for all formats, which accept plain text and can run external programs.
    for (const auto enable :
         {archive_read_support_format_zip_seekable, archive_read_support_format_7zip,
          archive_read_support_format_rar, archive_read_support_format_rar5, archive_read_support_format_tar,
          archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz})
        enable(reader.get());
    if (archive_read_open_filename(reader.get(), file.location.string().c_str(), archiveBlockSize) != ARCHIVE_OK)
        return makeArchiveFailure(file, *reader);
    for (int index = 0; !file.stopToken.stop_requested(); ++index) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(reader.get(), &entry);
        if (status == ARCHIVE_EOF)
            return {};
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return makeArchiveFailure(file, *reader);
        if (Result<void> visited = visit(*reader, *entry, index); !visited)
            return visited;
    }
    return makeFailure({}, Tr::tr("grading was cancelled"));
}

Result<void> extractEntry(const ArchiveFile& file, archive& reader, const FileEntry& entry)
{
    QFile output(entry.location);
    const auto makeWriteFailure = [&] {
        return makeFailure({file.displayPath},
                           Tr::tr("cannot extract %1: %2").arg(entry.name, output.errorString()));
    };
    if (!output.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return makeWriteFailure();
    QByteArray block(archiveBlockSize, Qt::Uninitialized);
    while (const la_ssize_t byteCount = archive_read_data(&reader, block.data(), block.size())) {
        if (byteCount < 0)
            return makeArchiveFailure(file, reader);
        if (output.pos() + byteCount > entry.size)
            return makeFailure({file.displayPath},
                               Tr::tr("%1 is larger than the archive declares").arg(entry.name));
        if (output.write(block.constData(), byteCount) != byteCount)
            return makeWriteFailure();
    }
    return {};
}

} // namespace

Result<void> ArchiveBudget::consume(const QString& displayPath, qint64 bytes, int entries)
{
    byteCount += std::clamp<qint64>(bytes, 0, maxBytes + 1);
    entryCount += entries;
    if (byteCount > maxBytes)
        return makeFailure(
            {displayPath},
            Tr::tr("the uncompressed size exceeds the limit of %1 MiB").arg(maxBytes / limits::mebibyte));
    if (entryCount > maxEntryCount)
        return makeFailure({displayPath}, Tr::tr("the number of files exceeds the limit of %1").arg(maxEntryCount));
    return {};
}

bool isArchiveName(const QString& name)
{
    static const QRegularExpression suffix(R"((?i)\.(zip|7z|rar|tar|tgz|tar\.(gz|bz2|xz))$)");
    return name.contains(suffix);
}

bool isMetadataName(const QString& name)
{
    static const QRegularExpression hiddenComponent(R"((^|/)(\.(?!\.?/)|__MACOSX/))");
    return name.contains(hiddenComponent);
}

bool isDocumentName(const QString& name)
{
    static const QRegularExpression suffix(
        R"((?i)\.(pdf|docx?|pptx?|xlsx?|hwpx?|od[tps]|rtf|html?|mp4|mov|avi|mkv|webm|exe|dll|pdb)$)");
    return name.contains(suffix);
}

Result<std::vector<FileEntry>> listArchive(const ArchiveFile& file, ArchiveBudget& budget)
{
    std::vector<FileEntry> entries;
    const auto addEntry = [&](archive& reader, archive_entry& header, int index) {
        QStringList components = decodePath(archive_entry_pathname(&header)).replace('\\', '/').split('/');
        components.removeAll("");
        components.removeAll(".");
        FileEntry entry{.name = components.join('/'), .size = archive_entry_size(&header), .archiveIndex = index};
        const bool isListed = archive_entry_filetype(&header) != AE_IFDIR && !isMetadataName(entry.name);
        entry.isUsable = isListed && archive_entry_filetype(&header) == AE_IFREG && !components.isEmpty() &&
                         !archive_entry_hardlink(&header) && !components.contains("..") &&
                         !isDocumentName(entry.name);
        if (isListed)
            entries.push_back(entry);
        // In other formats, skipping an entry decompresses it.
        const bool canSkip = (archive_format(&reader) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
        return budget.consume(file.displayPath, entry.isUsable || !canSkip ? entry.size : 0, 1);
    };
    return visitArchive(file, addEntry).transform([&] { return std::move(entries); });
}

Result<void> extractArchive(const ArchiveFile& file, std::span<const FileEntry> entries)
{
    QHash<int, const FileEntry*> entriesByIndex;
    for (const FileEntry& entry : entries)
        entriesByIndex.insert(entry.archiveIndex, &entry);
    return visitArchive(file, [&](archive& reader, archive_entry& /*header*/, int index) {
        const FileEntry* entry = entriesByIndex.value(index);
        return entry ? extractEntry(file, reader, *entry) : Result<void>();
    });
}

} // namespace lampwork
