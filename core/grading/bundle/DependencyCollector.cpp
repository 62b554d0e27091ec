#include "core/grading/bundle/DependencyCollector.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/glsl/preprocessor/HostConventions.h"
#include "core/glsl/preprocessor/IncludeScanner.h"
#include "core/ipc/ImporterProcess.h"

#include <QDir>

namespace lampwork {
namespace {

DependencyCollector::RootedPath resolveSiblingPath(const DependencyCollector::RootedPath& file,
                                                   const QString& relativePath)
{
    return {file.first, QDir::cleanPath(file.second + "/../" + relativePath)};
}

} // namespace

DependencyCollector::DependencyCollector(const Project& project, const FileScope& fileScope)
    : m_project(project), m_fileScope(fileScope), m_reader(fileScope)
{
    for (const auto& [path, bytes] : project.fileScope.packedFiles.asKeyValueRange())
        if (!isBuiltIn(path)) {
            const auto sourceId = project.findSource(path);
            m_files[getRootedPath(path, project.packedDirectory)] = {
                .originalPath = path,
                .bytes = sourceId ? getShaderBytes(path, project.sources.at(*sourceId).text) : bytes,
                .isReferenced = false};
        }
    if (!project.path.isEmpty() && !isBuiltIn(project.path))
        m_rootDirectories << QFileInfo(project.path).path();
}

DependencyCollector::RootedPath DependencyCollector::getRootedPath(const QString& path, const QString& directory)
{
    const auto containsPath = [&](const QString& root) {
        return (path + '/').startsWith(QDir(root).filePath("x").chopped(1));
    };
    const int rootIndex = int(std::ranges::find_if(m_rootDirectories, containsPath) - m_rootDirectories.begin());
    if (rootIndex == m_rootDirectories.size())
        m_rootDirectories << directory;
    return {rootIndex, QDir::cleanPath("./" + path.mid(m_rootDirectories[rootIndex].size()))};
}

/// The bytes to pack for the shader at `path`, whose current text is `text`: the file's own if decoding lost some.
QByteArray DependencyCollector::getShaderBytes(const QString& path, const QByteArray& text)
{
    if (!text.contains(replacementCharacterUtf8))
        return text;
    QByteArray bytes = m_reader.read(path, limits::maxSourceBytes).value_or(text);
    const TextFile decoded = decodeText(bytes);
    if (!decoded.format.isLossy)
        return text;
    if (decoded.text == text)
        return bytes;
    mergeDiagnostics(
        m_diagnostics,
        std::array{makeWarning({path}, Tr::tr("this shader has unsaved edits and invalid UTF-8 "
                                              "bytes; the packed copy replaces those bytes with U+FFFD"))});
    return text;
}

void DependencyCollector::addShader(const QString& path)
{
    if (const Result<void> added = addShader(path, getRootedPath(path, QFileInfo(path).path()), 0); !added)
        m_diagnostics.push_back(added.error());
}

Result<void> DependencyCollector::addShader(const QString& path, const RootedPath& rootedPath, int depth)
{
    if (const auto existing = m_files.find(rootedPath); existing != m_files.end() && existing->second.isShader)
        return {};
    if (depth > limits::maxIncludeDepth)
        return makeFailure({path},
                           Tr::tr("includes are nested more than %1 levels deep").arg(limits::maxIncludeDepth));
    return m_project.readCurrentText(path, m_reader).transform([&](const QByteArray& text) {
        m_files[rootedPath] = {path, getShaderBytes(path, text), true};
        addIncludes(text, path, QFileInfo(path).path(), rootedPath, depth);
    });
}

void DependencyCollector::addSourceIncludes(const ShaderSource& source, const QString& directory)
{
    if (scanIncludes(source.text).empty())
        return;
    const RootedPath rootedPath = getRootedPath(directory, directory);
    addIncludes(source.text, source.getName(), directory, {rootedPath.first, rootedPath.second + "/inline"}, 0);
}

void DependencyCollector::addIncludes(const QByteArray& text, const QString& name, const QString& directory,
                                      const RootedPath& rootedPath, int depth)
{
    for (const ScannedInclude& include : scanIncludes(text)) {
        if (glsl::findChunkPath(include.path) && !m_reader.fileExists(resolvePath(directory, include.path)))
            continue;
        const Result<void> added =
            QDir::isAbsolutePath(include.path)
                ? makeFailure({}, Tr::tr("an absolute path is not portable; use a relative path"))
                : addShader(resolvePath(directory, include.path), resolveSiblingPath(rootedPath, include.path),
                            depth + 1);
        if (!added)
            m_diagnostics.push_back(
                {include.isConditional && QDir::isRelativePath(include.path) ? Severity::Warning : Severity::Error,
                 {name, include.line},
                 Tr::tr("cannot include '%1': %2").arg(include.path, added.error().message)});
    }
}

Result<void> DependencyCollector::addBinary(const QString& path, const RootedPath& rootedPath)
{
    if (const auto existing = m_files.find(rootedPath); existing != m_files.end()) {
        existing->second.isReferenced = true;
        return {};
    }
    return m_reader.read(path, limits::maxMeshFileBytes).transform([&](const QByteArray& bytes) {
        m_files[rootedPath] = {path, bytes};
    });
}

void DependencyCollector::addImage(const QString& path)
{
    if (const Result<void> added = addBinary(path, getRootedPath(path, QFileInfo(path).path())); !added)
        m_diagnostics.push_back(added.error());
}

void DependencyCollector::addMesh(const QString& path)
{
    const QDir directory = QFileInfo(path).dir();
    const RootedPath rootedPath = getRootedPath(path, directory.path());
    const ImportedModel imported = importInChildProcess(path, m_fileScope, {}).value_or(ImportedModel());
    mergeDiagnostics(m_diagnostics, imported.diagnostics);
    if (!imported.mesh)
        return;
    QStringList dependencyPaths(imported.requestedPaths.begin(), imported.requestedPaths.end());
    dependencyPaths.removeIf([&](const QString& requestedPath) { return !m_reader.fileExists(requestedPath); });
    for (const MeshImage& image : imported.mesh->images)
        if (image.bytes.isEmpty())
            dependencyPaths << image.path;
    for (const QString& file : dependencyPaths << path)
        if (const Result<void> added =
                addBinary(file, resolveSiblingPath(rootedPath, directory.relativeFilePath(file)));
            !added)
            m_diagnostics.push_back(added.error());
}

void DependencyCollector::computeLayout()
{
    QSet<QString> usedNames;
    for (int rootIndex = 0, suffixNumber = 0; rootIndex < m_rootDirectories.size(); ++rootIndex) {
        // Each parent directory that ".." traverses is named "_", because its real name may be the user name.
        qsizetype parentLevelCount = 0;
        for (const auto& [rootedPath, file] : m_files)
            if (rootedPath.first == rootIndex)
                parentLevelCount = std::max(parentLevelCount, rootedPath.second.split('/').count(".."));
        const QString placeholderPath = QString("/_").repeated(parentLevelCount);
        const auto getTopLevelNames = [&] {
            QSet<QString> names;
            for (const auto& [rootedPath, file] : m_files)
                if (rootedPath.first == rootIndex)
                    names << getPackedName(rootedPath).section('/', 0, 0);
            return names;
        };
        m_prefixes << '.' + placeholderPath;
        while (usedNames.intersects(getTopLevelNames()))
            m_prefixes.back() = QString("files-%1").arg(++suffixNumber) + placeholderPath;
        usedNames += getTopLevelNames();
    }
}

QString DependencyCollector::getPackedName(const RootedPath& rootedPath) const
{
    return QDir::cleanPath(m_prefixes.value(rootedPath.first, ".") + '/' + rootedPath.second);
}

} // namespace lampwork
