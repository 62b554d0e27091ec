#pragma once

#include "core/base/Diagnostic.h"

namespace lampwork {

struct FileContent {
    QString path;
    QByteArray bytes;
};

/// Replaces each of `files` atomically. No file is replaced until all temporary files are completely written.
Result<void> writeFiles(std::span<const FileContent> files);
Result<void> writeFile(const QString& path, const QByteArray& bytes);

} // namespace lampwork
