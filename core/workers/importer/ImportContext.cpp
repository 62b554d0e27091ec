#include "core/workers/importer/ImportContext.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"

#include <QUrl>

namespace lampwork {

ImportContext::ImportContext(const ImportRequest& request, std::function<void(const ImportProgress&)> onProgress)
    : m_modelPath(request.path), m_reader(request.scope), m_onProgress(std::move(onProgress)),
      m_directories(QFileInfo(request.path).path())
{
}

Result<QByteArray> ImportContext::readFile(const QString& path)
{
    Result<QByteArray> bytes = m_reader.read(path, limits::maxMeshFileBytes);
    if (bytes) {
        m_directories.append(QFileInfo(path).path());
        m_directories.removeDuplicates();
        m_progress.bytesRead += bytes->size();
        m_onProgress(m_progress);
    }
    return bytes;
}

QString ImportContext::resolveReference(const QString& reference)
{
    const QString literalPath = resolvePath(m_directories.front(), reference);
    const QString directory = literalPath.startsWith(m_directories.front()) ? m_directories.front() : QString();
    const QString decodedPath =
        QDir::cleanPath(directory + QUrl::fromPercentEncoding(literalPath.mid(directory.size()).toUtf8()));
    return decodedPath == literalPath || m_reader.fileExists(literalPath) ? literalPath : decodedPath;
}

std::optional<MeshImage> ImportContext::findImage(const QString& reference)
{
    // A file often keeps the path that the image had on its author's machine.
    const QString expectedPath = resolvePath(m_directories.front(), reference);
    const QString name = QFileInfo(expectedPath).fileName();
    for (const QString& candidate :
         {reference, QUrl::fromPercentEncoding(reference.toUtf8()), name, "textures/" + name}) {
        for (const QString& directory : std::as_const(m_directories)) {
            if (const QString path = resolvePath(directory, candidate); m_reader.fileExists(path))
                return MeshImage{path};
        }
    }
    addWarning(Tr::tr("the model's texture %1 is missing").arg(expectedPath));
    return std::nullopt;
}

MeshImage ImportContext::makeEmbeddedImage(int imageIndex, QByteArrayView bytes) const
{
    return {Tr::tr("%1 (image %2)").arg(m_modelPath, QString::number(imageIndex + 1)), bytes.toByteArray()};
}

void ImportContext::setProgress(float fraction)
{
    if (fraction >= m_progress.fraction + 0.01F) {
        m_progress.fraction = fraction;
        m_onProgress(m_progress);
    }
}

void ImportContext::addWarning(const QString& message, int line)
{
    m_warnings.push_back(makeWarning({m_modelPath, line}, message));
}

QString ImportContext::formatReferenceError(const Diagnostic& readError)
{
    return Tr::tr("the model references %1: %2").arg(readError.location.file, readError.message);
}

} // namespace lampwork
