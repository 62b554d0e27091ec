#pragma once

// Links, and the paths that must not be opened for a submission.

#include <QString>

#include <filesystem>
#include <span>

namespace lampwork {

/// Returns the absolute `path` with all links resolved, or an empty string if it does not exist. Unlike
/// QFileInfo::canonicalFilePath(), it also resolves junctions and drive aliases on Windows.
QString getCanonicalPath(const QString& path);

/// Whether `path` itself is a symbolic link or a junction. std::filesystem detects neither on Windows.
bool isLink(const std::filesystem::path& path);

/// Whether the path component `name` can only name a file or directory. On Windows, others name a device, a stream
/// or a shortcut, or are changed when they are opened.
bool isOrdinaryFileName(const QString& name);

/// Whether the normalized absolute `path` exists and, with its links resolved, is or lies below one of
/// `allowedPaths`. The last component of an allowed path is not resolved, so a submitted link cannot extend them.
bool isPathAllowed(const QString& path, std::span<const QString> allowedPaths);

} // namespace lampwork
