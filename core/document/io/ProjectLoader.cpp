#include "core/document/io/ProjectLoader.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/hosts/HostPasses.h"
#include "core/document/hosts/ShadertoyImporter.h"
#include "core/document/io/Course.h"
#include "core/document/io/PresetFile.h"
#include "core/document/model/TaskRegions.h"

#include <QFileInfo>

namespace lampwork {
namespace {

constexpr QLatin1String lessonPrefix("lesson:");

bool isShadertoyInput(const QString& input)
{
    return input.endsWith(".json", Qt::CaseInsensitive);
}

bool isPresetInput(const QString& input)
{
    return input.startsWith(lessonPrefix) || input.endsWith(".lamp", Qt::CaseInsensitive) ||
           isShadertoyInput(input);
}

/// If the preset has no notes, loads them from the Markdown file with the same base name.
Project loadSidecarNotes(Project project)
{
    if (!project.preset.notes.isEmpty() || !project.notesPath.isEmpty())
        return project;
    FileReader reader(project.fileScope);
    const QString path = project.path.chopped(4) + "md";
    if (const auto notes = readText(reader, path, limits::maxSourceBytes)) {
        project.notesPath = path;
        project.preset.notes = project.savedNotes = QString::fromUtf8(notes->text);
    }
    return project;
}

Result<Project> openPresetFile(const QString& path, const FileScope& scope)
{
    FileReader reader(scope);
    return readVersionedFile(reader, path, limits::maxPresetBytes)
        .and_then([&](const VersionedFile& file) {
            return readPreset(decodeText(file.bytes).text,
                              {.path = path, .fileScope = scope, .baseVersion = file.version});
        })
        .transform(loadSidecarNotes);
}

Project applyStarterCode(Project project)
{
    if (!isBuiltIn(project.path) || project.preset.teaching.tasks.empty())
        return project;
    project.preset.teaching.exerciseId = QFileInfo(project.path).completeBaseName();
    for (auto& [id, source] : project.sources)
        source.text = source.savedText = parseTaskRegions(source.text, source.getName()).getStarterText();
    return project;
}

Result<Project> openPresetInput(const QString& input, const FileScope& scope)
{
    if (isShadertoyInput(input))
        return importShadertoyExport(getAbsolutePath(input), scope);
    const Result<QString> path =
        input.startsWith(lessonPrefix) ? findLessonPath(input.mid(lessonPrefix.size())) : getAbsolutePath(input);
    return path.and_then([&](const QString& presetPath) { return openPresetFile(presetPath, scope); })
        .transform(applyStarterCode);
}

Result<void> replaceStages(Project& project, const QStringList& shaders)
{
    DrawConfig& draw = project.preset.draws[project.preset.getMainDrawIndex()];
    PerStage<QString> stageInputs;
    for (const QString& input : shaders) {
        const QString path = getAbsolutePath(input);
        const std::optional<Stage> stage = inferStageFromPath(path);
        if (!stage && QFileInfo(path).isDir())
            return makeFailure({path}, Tr::tr("this is a directory, not a preset or a shader file"));
        if (!stage)
            return makeFailure(
                {path}, Tr::tr("unknown file extension: use .vert, .tesc, .tese, .geom, .frag or .comp for a "
                               "shader, .lamp for a preset, or .json for a Shadertoy export"));
        if (!stageInputs[*stage].isEmpty())
            return makeFailure({path}, Tr::tr("there are two files for the %1: this one and %2")
                                           .arg(getStageDisplayName(*stage), stageInputs[*stage]));
        stageInputs[*stage] = input;
        const Result<SourceId> id = project.openSource(path);
        if (!id)
            return std::unexpected(id.error());
        draw.stages[*stage] = StageConfig{*id};
    }
    if (const auto& fragment = draw.stages[Stage::Fragment]; fragment && !stageInputs[Stage::Fragment].isEmpty()) {
        const QByteArray text = project.sources.at(fragment->sourceId).text;
        if (shaders.size() == 1 && draw.isStageEnabled(Stage::Vertex) && isMainImageShader(text))
            disableGeometryStages(draw);
        if (project.preset.draws.size() == 1)
            addBufferPasses(project.preset, appendIncludedFiles(project, fragment->sourceId, text),
                            [&](const QString& label, const QByteArray& sourceText) {
                                return project.addSource(
                                    {.label = label, .text = sourceText, .savedText = sourceText});
                            });
    }
    const std::vector<UsedSource> usedSources = getUsedSources(project.preset);
    std::erase_if(project.sources, [&](const auto& entry) {
        return std::ranges::find(usedSources, entry.first, &UsedSource::id) == usedSources.end();
    });
    return {};
}

} // namespace

Result<Project> openInputs(const QStringList& inputs, const FileScope& scope)
{
    QStringList presets;
    QStringList shaders;
    for (const QString& input : inputs)
        (isPresetInput(input) ? presets : shaders) << input;
    if (inputs.isEmpty())
        return makeFailure({}, Tr::tr("no input: specify a lesson, a preset or shader files"));
    if (presets.size() > 1)
        return makeFailure(
            {presets[1]},
            Tr::tr("only one lesson or preset can be opened, and %1 is already specified").arg(presets[0]));
    Result<Project> project = Project{.fileScope = scope};
    if (!presets.isEmpty())
        project = openPresetInput(presets[0], scope);
    if (!project)
        return project;
    return replaceStages(*project, shaders).transform([&] { return std::move(*project); });
}

Result<Project> openExerciseSolution(const QString& id)
{
    return findLessonPath(id).and_then([](const QString& path) { return openPresetFile(path, {}); });
}

} // namespace lampwork
