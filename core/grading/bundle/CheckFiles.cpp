#include "core/grading/bundle/CheckFiles.h"

#include "core/base/Translate.h"
#include "core/document/io/PresetFile.h"
#include "core/grading/bundle/Scenes.h"
#include "core/grading/bundle/StoredExpectation.h"
#include "core/platform/PathComparison.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lampwork {
namespace {

/// The directory of the handout's files. Packing nests it deeper when a shader includes a file from a parent.
QString getExerciseDirectory(const Project& project)
{
    constexpr QLatin1StringView indexSuffix("/.check/index.json");
    for (const auto& entry : project.fileScope.packedFiles.asKeyValueRange())
        if (entry.first.endsWith(indexSuffix))
            return entry.first.chopped(indexSuffix.size());
    return project.packedDirectory;
}

QString getCheckFilePath(const Project& project, const QString& name)
{
    return getExerciseDirectory(project) + "/.check/" + name;
}

/// The first scene is the handout's own.
QString getViewFileName(size_t sceneIndex, size_t viewIndex)
{
    return (sceneIndex == 0 ? QString() : QString("scene-%1-").arg(sceneIndex + 1)) +
           QString("view-%1.lamp").arg(viewIndex + 1);
}

/// The files of `scene` have the same names as those of `handout`, in another directory.
QJsonObject storeScene(Project& handout, const GradingReference& scene, size_t sceneIndex)
{
    QJsonArray fourBoneViews;
    for (size_t index = 0; index < scene.views.size(); ++index) {
        Project view{.preset = scene.views[index].preset,
                     .view = scene.views[index].view,
                     .sources = scene.project.sources,
                     .packedDirectory = scene.project.packedDirectory};
        view.preset.notes.clear();
        view.preset.title = getSceneTitle(sceneIndex == 0 ? handout : scene.project);
        view.preset.teaching = {.tasks = handout.preset.teaching.tasks};
        for (auto& [id, source] : view.sources)
            source.text = parseTaskRegions(source.text, {}).getStarterText();
        handout.fileScope.packedFiles[getCheckFilePath(handout, getViewFileName(sceneIndex, index))] =
            writePreset(view, view.packedDirectory);
        fourBoneViews << scene.views[index].blendsFourBones;
    }
    const auto writeFile = [&](const QByteArray& bytes, const char* suffix) {
        const QString name = QString("%1.%2").arg(handout.fileScope.packedFiles.size()).arg(suffix);
        handout.fileScope.packedFiles[getCheckFilePath(handout, name)] = bytes;
        return name;
    };
    QJsonArray expectations;
    for (const TaskExpectation& expectation : scene.expectations)
        expectations << storeExpectation(expectation, writeFile);
    QJsonArray bindings;
    for (const auto& [key, binding] : scene.inferredBindings)
        bindings << QJsonObject{{"draw", key.first},
                                {"name", key.second},
                                {"space", binding.space ? int(*binding.space) : -1},
                                {"scale", binding.scale}};
    return {{"renderer", scene.renderer},
            {"bindings", bindings},
            {"uniforms", QJsonArray::fromStringList(scene.uniformNames)},
            {"fourBones", fourBoneViews},
            {"goals", expectations}};
}

/// Returns nothing if the data is corrupt.
std::vector<Project> loadViews(const Project& handout, const Project& starterProject, size_t sceneIndex)
{
    std::vector<Project> views;
    for (int index = 0; index < visibleViewCount; ++index) {
        const Result<Project> view = readPreset(
            handout.fileScope.packedFiles.value(getCheckFilePath(handout, getViewFileName(sceneIndex, index))),
            starterProject);
        if (!view || (index > 0 && view->preset.draws.size() != views.front().preset.draws.size()))
            return {};
        views.push_back(*view);
    }
    return views;
}

/// `scene` must have its project and files. Returns false if the data is corrupt.
bool loadScene(const Project& handout, std::span<const Project> views, const QJsonValue& json,
               GradingReference& scene)
{
    scene.renderer = json["renderer"].toString();
    scene.uniformNames = json["uniforms"].toVariant().toStringList();
    for (const QJsonValue binding : json["bindings"].toArray()) {
        const int space = binding["space"].toInt(-1);
        scene.inferredBindings[{binding["draw"].toInt(), binding["name"].toString()}] = {
            space < 0 ? std::nullopt : std::optional(glsl::Space(std::min(space, int(glsl::Space::View)))),
            binding["scale"].toDouble(1)};
    }
    for (const Project& view : views)
        scene.views.push_back({view.preset, view.view, json["fourBones"][std::ssize(scene.views)].toBool()});
    const auto readFile = [&](const QString& name) {
        return handout.fileScope.packedFiles.value(getCheckFilePath(handout, name));
    };
    for (const ExerciseTask& task : scene.project.preset.teaching.tasks) {
        const std::optional<TaskExpectation> expectation =
            loadExpectation(scene, task, json["goals"][std::ssize(scene.expectations)], readFile);
        if (!expectation)
            return false;
        scene.expectations.push_back(*expectation);
        scene.freeConstants.append_range(expectation->freeConstants);
    }
    return !scene.expectations.empty();
}

} // namespace

