#include "core/platform/PathConfinement.h"

#include "core/platform/PathComparison.h"

#include <QDir>

namespace lampwork {

QString getCanonicalPath(const QString& path)
{
    return QFileInfo(path).canonicalFilePath();
}

bool isLink(const std::filesystem::path& path)
{
    std::error_code error;
    return std::filesystem::is_symlink(path, error);
}

bool isOrdinaryFileName(const QString& name)
{
    return name != "..";
}

bool isPathAllowed(const QString& path, std::span<const QString> allowedPaths)
{
    const QString canonicalPath = getCanonicalPath(path);
    return !canonicalPath.isEmpty() && std::ranges::any_of(allowedPaths, [&](const QString& allowedPath) {
        const QFileInfo info(QDir::cleanPath(allowedPath));
        return isPathWithin(canonicalPath, QDir(info.dir().canonicalPath()).filePath(info.fileName()));
    });
}

} // namespace lampwork
