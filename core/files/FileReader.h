#pragma once

#include "core/base/Diagnostic.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace lampwork {

/// The files that a FileReader can access. Built-in files are always accessible.
struct FileScope {
    /// In-memory files that take precedence over the disk, keyed by absolute path.
    QHash<QString, QByteArray> packedFiles;
    /// If set, disk access is restricted to these files and directory trees. See isPathAllowed().
    std::optional<std::vector<QString>> allowedPaths;

    bool operator==(const FileScope&) const = default;
};

/// All reads of user files go through this class. It records every requested path, existing or not, so that the
/// paths can be watched.
class FileReader {
public:
    explicit FileReader(FileScope scope = {}) : m_scope(std::move(scope)) {}

    /// Returns the content of `path`. Fails if the file is missing, out of scope, not a regular file, unreadable or
    /// larger than `maxBytes`.
    Result<QByteArray> read(const QString& path, qint64 maxBytes);
    bool fileExists(const QString& path);

    const QStringList& requestedPaths() const { return m_requestedPaths; }

private:
    void recordPath(const QString& path);
    bool isAllowed(const QString& path) const;

    FileScope m_scope;
    QStringList m_requestedPaths;
};

/// Resolves `reference` against `directory` to a normalized absolute path. "\" is treated as a separator.
QString resolvePath(const QString& directory, const QString& reference);

/// Resolves `path` against the working directory to a normalized absolute path.
QString getAbsolutePath(const QString& path);

/// Whether `path` names a read-only resource that is compiled into the executable.
bool isBuiltIn(const QString& path);

} // namespace lampwork