bool isHandout(const Project& project)
{
    return project.fileScope.packedFiles.contains(getCheckFilePath(project, "index.json"));
}

bool isCheckFile(const PackedFile& file)
{
    return file.name.split('/').contains(".check");
}

void storeStarterCode(Project& handout, const QString& name, const QByteArray& text)
{
    handout.fileScope.packedFiles[getCheckFilePath(handout, "blank/" + name)] = text;
}

void storeReference(Project& handout, const GradingReference& reference)
{
    QJsonObject index = storeScene(handout, reference, 0);
    QJsonArray scenes;
    for (const GradingReference& scene : reference.scenes)
        scenes << storeScene(handout, scene, scenes.size() + 1);
    index["scenes"] = scenes;
    handout.fileScope.packedFiles[getCheckFilePath(handout, "index.json")] =
        QJsonDocument(index).toJson(QJsonDocument::Compact);
}

Result<GradingReference> loadStoredReference(const Project& handout)
{
    const auto corruptDataFailure =
        makeFailure({handout.path}, Tr::tr("the expected images are corrupt: get a new copy of the exercise"));
    const QString directory = getExerciseDirectory(handout);
    Project starterProject{
        .path = directory + "/exercise", .fileScope = handout.fileScope, .packedDirectory = directory};
    const QString starterCodeDirectory = getCheckFilePath(handout, "blank");
    for (const auto& [path, text] : handout.fileScope.packedFiles.asKeyValueRange())
        if (isPathWithin(path, starterCodeDirectory))
            starterProject.fileScope.packedFiles[directory + path.mid(starterCodeDirectory.size())] = text;
    const QJsonObject index =
        QJsonDocument::fromJson(handout.fileScope.packedFiles.value(getCheckFilePath(handout, "index.json")))
            .object();
    const QJsonArray scenes = index["scenes"].toArray();
    std::vector<std::vector<Project>> viewsByScene;
    for (qsizetype sceneIndex = 0; sceneIndex <= scenes.size(); ++sceneIndex)
        if (viewsByScene.emplace_back(loadViews(handout, starterProject, sceneIndex)).empty() ||
            viewsByScene.back().front().preset.teaching.tasks != viewsByScene.front().front().preset.teaching.tasks)
            return corruptDataFailure;
    GradingReference reference{.project = viewsByScene.front().front(), .hasSolutions = false};
    for (qsizetype sceneIndex = 1; sceneIndex <= scenes.size(); ++sceneIndex)
        reference.project.preset.teaching.scenePaths << directory + '/' + getViewFileName(sceneIndex, 0);
    // A view refers to its files as a preset in the exercise's directory does.
    for (const QString& path : reference.project.preset.teaching.scenePaths)
        reference.project.fileScope.packedFiles[path] =
            handout.fileScope.packedFiles.value(getCheckFilePath(handout, QFileInfo(path).fileName()));
    reference.files = collectShaderFiles(reference.project);
    if (!loadScene(handout, viewsByScene.front(), index, reference))
        return corruptDataFailure;
    for (const auto& [views, json] : std::views::zip(viewsByScene | std::views::drop(1), scenes))
        if (!loadScene(handout, views, json, reference.addScene(views.front())))
            return corruptDataFailure;
    return reference;
}

} // namespace lampwork
