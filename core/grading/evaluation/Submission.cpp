#include "core/grading/evaluation/Submission.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/io/PresetFile.h"
#include "core/document/io/ProjectLoader.h"
#include "core/glsl/preprocessor/IncludeScanner.h"
#include "core/grading/bundle/Scenes.h"
#include "core/platform/FileNames.h"
#include "core/platform/PathComparison.h"
#include "core/platform/PathConfinement.h"

namespace lampwork {
namespace {

constexpr int maxSubmittedFileCount = 200;
constexpr int maxDirectoryEntryCount = 20'000;
constexpr int maxOtherFileNameCount = 8;

ShaderFile createShaderFile(const QString& path, const QString& name, const QString& directory,
                            const QByteArray& text)
{
    if (text.count('\n') <= maxGradedLineCount)
        return {path, name, directory, text, parseTaskRegions(text, path)};
    TaskSource unsplitText{.lines = {{text, 1}}};
    if (text.contains("@task"))
        unsplitText.error =
            makeError({path}, Tr::tr("a file with tasks may have at most %1 lines").arg(maxGradedLineCount));
    return {path, name, directory, text, unsplitText};
}

/// Appends `pendingPaths` and all transitively included files to `submission`. Returns the getPathKey() of each
/// included file.
QSet<QString> addIncludedFiles(Submission& submission, QStringList pendingPaths, const Project& project,
                               const QDir& root)
{
    std::vector<ShaderFile>& files = submission.files;
    FileReader reader(project.fileScope);
    QSet<QString> includedKeys;
    QSet<QString> visitedKeys;
    for (const ShaderFile& file : files)
        visitedKeys << getPathKey(file.path);
    qint64 byteCount = 0;
    for (size_t fileIndex = 0; fileIndex < files.size() || !pendingPaths.isEmpty();) {
        if (pendingPaths.isEmpty()) {
            for (const ScannedInclude& include : scanIncludes(files[fileIndex].text))
                pendingPaths << resolvePath(files[fileIndex].directory, include.path);
            ++fileIndex;
            continue;
        }
        const QString path = pendingPaths.takeLast();
        const bool isVisited = visitedKeys.contains(getPathKey(path));
        visitedKeys << getPathKey(path);
        includedKeys << getPathKey(path);
        // A built-in lesson may be the solution.
        if (isVisited || isBuiltIn(path))
            continue;
        if (std::ssize(files) >= maxShaderFileCount || byteCount > limits::maxExpandedSourceBytes) {
            submission.isTruncated = submission.isTruncated || reader.fileExists(path);
            continue;
        }
        const Result<QByteArray> text = project.readCurrentText(path, reader);
        if (text)
            files.push_back(createShaderFile(path, root.relativeFilePath(path), QFileInfo(path).path(), *text));
        byteCount += text ? text->size() : 0;
    }
    return includedKeys;
}

bool isPresetPath(const QString& path)
{
    return path.endsWith(".lamp", Qt::CaseInsensitive);
}

/// A preset that Lampwork saved never refers to a built-in shader.
Result<Project> rejectBuiltInStages(const Project& project)
{
    for (const auto& [id, source] : project.sources)
        if (isBuiltIn(source.path))
            return makeFailure({project.path},
                               Tr::tr("the preset references %1, which was not submitted").arg(source.path));
    return project;
}

Result<Submission> readLooseFiles(const QStringList& paths, const QDir& root, const FileScope& scope)
{
    Submission submission{.scope = scope};
    FileReader reader(scope);
    qint64 byteCount = 0;
    for (const QString& path : paths) {
        const Result<TextFile> file = readText(reader, path, limits::maxSourceBytes);
        if (!file)
            return std::unexpected(file.error());
        byteCount += file->text.size();
        if (byteCount > limits::maxExpandedSourceBytes)
            return makeFailure({path}, Tr::tr("the total shader size exceeds the limit of %1 MiB")
                                           .arg(limits::maxExpandedSourceBytes / limits::mebibyte));
        submission.files.push_back(
            createShaderFile(path, root.relativeFilePath(path), QFileInfo(path).path(), file->text));
    }
    const QSet<QString> includedKeys = addIncludedFiles(submission, {}, {.fileScope = scope}, root);
    for (ShaderFile& file : submission.files)
        if (const auto stage = inferStageFromPath(file.path);
            stage && (!includedKeys.contains(getPathKey(file.path)) || paths.size() == 1))
            file.stageUses = {{ShaderFile::anyDrawIndex, *stage}};
    return submission;
}

/// Adds the stages of `project`, a preset or one of its scenes. Returns the paths of their preludes.
QStringList addStageFiles(std::vector<ShaderFile>& files, const Project& project, const QDir& root, bool isScene)
{
    QStringList preludePaths;
    for (const UsedSource& usedSource : getUsedSources(project.preset)) {
        const ShaderSource& source = project.sources.at(usedSource.id);
        const QString name = source.path.isEmpty() ? '#' + usedSource.anchor
                             : source.isPacked     ? root.relativeFilePath(source.path)
                                                   : QFileInfo(source.path).fileName();
        ShaderFile file =
            createShaderFile(source.getName(), name, project.getIncludeDirectory(source), source.text);
        for (int drawIndex = 0; drawIndex < std::ssize(project.preset.draws); ++drawIndex)
            for (const Stage stage : allStages) {
                const auto& stageConfig = project.preset.draws[drawIndex].stages[stage];
                if (stageConfig && stageConfig->sourceId == usedSource.id && stageConfig->isEnabled)
                    file.stageUses.emplace_back(isScene ? ShaderFile::otherSceneIndex : drawIndex, stage);
                if (stageConfig && stageConfig->sourceId == usedSource.id)
                    preludePaths << stageConfig->preludePaths;
            }
        // A built-in lesson may be the solution.
        if (!isScene || (!isBuiltIn(file.path) && !std::ranges::contains(files, file.path, &ShaderFile::path)))
            files.push_back(std::move(file));
    }
    return preludePaths;
}

/// The presets of `presetPaths` that no other one lists as a scene.
QStringList removeScenePaths(QStringList presetPaths, const FileScope& scope)
{
    for (const QString& path : presetPaths.size() > 1 ? presetPaths : QStringList())
        if (const Result<Project> project = openInputs({path}, scope); project && presetPaths.contains(path))
            presetPaths.removeIf([&](const QString& other) {
                return other != path && project->preset.teaching.scenePaths.contains(other);
            });
    return presetPaths;
}

QString joinRelativePaths(QStringList paths, const QDir& root)
{
    for (QString& path : paths)
        path = root.relativeFilePath(path);
    return paths.join(", ");
}

Result<Submission> readPresetSubmission(const QString& presetPath, QStringList shaderPaths, const QDir& root,
                                        const FileScope& scope)
{
    Result<Submission> submission =
        openInputs({presetPath}, scope).and_then(rejectBuiltInStages).transform(createSubmission);
    if (!submission)
        return submission;
    FileReader reader(scope);
    shaderPaths.removeIf([&](const QString& path) {
        const Result<TextFile> file = readText(reader, path, limits::maxSourceBytes);
        return file && std::ranges::any_of(submission->files, [&](const ShaderFile& usedFile) {
                   return usedFile.path == path || usedFile.text == file->text;
               });
    });
    if (shaderPaths.isEmpty())
        return submission;
    submission->ambiguity = Tr::tr("%1 does not use %2, so it is unclear which to grade")
                                .arg(root.relativeFilePath(presetPath), joinRelativePaths(shaderPaths, root));
    // The report lists these files too.
    submission->files.append_range(readLooseFiles(shaderPaths, root, scope).value_or(Submission()).files);
    return submission;
}

} // namespace

bool isCodeName(const QString& name)
{
    return inferStageFromPath(name) || isPresetPath(name);
}

Result<QStringList> listSubmissionFiles(const QString& directory)
{
    namespace fs = std::filesystem;
    QStringList paths;
    int shaderCount = 0;
    std::error_code error;
    // Not QDirIterator: on Windows it follows junctions and shortcuts, and lists names that start with a period.
    for (fs::recursive_directory_iterator entry(findNativePath(directory),
                                                fs::directory_options::skip_permission_denied, error);
         entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const QString path = decodeNativePath(entry->path());
        const bool isHidden = QFileInfo(path).fileName().startsWith('.');
        const bool isSubmittedLink = isLink(entry->path());
        if (isHidden || isSubmittedLink)
            entry.disable_recursion_pending();
        // A link is listed by its name alone, so that reading it reports the error.
        if (isHidden || !(isSubmittedLink || entry->is_regular_file(error)))
            continue;
        paths << path;
        shaderCount += isCodeName(path);
        if (paths.size() > maxDirectoryEntryCount || shaderCount > maxSubmittedFileCount)
            return makeFailure({directory}, Tr::tr("the directory contains too many files: the limit is %1 shaders")
                                                .arg(maxSubmittedFileCount));
    }
    paths.sort();
    return paths;
}

bool ShaderFile::isStage(Stage stage) const
{
    return std::ranges::any_of(stageUses, [&](const auto& use) { return use.second == stage; });
}

std::vector<ShaderFile> collectShaderFiles(const Project& project)
{
    return createSubmission(project).files;
}

Submission createSubmission(const Project& project)
{
    const QDir root(project.packedDirectory.isEmpty() ? QFileInfo(project.path).path() : project.packedDirectory);
    Submission submission{{}, project.fileScope, project.preset};
    QStringList preludePaths = addStageFiles(submission.files, project, root, false);
    for (const QString& path : project.preset.teaching.scenePaths)
        if (const Result<Project> scene = openScenePreset(project, path))
            preludePaths << addStageFiles(submission.files, *scene, root, true);
    addIncludedFiles(submission, preludePaths, project, root);
    return submission;
}

Result<Submission> readSubmission(const QString& path)
{
    const QFileInfo info(getAbsolutePath(path));
    if (!info.exists())
        return makeFailure({info.filePath()}, Tr::tr("no such file or directory"));
    const FileScope scope{.allowedPaths = std::vector{info.filePath()}};
    const QDir root = info.isDir() ? QDir(info.filePath()) : info.dir();
    const Result<QStringList> paths =
        info.isDir() ? listSubmissionFiles(info.filePath()) : QStringList(info.filePath());
    if (!paths)
        return std::unexpected(paths.error());
    QStringList shaderPaths;
    QStringList presetPaths;
    QStringList otherPaths;
    for (const QString& file : *paths)
        (isPresetPath(file)                          ? presetPaths
         : inferStageFromPath(file) || !info.isDir() ? shaderPaths
                                                     : otherPaths)
            << file;
    presetPaths = removeScenePaths(presetPaths, scope);
    Result<Submission> submission = presetPaths.size() == 1
                                        ? readPresetSubmission(presetPaths.front(), shaderPaths, root, scope)
                                        : readLooseFiles(shaderPaths, root, scope);
    if (submission && presetPaths.size() > 1)
        submission->ambiguity = Tr::tr("there are several presets, so it is unclear which to grade: %1")
                                    .arg(joinRelativePaths(presetPaths, root));
    for (const QString& file : otherPaths)
        if (submission && submission->otherFileNames.size() < maxOtherFileNameCount &&
            !std::ranges::contains(submission->files, file, &ShaderFile::path))
            submission->otherFileNames << root.relativeFilePath(file);
    return submission;
}

} // namespace lampwork
