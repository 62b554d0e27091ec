#include "core/files/FileReader.h"

#include "core/base/Translate.h"
#include "core/platform/PathConfinement.h"

#include <QDir>
#include <QLocale>

namespace lampwork {

Result<QByteArray> FileReader::read(const QString& path, qint64 maxBytes)
{
    recordPath(path);
    const auto makeSizeFailure = [&](qint64 size) {
        return makeFailure(
            {path}, Tr::tr("the file size %1 exceeds the limit of %2")
                        .arg(QLocale::c().formattedDataSize(size, 1), QLocale::c().formattedDataSize(maxBytes, 0)));
    };
    if (const auto packedFile = m_scope.packedFiles.constFind(path); packedFile != m_scope.packedFiles.cend())
        return packedFile->size() > maxBytes ? Result<QByteArray>(makeSizeFailure(packedFile->size()))
                                             : *packedFile;
    // Report the same error whether or not `path` exists, so that files outside the scope are not disclosed.
    if (!isAllowed(path))
        return makeFailure({path}, Tr::tr("no such file in the submission"));
    const QFileInfo info(path);
    if (!info.exists())
        return makeFailure({path}, Tr::tr("no such file"));
    if (!info.isFile())
        return makeFailure({path}, info.isDir() ? Tr::tr("this is a directory, not a file")
                                                : Tr::tr("this is not a regular file"));
    if (info.size() > maxBytes)
        return makeSizeFailure(info.size());
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return makeFailure({path}, Tr::tr("cannot read the file: %1").arg(file.errorString()));
    return bytes;
}

bool FileReader::fileExists(const QString& path)
{
    recordPath(path);
    return m_scope.packedFiles.contains(path) || (isAllowed(path) && QFileInfo(path).isFile());
}

bool FileReader::isAllowed(const QString& path) const
{
    return !m_scope.allowedPaths || isBuiltIn(path) || isPathAllowed(path, *m_scope.allowedPaths);
}

void FileReader::recordPath(const QString& path)
{
    if (!m_requestedPaths.contains(path))
        m_requestedPaths.append(path);
}

QString resolvePath(const QString& directory, const QString& reference)
{
    return QDir::cleanPath(QDir(directory).absoluteFilePath(QString(reference).replace('\\', '/')));
}

QString getAbsolutePath(const QString& path)
{
    return QDir::cleanPath(QDir::current().absoluteFilePath(path));
}

bool isBuiltIn(const QString& path)
{
    return path.startsWith(":/");
}

} // namespace lampwork
