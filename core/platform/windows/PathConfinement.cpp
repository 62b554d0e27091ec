#include "core/platform/PathConfinement.h"

#include "core/platform/FileNames.h"
#include "core/platform/PathComparison.h"
#include "core/platform/windows/Handle.h"
#include "core/platform/windows/PathSyntax.h"

namespace lampwork {
namespace {

bool isLinkPath(const QString& path)
{
    const Handle file = openFileHandle(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO info{};
    // Other reparse points, such as OneDrive's files, do not refer to another path.
    return file && GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &info, sizeof(info)) &&
           (info.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(info.ReparseTag);
}

/// Like getCanonicalPath(), but if `path` is a link, returns its own location.
QString getCanonicalLocation(const QString& path)
{
    const QFileInfo info(path);
    return isLinkPath(path) ? QDir(getCanonicalPath(info.path())).filePath(info.fileName())
                            : getCanonicalPath(path);
}

} // namespace

QString getCanonicalPath(const QString& path)
{
    const Handle file = path.isEmpty() ? nullptr : openFileHandle(path, 0);
    if (!file)
        return {};
    std::wstring buffer(GetFinalPathNameByHandleW(file.get(), nullptr, 0, VOLUME_NAME_DOS), 0);
    const DWORD length = GetFinalPathNameByHandleW(file.get(), buffer.data(), buffer.size(), VOLUME_NAME_DOS);
    if (length >= buffer.size())
        return {};
    const QString extendedPath = QString::fromWCharArray(buffer.data(), length).replace('\\', '/');
    return extendedPath.startsWith("//?/UNC/") ? '/' + extendedPath.sliced(7) : extendedPath.mid(4);
}

bool isLink(const std::filesystem::path& path)
{
    return isLinkPath(decodeNativePath(path));
}

bool isPathAllowed(const QString& path, std::span<const QString> allowedPaths)
{
    if (!canQueryPath(path, allowedPaths))
        return false;
    QStringList roots;
    for (const QString& allowedPath : allowedPaths)
        roots << getCanonicalLocation(QDir::cleanPath(allowedPath));
    roots.removeAll(QString());
    const auto isWithinRoots = [&](const QString& canonicalPath) {
        return std::ranges::any_of(roots, [&](const QString& root) { return isPathWithin(canonicalPath, root); });
    };
    // A submitted link is not followed even to find its target, which could be on another share.
    QString ancestor = getVolumeName(path);
    for (const QString& name : path.sliced(ancestor.size()).split('/', Qt::SkipEmptyParts)) {
        ancestor += '/' + name;
        if (isLinkPath(ancestor) && isWithinRoots(getCanonicalLocation(ancestor)))
            return false;
    }
    return isWithinRoots(getCanonicalPath(path));
}

} // namespace lampwork
