#pragma once

#include <QString>

namespace lampwork {

/// Returns a key that is equal for all spellings of the normalized `path` that the file system treats as one. It
/// does not access the disk, so symbolic links are not resolved.
QString getPathKey(const QString& path);

inline bool isSamePath(const QString& first, const QString& second)
{
    return getPathKey(first) == getPathKey(second);
}

/// Whether `path` is `directory` or lies below it.
inline bool isPathWithin(const QString& path, const QString& directory)
{
    return getPathKey(path + '/').startsWith(getPathKey(directory.endsWith('/') ? directory : directory + '/'));
}

} // namespace lampwork
