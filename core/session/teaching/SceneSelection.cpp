#include "core/session/teaching/SceneSelection.h"

#include "core/base/Translate.h"
#include "core/document/io/PresetFile.h"
#include "core/document/io/ProjectLoader.h"
#include "core/grading/bundle/Scenes.h"

namespace lampwork {

Project restoreSavedView(Project project)
{
    const Result<Project> saved = project.path.isEmpty() ? makeFailure({}, {}) : openInputs({project.path});
    project.view = saved ? saved->view : ViewState{project.view.camera};
    return project;
}

Result<void> showScene(Document& document, const QString& path)
{
    const Result<std::vector<Project>> scenes = openScenePresets(document.project());
    if (!scenes)
        return std::unexpected(scenes.error());
    const auto scene = std::ranges::find(*scenes, path, &Project::path);
    if (scene == scenes->end())
        return makeFailure({path}, Tr::tr("no such file"));
    std::map<SourceId, SourceId> documentIds;
    for (const UsedSource& usedSource : getUsedSources(scene->preset)) {
        const ShaderSource& source = scene->sources.at(usedSource.id);
        const Result<SourceId> id = source.path.isEmpty() ? document.addSource(source.label, source.text,
                                                                               scene->getIncludeDirectory(source))
                                                          : document.openSource(source.path);
        if (!id)
            return std::unexpected(id.error());
        documentIds[usedSource.id] = *id;
    }
    document.changePreset(Tr::tr("Change Scene"), [&](Preset& preset) {
        // The values that no scene sets are the student's own, and their shaders still need them.
        UniformOverrides ownValues = preset.uniforms;
        for (const Project& other : *scenes) {
            const auto isSetByScene = [&](const auto& entry) {
                return other.preset.uniforms.hasEntry(entry.first);
            };
            std::erase_if(ownValues.overrides, isSetByScene);
            std::erase_if(ownValues.bindings, isSetByScene);
            std::erase_if(ownValues.textures, isSetByScene);
            std::erase_if(ownValues.subroutines, isSetByScene);
        }
        Preset newPreset = scene->preset;
        newPreset.notes = preset.notes;
        newPreset.teaching = preset.teaching;
        newPreset.unknownKeys = preset.unknownKeys;
        newPreset.uniforms.overrides.merge(ownValues.overrides);
        newPreset.uniforms.bindings.merge(ownValues.bindings);
        newPreset.uniforms.textures.merge(ownValues.textures);
        newPreset.uniforms.subroutines.merge(ownValues.subroutines);
        for (DrawConfig& draw : newPreset.draws) {
            for (std::optional<StageConfig>& stage : draw.stages.items)
                if (stage)
                    stage->sourceId = documentIds.at(stage->sourceId);
            if (draw.fallback)
                draw.fallback->vertexSourceId = documentIds.at(draw.fallback->vertexSourceId);
        }
        preset = std::move(newPreset);
    });
    document.setView(scene->view);
    return {};
}

} // namespace lampwork
