#include "core/session/editing/ProjectRename.h"

#include "core/base/Translate.h"
#include "core/document/model/FocusedLines.h"
#include "core/engine/bindings/AutomaticBindings.h"
#include "core/glsl/ide/TokenizedSource.h"
#include "core/session/editing/BindingPreservation.h"
#include "core/session/editing/PresetRename.h"

#include <QRegularExpression>

namespace lampwork {
namespace {

using glsl::ide::EntityTrait;

glsl::Program prepareEnabledStages(const glsl::ide::Workspace& workspace, size_t programIndex,
                                   const DrawConfig& draw)
{
    constexpr int latestVersion = 460;
    glsl::ProgramSources sources;
    glsl::CompileTarget target{.version = latestVersion};
    for (const glsl::ide::WorkspaceStage& stage : workspace.programs[programIndex])
        if (!draw.stages[*stage.stage] || draw.isStageEnabled(*stage.stage)) {
            sources[*stage.stage] = stage.texts;
            target.macroNames[*stage.stage] = stage.macroNames;
        }
    return glsl::prepareProgram(sources, workspace.readInclude, target);
}

BoundProgram bindProgram(glsl::Program program, const Preset& preset, int drawIndex)
{
    BoundProgram bound{std::move(program), preset.getMergedOverrides(drawIndex)};
    assignAutomaticBindings(bound.program, bound.overrides);
    return bound;
}

/// Keeps the meaning of the names that the front end and the engine match: uniforms, attributes and varyings.
class InterfaceRename {
public:
    InterfaceRename(const ProjectWorkspace& workspace, const Preset& preset, const glsl::ide::Entity& entity,
                    const QByteArray& newName, ProjectEdit& edit)
        : m_workspace(workspace), m_entity(entity), m_oldName(glsl::ide::getEntityName(entity)), m_newName(newName),
          m_edit(edit)
    {
        for (const auto& [index, drawIndex] : std::views::enumerate(workspace.drawIndices))
            m_programs.push_back(
                {size_t(index), drawIndex,
                 bindProgram(prepareEnabledStages(workspace, index, preset.draws[drawIndex]), preset, drawIndex)});
        for (const ProgramChange& program : m_programs) {
            m_targetNames.merge(listImageTargets(program.before));
            for (const RenderTarget& target : preset.draws[program.drawIndex].renderTargets)
                m_targetNames.insert(target.name);
        }
    }

    std::expected<void, QString> completeEdit()
    {
        prepareRenamedPrograms();
        std::vector<DrawNames> draws(m_edit.preset->draws.size());
        for (ProgramChange& program : m_programs) {
            if (program.after)
                if (const auto checked = checkLinking(program.before.program, *program.after); !checked)
                    return checked;
            collectNames(program, draws[program.drawIndex]);
        }
        renamePresetEntries(*m_edit.preset, draws);
        if (m_entity.traits.testFlag(EntityTrait::Function))
            renameSubroutine(*m_edit.preset, draws, m_oldName, m_newName);
        constexpr int maxPassCount = 5;
        for (int pass = 0; pass < maxPassCount; ++pass)
            if (const auto isCorrected = correctBindings(); !isCorrected || !*isCorrected)
                return isCorrected.transform([](bool) {});
        return std::unexpected(Tr::tr("the draw calls that share this name need different bindings for it"));
    }

private:
    struct ProgramChange {
        size_t index = 0;
        int drawIndex = 0;
        BoundProgram before;
        std::optional<glsl::Program> after; ///< Set if the program has the entity.
        NameChanges newNames;               ///< Of its uniforms and attributes.
    };

    void prepareRenamedPrograms()
    {
        glsl::ide::FileTexts texts;
        for (const auto& [file, edits] : m_edit.textEdits)
            texts[file] = glsl::ide::applyEdits(m_entity.texts.at(file), edits);
        const glsl::ide::Workspace renamed = m_workspace.withTexts(texts);
        for (ProgramChange& program : m_programs)
            if (m_entity.programIndices.contains(program.index))
                program.after =
                    prepareEnabledStages(renamed, program.index, m_edit.preset->draws[program.drawIndex]);
    }

