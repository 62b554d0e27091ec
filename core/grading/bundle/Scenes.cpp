#include "core/grading/bundle/Scenes.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/io/PresetFile.h"

#include <QFileInfo>

namespace lampwork {

Result<Project> openScenePreset(const Project& project, const QString& path)
{
    if (project.preset.teaching.scenePaths.size() > maxSceneCount)
        return makeFailure({project.path}, Tr::tr("\"scenes\" lists more than %1 presets").arg(maxSceneCount));
    // A built-in lesson may be the solution.
    if (isBuiltIn(path))
        return makeFailure({project.path}, Tr::tr("the built-in preset %1 cannot be a scene").arg(path));
    Project scene{.path = path, .fileScope = project.fileScope};
    if (project.fileScope.packedFiles.contains(path))
        scene.packedDirectory = project.packedDirectory;
    for (const auto& [id, source] : project.sources)
        if (!source.path.isEmpty())
            scene.sources[id] = source;
    FileReader reader(project.fileScope);
    return readText(reader, path, limits::maxPresetBytes)
        .and_then([&](const TextFile& file) { return readPreset(file.text, std::move(scene)); })
        .transform([&](Project opened) {
            const TeachingConfig& teaching = project.preset.teaching;
            QStringList fixedUniforms = opened.preset.teaching.fixedUniforms + teaching.fixedUniforms;
            fixedUniforms.removeDuplicates();
            opened.preset.teaching = {.tasks = teaching.tasks, .fixedUniforms = fixedUniforms};
            opened.preset.notes.clear();
            opened.notesPath.clear();
            return opened;
        });
}

Result<std::vector<Project>> openScenePresets(const Project& project)
{
    std::vector<Project> scenes;
    for (const QString& path : project.preset.teaching.scenePaths) {
        Result<Project> scene = openScenePreset(project, path);
        if (!scene)
            return std::unexpected(scene.error());
        scenes.push_back(std::move(*scene));
    }
    return scenes;
}

QString getSceneTitle(const Project& scene)
{
    return scene.preset.title.isEmpty() ? QFileInfo(scene.path).completeBaseName() : scene.preset.title;
}

} // namespace lampwork
