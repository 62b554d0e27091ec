#pragma once

#include "core/files/FileVersion.h"

#include <functional>

namespace lampwork {

struct VersionedWrite {
    QString path;
    QByteArray bytes;
    FileVersion baseVersion; ///< The version that `bytes` was derived from; empty for a new file.
};

/// A file whose content on disk is not the version that the local content was derived from.
struct FileConflict {
    VersionedFile diskFile;
    FileVersion baseVersion;
};

/// Returns success to allow replacing `conflict.diskFile`, or the error that aborts the write.
using ConflictHandler = std::function<Result<void>(const FileConflict& conflict)>;

/// Like writeFiles(), but replaces a file only if it holds its base version, the new bytes, or a version that
/// `handleConflict` has accepted. A file that cannot be read is not replaced. A deleted file that has a base
/// version is created again, with its directory.
Result<void> writeVersionedFiles(std::span<const VersionedWrite> writes, const ConflictHandler& handleConflict);

} // namespace lampwork
