#include "core/files/VersionedWriter.h"

#include "core/base/Limits.h"
#include "core/files/FileWriter.h"
#include "core/platform/DirectorySync.h"

#include <QDir>

namespace lampwork {
namespace {

/// The first file that holds neither its base version, its new bytes nor its entry in `acceptedVersions`.
Result<std::optional<FileConflict>> findConflict(std::span<const VersionedWrite> writes,
                                                 const QHash<QString, FileVersion>& acceptedVersions)
{
    FileReader reader;
    for (const VersionedWrite& write : writes) {
        if (!QFileInfo::exists(write.path))
            continue;
        const Result<VersionedFile> file = readVersionedFile(reader, write.path, limits::maxPresetBytes);
        if (!file)
            return std::unexpected(file.error());
        if (file->version != write.baseVersion && file->version != acceptedVersions.value(write.path) &&
            file->bytes != write.bytes)
            return FileConflict{*file, write.baseVersion};
    }
    return std::nullopt;
}

} // namespace

Result<void> writeVersionedFiles(std::span<const VersionedWrite> writes, const ConflictHandler& handleConflict)
{
    QHash<QString, FileVersion> acceptedVersions;
    // Every file is compared again after each conflict, because the handler may wait for the user.
    while (true) {
        const Result<std::optional<FileConflict>> result = findConflict(writes, acceptedVersions);
        if (!result)
            return std::unexpected(result.error());
        const std::optional<FileConflict>& conflict = *result;
        if (!conflict)
            break;
        if (const Result<void> handlerResult = handleConflict(*conflict); !handlerResult)
            return handlerResult;
        acceptedVersions[conflict->diskFile.path] = conflict->diskFile.version;
    }

    std::vector<FileContent> files;
    for (const VersionedWrite& write : writes) {
        if (!write.baseVersion.isEmpty())
            QDir().mkpath(QFileInfo(write.path).path());
        files.push_back({write.path, write.bytes});
    }
    return writeFiles(files).transform([&] {
        // The caller deletes the journal next, so the renames must be durable first.
        for (const FileContent& file : files)
            syncParentDirectory(file.path);
    });
}

} // namespace lampwork
