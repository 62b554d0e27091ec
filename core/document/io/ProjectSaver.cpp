#include "core/document/io/ProjectSaver.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/io/NotesImageReader.h"
#include "core/document/io/PresetFile.h"
#include "core/platform/PathComparison.h"

#include <QFileInfo>

namespace lampwork {
namespace {

/// Makes inline the stage sources that cannot or must not be written to their original files.
void inlineStageSources(Project& savedProject, const Project& project)
{
    const bool isCopy = savedProject.path != project.path;
    const QString newDirectory = QFileInfo(savedProject.path).path();
    for (const UsedSource& usedSource : getUsedSources(savedProject.preset)) {
        ShaderSource& source = savedProject.sources.at(usedSource.id);
        const bool isInline = source.path.isEmpty() || isBuiltIn(source.path) ||
                              (isCopy && source.isReferencedByPreset && !source.isPacked);
        source.isReferencedByPreset = !isInline;
        if (!isInline)
            continue;
        const QString includeDirectory = project.getIncludeDirectory(source);
        const QString label = savedProject.path + '#' + usedSource.anchor;
        // A source that only the undo stack references may still have this label.
        if (const auto conflictingId = savedProject.findSource(label);
            conflictingId && *conflictingId != usedSource.id)
            savedProject.sources.at(*conflictingId).label += '~' + QString::number(int(*conflictingId));
        source = {.label = label, .text = source.text};
        if (includeDirectory != newDirectory && source.text.contains("include"))
            source.includeDirectory = includeDirectory;
    }
    if (isCopy && !savedProject.fileScope.packedFiles.contains(savedProject.notesPath))
        savedProject.notesPath.clear();
}

/// Notes can show only images that are packed or under the preset's directory, so a copy elsewhere packs them.
void packNotesImages(Project& savedProject, const Project& project)
{
    if (isSamePath(QFileInfo(savedProject.path).path(), QFileInfo(project.path).path()))
        return;
    const QString packedDirectory =
        savedProject.packedDirectory.isEmpty() ? savedProject.path : savedProject.packedDirectory;
    for (const QString& name : findNotesImageNames(project.preset.notes)) {
        const QString packedPath = resolvePath(packedDirectory, name);
        if (const Result<FileContent> image = readNotesImage(project, name);
            image && packedPath.startsWith(packedDirectory + '/')) {
            savedProject.packedDirectory = packedDirectory;
            savedProject.fileScope.packedFiles[packedPath] = image->bytes;
        }
    }
}

/// Stores in the preset all the text that has no file of its own, and marks it as saved.
void embedText(Project& savedProject)
{
    for (auto& [id, source] : savedProject.sources) {
        if (source.hasOwnFile())
            continue;
        if (!source.path.isEmpty() && source.isModified()) {
            savedProject.fileScope.packedFiles[source.path] = source.text;
            source.isPacked = true;
        }
        source.savedText = source.text;
    }
    // The notes were read from a file that has since been deleted.
    if (!savedProject.preset.notes.isEmpty() &&
        !FileReader(savedProject.fileScope).fileExists(savedProject.notesPath))
        savedProject.notesPath.clear();
}

/// Fails above a size limit, because a preset that cannot be opened must not replace one that can.
Result<VersionedWrite> preparePresetWrite(Project& savedProject)
{
    for (const UsedSource& usedSource : getUsedSources(savedProject.preset))
        if (const ShaderSource& source = savedProject.sources.at(usedSource.id);
            source.text.size() > limits::maxSourceBytes)
            return makeFailure({source.getName()},
                               Tr::tr("the shader exceeds the limit of %1 MiB, so the preset could not be reopened")
                                   .arg(limits::maxSourceBytes / limits::mebibyte));
    embedText(savedProject);
    const QByteArray bytes = writePreset(savedProject, QFileInfo(savedProject.path).path());
    if (bytes.size() > limits::maxPresetBytes)
        return makeFailure(
            {savedProject.path},
            Tr::tr("the preset would exceed the limit of %1 MiB").arg(limits::maxPresetBytes / limits::mebibyte));
    savedProject.hasUnsavedPreset = false;
    savedProject.isDiverged = false;
    return VersionedWrite{savedProject.path, bytes, std::exchange(savedProject.baseVersion, computeVersion(bytes))};
}

VersionedWrite prepareSourceWrite(ShaderSource& source)
{
    const QByteArray bytes = encodeText(source.text, source.format);
    source.savedText = source.text;
    source.format.isLossy = false;
    source.isDiverged = false;
    return {source.path, bytes, std::exchange(source.baseVersion, computeVersion(bytes))};
}

} // namespace

Result<Project> saveProject(const Project& project, const QString& path, const ConflictHandler& handleConflict)
{
    if (isBuiltIn(path))
        return makeFailure({path}, Tr::tr("a lesson is read-only: save a copy of it"));
    Project savedProject = project;
    std::vector<VersionedWrite> writes;
    if (!path.isEmpty()) {
        if (!isSamePath(getAbsolutePath(path), project.path)) {
            savedProject.path = getAbsolutePath(path);
            savedProject.baseVersion = {};
        }
        inlineStageSources(savedProject, project);
        packNotesImages(savedProject, project);
        const Result<VersionedWrite> presetWrite = preparePresetWrite(savedProject);
        if (!presetWrite)
            return std::unexpected(presetWrite.error());
        // Write the preset first, because it may contain the only copy of an inline source.
        writes.push_back(*presetWrite);
    }
    for (auto& [id, source] : savedProject.sources)
        if (source.hasOwnFile() && source.isModified())
            writes.push_back(prepareSourceWrite(source));
    return writeVersionedFiles(writes, handleConflict).transform([&] { return savedProject; });
}

Result<Project> saveProject(const Project& project, const QString& path)
{
    return saveProject(project, path, [&](const FileConflict& conflict) -> Result<void> {
        if (conflict.baseVersion.isEmpty() && conflict.diskFile.path == getAbsolutePath(path))
            return {};
        return makeFailure({conflict.diskFile.path}, Tr::tr("the file has changed on disk since it was read"));
    });
}

QByteArray serializePreset(Project project)
{
    embedText(project);
    return writePreset(project, QFileInfo(project.path).path());
}

} // namespace lampwork
