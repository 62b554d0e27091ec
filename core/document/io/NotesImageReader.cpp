#include "core/document/io/NotesImageReader.h"

#include "core/base/Limits.h"
#include "core/platform/PathConfinement.h"

#include <QFileInfo>
#include <QTextDocument>
#include <QTextFormat>
#include <QUrl>

namespace lampwork {

QStringList findNotesImageNames(const QString& notes)
{
    if (!notes.contains("!["))
        return {};
    QTextDocument document;
    // Without a window the default font has no size, and Qt prints a warning.
    document.setDefaultFont(QFont(QString(), 10));
    document.setMarkdown(notes, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QStringList names;
    for (const QTextFormat& format : document.allFormats())
        if (const QUrl url(format.toImageFormat().name()); format.isImageFormat() && url.isRelative())
            names << url.path();
    names.removeDuplicates();
    return names;
}

FileReader createNotesReader(const Project& project)
{
    FileScope scope{project.fileScope.packedFiles, std::vector<QString>()};
    if (const QString path = getCanonicalPath(project.path); !path.isEmpty())
        scope.allowedPaths = {QFileInfo(path).path()};
    return FileReader(scope);
}

Result<FileContent> readNotesImage(const Project& project, const QString& name)
{
    const QString packedPath = resolvePath(project.packedDirectory, name);
    const QString path = project.fileScope.packedFiles.contains(packedPath)
                             ? packedPath
                             : resolvePath(QFileInfo(project.path).path(), name);
    return createNotesReader(project).read(path, limits::maxImageFileBytes).transform([&](const QByteArray& bytes) {
        return FileContent{path, bytes};
    });
}

} // namespace lampwork
