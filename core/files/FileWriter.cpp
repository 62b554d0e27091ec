#include "core/files/FileWriter.h"

#include "core/base/Translate.h"

#include <QSaveFile>

#include <deque>

namespace lampwork {

Result<void> writeFiles(std::span<const FileContent> files)
{
    const auto makeWriteFailure = [](const QSaveFile& file) {
        return makeFailure({file.fileName()}, Tr::tr("cannot write the file: %1").arg(file.errorString()));
    };
    std::deque<QSaveFile> pendingFiles;
    for (const FileContent& content : files) {
        QSaveFile& file = pendingFiles.emplace_back(content.path);
        // Flush explicitly, because QSaveFile::commit() ignores a failure of its own flush.
        if (!file.open(QIODevice::WriteOnly) || file.write(content.bytes) != content.bytes.size() || !file.flush())
            return makeWriteFailure(file);
    }
    for (QSaveFile& file : pendingFiles)
        if (!file.commit())
            return makeWriteFailure(file);
    return {};
}

Result<void> writeFile(const QString& path, const QByteArray& bytes)
{
    return writeFiles(std::array{FileContent{path, bytes}});
}

} // namespace lampwork
