#pragma once

#include <QString>

#include <span>

namespace lampwork {

/// Returns "C:" or "//server/share" for a normalized absolute path, and an empty string for any other path,
/// such as "C:name" or one in the device namespace.
QString getVolumeName(const QString& path);

/// Whether `path` has only ordinary names, and is on a drive or on the share of one of `allowedPaths`. It accesses
/// no disk or network: even querying a path on another share would send the user's credentials to its server.
bool canQueryPath(const QString& path, std::span<const QString> allowedPaths);

} // namespace lampwork
