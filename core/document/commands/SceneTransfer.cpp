#include "core/document/commands/SceneTransfer.h"

#include "core/glsl/lexer/Token.h"

#include <set>

namespace lampwork {
namespace {

bool hasUntessellatedMesh(const Preset& preset)
{
    const int mainDrawIndex = preset.getMainDrawIndex();
    return preset.draws[mainDrawIndex].isStageEnabled(Stage::Vertex) &&
           !preset.draws[mainDrawIndex].isStageEnabled(Stage::TessEvaluation);
}

/// Returns the token texts of all sources, excluding comments. The views point into `project.sources`.
std::set<std::string_view> collectSourceTokens(const Project& project)
{
    std::set<std::string_view> tokens;
    for (const auto& [id, source] : project.sources)
        for (const glsl::Token& token : glsl::tokenizeText(source.text))
            tokens.insert(token.text);
    return tokens;
}

} // namespace

std::optional<Project> transferScene(Project lesson, const Project& sceneProject)
{
    if (!hasUntessellatedMesh(lesson.preset) || !hasUntessellatedMesh(sceneProject.preset))
        return std::nullopt;
    Preset& preset = lesson.preset;
    preset.getModel(preset.getMainDrawIndex()) =
        sceneProject.preset.getModel(sceneProject.preset.getMainDrawIndex());
    preset.lights = sceneProject.preset.lights;
    preset.backgroundColor = sceneProject.preset.backgroundColor;
    lesson.view = sceneProject.view;
    lesson.fileScope.packedFiles.insert(sceneProject.fileScope.packedFiles);
    lesson.packedDirectory = sceneProject.packedDirectory;

    const UniformOverrides uniforms =
        sceneProject.preset.getMergedOverrides(sceneProject.preset.getMainDrawIndex());
    const auto isReferenced = [words = collectSourceTokens(lesson)](const QString& name) {
        return words.contains(name.section('[', 0, 0).section('.', 0, 0).toStdString());
    };
    for (const auto& [name, numbers] : uniforms.overrides)
        if (isReferenced(name))
            preset.uniforms.overrides[name] = numbers;
    for (const auto& [name, functionName] : uniforms.subroutines)
        if (isReferenced(name) && isReferenced(functionName))
            preset.uniforms.subroutines[name] = functionName;
    // A lesson's default textures form a matching set, so replace all of them or none.
    const bool replacesAllTextures = std::ranges::all_of(
        preset.uniforms.textures, [&](const auto& entry) { return uniforms.textures.contains(entry.first); });
    for (const auto& [name, texture] : uniforms.textures)
        if (isReferenced(name) && (replacesAllTextures || !texture.isDefault))
            preset.uniforms.textures[name] = texture;
    return lesson;
}

bool hasOnlyValueChanges(const Project& project, Preset original)
{
    const Preset& preset = project.preset;
    original.uniforms = preset.uniforms;
    original.lights = preset.lights;
    for (size_t i = 0; i < std::min(original.draws.size(), preset.draws.size()); ++i)
        original.draws[i].uniforms = preset.draws[i].uniforms;
    return original == preset && !project.hasUnsavedPreset && !project.isDiverged &&
           std::ranges::none_of(project.sources, [](const auto& entry) { return entry.second.isModified(); });
}

} // namespace lampwork