    /// A generated vertex stage chooses each varying's value by its name.
    std::expected<void, QString> checkLinking(const glsl::Program& before, const glsl::Program& after) const
    {
        const auto isSameToken = [this](const glsl::CodeToken& left, const glsl::CodeToken& right) {
            return left.text == right.text ||
                   (left.text.contains(m_oldName.constData()) && right.text.contains(m_newName.constData()));
        };
        const auto& vertex = before.stages[Stage::Vertex];
        if (vertex && vertex->tokens().name.isEmpty() && after.stages[Stage::Vertex] &&
            !std::ranges::equal(vertex->tokens().code, after.stages[Stage::Vertex]->tokens().code, isSameToken))
            return std::unexpected(Tr::tr("without a vertex shader, the name of an input selects its value; enable "
                                          "the vertex stage first"));
        if (const Diagnostic* error = findFirstError(after.diagnostics); error && !hasErrors(before.diagnostics))
            return std::unexpected(Tr::tr("the new name would cause an error: %1").arg(error->message));
        return {};
    }

    /// Whether `after` is `before`, a name such as `lights[1].color`, with some of its parts renamed.
    bool isRenamedPath(const QString& before, const QString& after) const
    {
        static const QRegularExpression separator(R"([.\[])");
        return std::ranges::equal(before.split(separator), after.split(separator),
                                  [this](const QString& left, const QString& right) {
                                      return left == right || (left == m_oldName && right == m_newName);
                                  });
    }

    void collectNames(ProgramChange& program, DrawNames& draw) const
    {
        const auto getNames = [](const glsl::Program& version) {
            std::set<QString> names;
            names.insert_range(version.uniforms | std::views::transform(&glsl::Uniform::name));
            names.insert_range(version.attributes | std::views::transform(&glsl::Attribute::name));
            names.insert_range(version.subroutineUniforms | std::views::transform(&glsl::SubroutineUniform::name));
            return names;
        };
        const std::set<QString> oldNames = getNames(program.before.program);
        draw.declaredNames.insert_range(oldNames);
        for (const glsl::SubroutineUniform& uniform :
             (program.after ? *program.after : program.before.program).subroutineUniforms)
            draw.subroutineNames.insert_range(uniform.functionNames);
        if (!program.after)
            return;
        for (const QString& name : getNames(*program.after)) {
            if (oldNames.contains(name))
                continue;
            const auto found = std::ranges::find_if(oldNames, [&](const QString& oldName) {
                return oldName.contains(QLatin1StringView(m_oldName)) && isRenamedPath(oldName, name);
            });
            if (found != oldNames.end())
                program.newNames[*found] = name;
        }
        draw.changes.insert_range(program.newNames);
        // A uniform of a disabled stage or an inactive branch is not in the program, but can have settings.
        if (m_entity.traits.testFlag(EntityTrait::Uniform))
            draw.changes[m_oldName] = m_newName;
    }

    /// Returns whether there was anything to correct.
    std::expected<bool, QString> correctBindings()
    {
        Preset& preset = *m_edit.preset;
        std::set<std::tuple<QString, int, QByteArray>> annotations;
        bool isCorrected = false;
        for (const ProgramChange& program : m_programs) {
            if (!program.after || !program.before.program.isCompilable)
                continue;
            const auto corrections =
                computeBindingCorrections(program.before, bindProgram(*program.after, preset, program.drawIndex),
                                          program.newNames, m_targetNames);
            if (!corrections)
                return std::unexpected(corrections.error());
            isCorrected |= !corrections->isEmpty();
            UniformOverrides& scope = preset.draws.size() == 1 && preset.draws[0].uniforms == UniformOverrides()
                                          ? preset.uniforms
                                          : preset.draws[program.drawIndex].uniforms;
            for (const auto& [name, bindingName] : corrections->settings.bindings)
                scope.bindings[name] = bindingName;
            scope.overrides.insert_range(corrections->settings.overrides);
            for (const auto& [location, annotation] : corrections->annotations)
                annotations.emplace(location.file, location.line, annotation);
        }
        for (const auto& [file, line, annotation] : annotations)
            addAnnotation(file, line, annotation);
        if (!annotations.empty())
            prepareRenamedPrograms();
        return isCorrected;
    }

