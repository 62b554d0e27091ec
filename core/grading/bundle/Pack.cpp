#include "core/grading/bundle/Pack.h"

#include "core/base/Translate.h"
#include "core/document/io/PresetFile.h"
#include "core/engine/InputFiles.h"
#include "core/glsl/preprocessor/IncludeScanner.h"
#include "core/grading/bundle/DependencyCollector.h"
#include "core/grading/bundle/NotesImages.h"
#include "core/grading/bundle/Scenes.h"
#include "core/ipc/ImporterProcess.h"
#include "core/platform/PathConfinement.h"

namespace lampwork {
namespace {

/// The files and directories that may be packed without confirmation.
FileScope computeTrustedScope(const Project& project, const QStringList& explicitPaths)
{
    std::vector<QString> trustedPaths;
    const auto trustParentDirectory = [&](const QString& file) {
        trustedPaths.push_back(getCanonicalPath(QFileInfo(file).path()));
    };
    const auto trustFile = [&](const QString& file) { trustedPaths.push_back(getCanonicalPath(file)); };
    if (!project.path.isEmpty() && !isBuiltIn(project.path))
        trustParentDirectory(project.path);
    for (const UsedSource& usedSource : getUsedSources(project.preset))
        if (const ShaderSource& source = project.sources.at(usedSource.id);
            source.hasOwnFile() && !source.isReferencedByPreset) {
            trustParentDirectory(source.path);
            trustFile(source.path);
        }
    Preset preset = project.preset;
    forEachFilePath(preset, [&](const QString& path, FileRole role) {
        if (explicitPaths.contains(path))
            trustFile(path);
        if (explicitPaths.contains(path) && role == FileRole::Mesh)
            trustParentDirectory(path);
    });
    std::erase(trustedPaths, QString());
    return {project.fileScope.packedFiles, trustedPaths};
}

/// A model may refer to its dependencies by paths that are valid only on the author's machine.
Result<void> checkPackedMesh(const QString& originalPath, const QString& path, const Project& project,
                             const Project& packedProject)
{
    const auto countResolvedImages = [](const QString& meshPath, const FileScope& scope) {
        const ImportedModel imported = importInChildProcess(meshPath, scope, {}).value_or(ImportedModel());
        FileReader reader(scope);
        const auto isImageResolved = [&](const MeshImage& image) {
            return !image.bytes.isEmpty() || reader.fileExists(image.path);
        };
        return imported.mesh ? std::ranges::count_if(imported.mesh->images, isImageResolved) : -1;
    };
    if (countResolvedImages(path, {packedProject.fileScope.packedFiles, std::vector<QString>()}) <
        countResolvedImages(originalPath, project.fileScope))
        return makeFailure({originalPath},
                           Tr::tr("the model references a file by a non-portable path; put that file in "
                                  "the model's directory"));
    return {};
}

/// The notes and inline shaders are stored as JSON strings, which cannot hold bytes that are not UTF-8.
void warnAboutUndecodedText(const Project& project, Pack& pack)
{
    const auto checkText = [&](const QString& name, const QByteArray& text) {
        if (const qsizetype offset = text.indexOf(replacementCharacterUtf8); offset >= 0)
            pack.warnings.push_back(
                makeWarning({name, int(text.first(offset).count('\n')) + 1},
                            Tr::tr("invalid UTF-8 bytes were replaced with U+FFFD here, and are packed "
                                   "that way; convert the file to UTF-8")));
    };
    checkText(project.notesPath.isEmpty() ? project.path + "#notes" : project.notesPath,
              project.preset.notes.toUtf8());
    for (const UsedSource& usedSource : getUsedSources(project.preset))
        if (const ShaderSource& source = project.sources.at(usedSource.id); source.path.isEmpty())
            checkText(source.getName(), source.text);
}

void addDependencies(const Project& project, DependencyCollector& collector, QSet<QString>& meshPaths)
{
    for (const UsedSource& usedSource : getUsedSources(project.preset)) {
        if (const ShaderSource& source = project.sources.at(usedSource.id); source.path.isEmpty())
            collector.addSourceIncludes(source, project.getIncludeDirectory(source));
        else
            collector.addShader(source.path);
    }
    Preset preset = project.preset;
    forEachFilePath(preset, [&](const QString& file, FileRole role) {
        if (role == FileRole::Shader)
            collector.addShader(file);
        else if (role == FileRole::Image)
            collector.addImage(file);
        else if (!meshPaths.contains(file))
            collector.addMesh(*meshPaths.insert(file));
    });
}

/// `project` with its paths in the packed directory `path`, and without the files.
Project relocateProject(const Project& project, const QString& path, DependencyCollector& collector)
{
    Project packedProject{.path = path, .preset = project.preset, .view = project.view, .packedDirectory = path};
    for (const UsedSource& usedSource : getUsedSources(project.preset)) {
        const ShaderSource& originalSource = project.sources.at(usedSource.id);
        ShaderSource& source =
            packedProject.sources[usedSource.id] = {.text = originalSource.text, .savedText = originalSource.text};
        if (!originalSource.path.isEmpty()) {
            source.path = path + '/' + collector.getPackedName(originalSource.path);
            source.isReferencedByPreset = source.isPacked = true;
            continue;
        }
        source.label = path + '#' + usedSource.anchor;
        source.includeDirectory =
            scanIncludes(originalSource.text).empty()
                ? path
                : resolvePath(path, collector.getPackedDirectoryName(project.getIncludeDirectory(originalSource)));
    }
    forEachFilePath(packedProject.preset,
                    [&](QString& file, FileRole) { file = path + '/' + collector.getPackedName(file); });
    packedProject.preset.teaching.scenePaths.clear();
    return packedProject;
}

/// Writes `scene` as a packed preset, which refers to the other packed files.
void addScene(const Project& scene, bool needsConsent, DependencyCollector& collector, Pack& pack)
{
    QStringList& scenePaths = pack.project.preset.teaching.scenePaths;
    const QString& path = pack.project.path;
    const QString name = QString("scene-%1.lamp").arg(scenePaths.size() + 1);
    Project packedScene = relocateProject(scene, path, collector);
    packedScene.preset.title = getSceneTitle(scene);
    packedScene.preset.notes.clear();
    packedScene.preset.teaching = {.fixedUniforms = scene.preset.teaching.fixedUniforms};
    const QByteArray bytes = writePreset(packedScene, path);
    scenePaths << path + '/' + name;
    pack.project.fileScope.packedFiles[scenePaths.back()] = bytes;
    std::erase_if(pack.files, [&](const PackedFile& file) { return file.name == name; });
    pack.files.push_back({scene.path, name, bytes.size(), false, needsConsent});
}

} // namespace

Project removeUnusedStages(Project project)
{
    for (DrawConfig& draw : project.preset.draws) {
        draw.fallback.reset();
        for (auto& stage : draw.stages.items)
            if (stage && !stage->isEnabled)
                stage.reset();
    }
    return project;
}

Result<Pack> packProject(const Project& project, const QString& path, const QStringList& explicitPaths,
                         PackPurpose purpose)
{
    Result<std::vector<Project>> scenes = openScenePresets(project);
    if (!scenes)
        return std::unexpected(scenes.error());
    if (purpose == PackPurpose::Handout && !scenes->empty()) {
        scenes->insert(scenes->begin(), project);
        std::ranges::transform(*scenes, scenes->begin(), removeUnusedStages);
    }
    Project withSceneFiles = project;
    for (const Project& scene : *scenes)
        withSceneFiles.fileScope.packedFiles.insert(scene.fileScope.packedFiles);
    DependencyCollector collector(project, withSceneFiles.fileScope);
    QSet<QString> meshPaths;
    addDependencies(project, collector, meshPaths);
    for (const Project& scene : *scenes)
        addDependencies(scene, collector, meshPaths);
    if (const Diagnostic* error = findFirstError(collector.diagnostics()))
        return std::unexpected(*error);

    collector.computeLayout();
    Pack pack{.project = relocateProject(project, path, collector), .warnings = collector.diagnostics()};
    Project& packedProject = pack.project;
    FileReader trustedReader(computeTrustedScope(withSceneFiles, explicitPaths));
    for (const auto& [rootedPath, file] : collector.files()) {
        if (!file.isReferenced && purpose == PackPurpose::Handout)
            continue;
        const QString name = collector.getPackedName(rootedPath);
        packedProject.fileScope.packedFiles[path + '/' + name] = file.bytes;
        pack.files.push_back({file.originalPath, name, file.bytes.size(), file.isShader,
                              !trustedReader.fileExists(file.originalPath)});
    }
    for (const Project& scene : *scenes)
        addScene(scene, scene.path != project.path && !trustedReader.fileExists(scene.path), collector, pack);
    for (const QString& meshPath : meshPaths)
        if (const auto checked = checkPackedMesh(meshPath, path + '/' + collector.getPackedName(meshPath),
                                                 withSceneFiles, packedProject);
            !checked)
            return std::unexpected(checked.error());
    addNotesImages(project, pack);
    warnAboutUndecodedText(project, pack);
    return checkOutputsAreNotInputs({path}, listPackInputs(pack, project)).transform([&] {
        return std::move(pack);
    });
}

QStringList listPackInputs(const Pack& pack, const Project& original)
{
    QStringList paths = listInputFiles(original);
    for (const PackedFile& file : pack.files)
        paths << file.originalPath;
    return paths;
}

} // namespace lampwork
