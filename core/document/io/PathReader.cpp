#include "core/document/io/PathReader.h"

#include "core/base/Translate.h"

#include <QFileInfo>

namespace lampwork {
namespace {

QByteArray readPackedFile(const JsonNode& file)
{
    if (const JsonNode source = file.getChild("source"))
        return source.readMultilineText().toUtf8();
    const JsonNode encoded = file.getChild("base64");
    const auto bytes =
        QByteArray::fromBase64Encoding(encoded.readString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes)
        encoded.reportError(Tr::tr("is corrupt"));
    return *bytes;
}

} // namespace

PathReader::PathReader(const JsonNode& files, Project& project) : m_directory(QFileInfo(project.path).path())
{
    files.forEachEntry([&](const QString& name, const JsonNode& file) {
        if (project.packedDirectory.isEmpty())
            project.packedDirectory = project.path;
        const QString path = resolvePath(project.packedDirectory, name);
        if (!isBuiltIn(name)) {
            if (!path.startsWith(project.packedDirectory + '/'))
                return file.reportError(Tr::tr("must be a relative path that stays within the preset"));
            m_packedDirectory = project.packedDirectory;
        }
        m_packedPaths[name] = path;
        project.fileScope.packedFiles[path] = readPackedFile(file);
    });
}

QString PathReader::readFilePath(const JsonNode& name) const
{
    const QString text = name.readString();
    if (text.isEmpty())
        name.reportError(Tr::tr("must be a file path"));
    return m_packedPaths.value(text, resolvePath(m_directory, text));
}

QStringList PathReader::readFilePaths(const JsonNode& names) const
{
    QStringList paths;
    names.forEachItem([&](const JsonNode& name) { paths << readFilePath(name); });
    return paths;
}

QString PathReader::readDirectoryPath(const JsonNode& name) const
{
    const QString text = name.readString();
    return resolvePath(m_packedDirectory.isEmpty() || text.startsWith("./") ? m_directory : m_packedDirectory,
                       text);
}

QString formatUnreadableFileMessage(const JsonNode& name, const Diagnostic& cause)
{
    return Tr::tr("references %1: %2").arg(name.readString(), cause.message);
}

} // namespace lampwork
