#pragma once

#include "core/files/FileReader.h"

namespace lampwork {

/// Identifies a file's content. The default value means that the file has never been read or written.
struct FileVersion {
    QByteArray digest; ///< Hexadecimal.

    /// For a file that was read, but whose version was not recorded. It differs from every computed version.
    static FileVersion makeUnknown() { return {"unknown"}; }

    bool isEmpty() const { return digest.isEmpty(); }
    bool operator==(const FileVersion&) const = default;
};

struct VersionedFile {
    QString path;
    QByteArray bytes;
    FileVersion version;
};

FileVersion computeVersion(const QByteArray& bytes);
Result<VersionedFile> readVersionedFile(FileReader& reader, const QString& path, qint64 maxBytes);

} // namespace lampwork
