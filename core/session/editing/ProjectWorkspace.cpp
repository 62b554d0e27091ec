#include "core/session/editing/ProjectWorkspace.h"

#include "core/document/model/TaskRegions.h"
#include "core/engine/cache/ProgramCache.h"

#include <set>

namespace lampwork {
namespace {

/// Replaces each region's code with that of the comments that `selectLines` returns, and activates its checks. Each
/// line keeps its length.
QByteArray createRegionVariant(TaskSource source, const std::function<CodeLines(const TaskRegion&)>& selectLines)
{
    const auto keepOnlyCode = [&source](int lineNumber, const QByteArray& code) -> QByteArray& {
        QByteArray& line = source.lines[lineNumber - 1].text;
        line = code.rightJustified(line.lastIndexOf(code) + code.size()).leftJustified(line.size());
        return line;
    };
    for (const TaskRegion& region : source.regions) {
        const CodeLines selectedLines = selectLines(region);
        for (const CodeLine& line : selectedLines.empty() ? CodeLines() : region.code)
            keepOnlyCode(line.lineNumber, {});
        for (const CodeLine& line : selectedLines)
            keepOnlyCode(line.lineNumber, line.text.trimmed());
        // A check is an expression, which the start of the next marker ends.
        for (const RegionCheck& check : region.checks)
            keepOnlyCode(check.lineNumber, check.expression)[0] = ';';
        if (!region.checks.empty())
            keepOnlyCode(region.lastLine, {})[0] = ';';
    }
    return joinLines(source.lines);
}

std::vector<QByteArray> createTaskVariants(const QByteArray& text)
{
    if (!text.contains("@task"))
        return {};
    const TaskSource source = parseTaskRegions(text, {});
    std::set<QByteArray> variants{createRegionVariant(source, [](const TaskRegion&) { return CodeLines(); }),
                                  createRegionVariant(source, &TaskRegion::starterCode)};
    for (const TaskRegion& namingRegion : source.regions)
        for (const QString& name : namingRegion.alternativeSolutions | std::views::keys)
            variants.insert(createRegionVariant(source, [&name](const TaskRegion& region) {
                const auto found = region.alternativeSolutions.find(name);
                return found == region.alternativeSolutions.end() ? CodeLines() : found->second;
            }));
    variants.erase(text);
    return {variants.begin(), variants.end()};
}

glsl::ide::WorkspaceProgram createWorkspaceProgram(const Project& project,
                                                   const PerStage<std::optional<StageConfig>>& stages,
                                                   const glsl::IncludeReader& readInclude)
{
    const auto readOrSkip = [&](const QString& path) { return readInclude(path).value_or(QByteArray()); };
    glsl::ide::WorkspaceProgram program;
    for (const Stage stage : allStages)
        if (const std::optional<StageConfig>& config = stages[stage])
            program.push_back({*readStageSources(project, *config, readOrSkip), stage, config->macroNames});
    return program;
}

} // namespace

ProjectWorkspace createWorkspace(const Project& project)
{
    ProjectWorkspace workspace;
    workspace.createVariants = createTaskVariants;
    workspace.readInclude = [copy = std::make_shared<const Project>(project)](const QString& path) {
        FileReader reader(copy->fileScope);
        return copy->readCurrentText(path, reader);
    };
    for (const auto& [index, draw] : std::views::enumerate(project.preset.draws)) {
        workspace.programs.push_back(createWorkspaceProgram(project, draw.stages, workspace.readInclude));
        workspace.drawIndices.push_back(int(index));
        if (!draw.fallback)
            continue;
        PerStage<std::optional<StageConfig>> stages;
        for (const Stage stage : {Stage::Geometry, Stage::Fragment})
            stages[stage] = draw.stages[stage];
        stages[Stage::Vertex] = StageConfig{draw.fallback->vertexSourceId};
        workspace.programs.push_back(createWorkspaceProgram(project, stages, workspace.readInclude));
        workspace.drawIndices.push_back(int(index));
    }
    const glsl::ide::FileTexts usedFiles = workspace.readFiles();
    for (const ShaderSource& source : project.sources | std::views::values)
        if (source.hasOwnFile() && !usedFiles.contains(source.path))
            workspace.programs.push_back({{{{source.path, project.getIncludeDirectory(source), source.text}}}});
    return workspace;
}

} // namespace lampwork
