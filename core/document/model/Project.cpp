#include "core/document/model/Project.h"

#include "core/base/Limits.h"
#include "core/platform/PathComparison.h"

#include <QDir>

namespace lampwork {

SourceId Project::addSource(ShaderSource source)
{
    const auto id = SourceId(sources.empty() ? 1 : int(sources.rbegin()->first) + 1);
    sources.emplace(id, std::move(source));
    return id;
}

std::optional<SourceId> Project::findSource(const QString& name) const
{
    for (const auto& [id, source] : sources)
        if (isSamePath(source.getName(), name))
            return id;
    return std::nullopt;
}

Result<SourceId> Project::openSource(const QString& filePath)
{
    if (const auto id = findSource(filePath))
        return *id;
    FileReader reader(fileScope);
    return readVersionedFile(reader, filePath, limits::maxSourceBytes).transform([&](const VersionedFile& file) {
        const TextFile decoded = decodeText(file.bytes);
        return addSource({.path = filePath,
                          .text = decoded.text,
                          .savedText = decoded.text,
                          .format = decoded.format,
                          .isPacked = fileScope.packedFiles.contains(filePath),
                          .baseVersion = file.version});
    });
}

Result<QByteArray> Project::readCurrentText(const QString& filePath, FileReader& reader) const
{
    if (const auto id = findSource(filePath))
        return sources.at(*id).text;
    return readText(reader, filePath, limits::maxSourceBytes).transform([](const TextFile& file) {
        return file.text;
    });
}

QString Project::getIncludeDirectory(const ShaderSource& source) const
{
    if (source.hasOwnFile() || source.isPacked)
        return QFileInfo(source.path).path();
    if (!source.includeDirectory.isEmpty())
        return source.includeDirectory;
    return path.isEmpty() || isBuiltIn(path) ? QDir::currentPath() : QFileInfo(path).path();
}

} // namespace lampwork