    /// No edit adds or removes a line, so `line` is also one of the unedited text.
    void addAnnotation(const QString& file, int line, const QByteArray& annotation)
    {
        const auto text = m_entity.texts.find(file);
        if (text == m_entity.texts.end() || line < 1)
            return;
        qsizetype end = -1;
        for (int index = 0; index < line; ++index)
            end = glsl::ide::findLineEnd(text->second, end + 1);
        const bool hasComment =
            text->second.left(end).sliced(glsl::ide::findLineStart(text->second, end)).contains("//");
        std::vector<TextEdit>& edits = m_edit.textEdits[file];
        edits.insert(std::ranges::upper_bound(edits, end, {}, &TextEdit::offset),
                     {end, {}, (hasComment ? " " : " // ") + annotation});
    }

    const ProjectWorkspace& m_workspace;
    const glsl::ide::Entity& m_entity;
    QByteArray m_oldName;
    QByteArray m_newName;
    ProjectEdit& m_edit;
    std::vector<ProgramChange> m_programs;
    std::set<QString> m_targetNames;
};

/// The lines that a preset opens on are identified by their text.
void updateFocus(Project project, ProjectEdit& edit)
{
    const std::optional<FocusedLines> focused = findFocusedLines(project);
    if (!focused || !focused->lines || !focused->isExact)
        return;
    ShaderSource& source = project.sources.at(focused->sourceId);
    if (const auto edits = edit.textEdits.find(source.getName()); edits != edit.textEdits.end())
        source.text = glsl::ide::applyEdits(source.text, edits->second);
    if (const std::optional<FocusedLines> renamed = findFocusedLines(project);
        !renamed->isExact || renamed->lines != focused->lines)
        edit.preset->teaching.focus =
            createFocus(project, focused->drawIndex, project.preset.teaching.focus->stage, *focused->lines);
}

} // namespace

std::expected<ProjectEdit, QString> computeProjectRename(const Project& project, const ProjectWorkspace& workspace,
                                                         const glsl::ide::Entity& entity, const QByteArray& newName)
{
    const Preset& preset = project.preset;
    const QByteArray oldName = glsl::ide::getEntityName(entity);
    if (newName == oldName)
        return ProjectEdit();
    auto textEdits = glsl::ide::computeRename(workspace, entity, newName);
    if (!textEdits)
        return std::unexpected(textEdits.error());
    ProjectEdit edit{std::move(*textEdits), preset};
    updateFocus(project, edit);
    // A test can use the globals of any stage that has a task region.
    const auto hasTask = [&](const auto& fileEdits) { return entity.texts.at(fileEdits.first).contains("@task"); };
    if (entity.traits.testAnyFlags({EntityTrait::Global, EntityTrait::Macro, EntityTrait::Member}) &&
        std::ranges::any_of(edit.textEdits, hasTask))
        renameInTaskTests(*edit.preset, oldName, newName, entity.traits.testFlag(EntityTrait::Member));
    if (entity.traits.testFlag(EntityTrait::Buffer))
        renameBuffer(*edit.preset, oldName, newName);
    if (!entity.traits.testFlag(EntityTrait::Interface))
        return edit;
    return InterfaceRename(workspace, preset, entity, newName, edit).completeEdit().transform([&] {
        return std::move(edit);
    });
}

} // namespace lampwork
