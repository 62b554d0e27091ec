#include "core/document/model/Document.h"

#include "core/document/commands/UndoCommands.h"
#include "core/document/model/FocusedLines.h"

namespace lampwork {

Document::Document(Project project, QObject* parent)
    : QObject(parent), m_project(std::move(project)), m_savedPreset(m_project.preset),
      m_drawIndex(getInitialDrawIndex(m_project))
{
}

bool Document::isModified() const
{
    return isPresetModified() ||
           std::ranges::any_of(m_project.sources, [](const auto& entry) { return entry.second.isModified(); });
}

bool Document::isPresetModified() const
{
    return m_project.hasUnsavedPreset || m_project.isDiverged || m_project.preset != m_savedPreset ||
           std::ranges::any_of(m_project.sources, [](const auto& entry) {
               return !entry.second.hasOwnFile() && entry.second.isModified();
           });
}

bool Document::hasEdits() const
{
    return m_project.hasUnsavedPreset || m_project.preset != m_savedPreset ||
           std::ranges::any_of(m_project.sources, [](const auto& entry) { return entry.second.hasEdits(); });
}

void Document::replaceProject(Project project)
{
    m_undoStack.clear();
    m_project = std::move(project);
    m_savedPreset = m_project.preset;
    m_drawIndex = getInitialDrawIndex(m_project);
    emit projectReplaced();
}

void Document::markSaved(const Project& savedProject)
{
    m_project.path = savedProject.path;
    for (const auto& [id, savedSource] : savedProject.sources) {
        ShaderSource& source = m_project.sources.at(id);
        QByteArray currentText = std::move(source.text);
        source = savedSource;
        source.text = std::move(currentText);
    }
    m_project.fileScope = savedProject.fileScope;
    m_project.notesPath = savedProject.notesPath;
    m_project.packedDirectory = savedProject.packedDirectory;
    m_project.hasUnsavedPreset = savedProject.hasUnsavedPreset;
    m_project.baseVersion = savedProject.baseVersion;
    m_project.isDiverged = savedProject.isDiverged;
    if (savedProject.hasOwnFile())
        m_savedPreset = savedProject.preset;
    m_undoStack.setClean();
    emit sourcesChanged();
}

void Document::editSource(SourceId id, const TextEdit& edit)
{
    if (!edit.isNoOp())
        m_undoStack.push(new EditTextCommand(*this, id, edit, m_gestureDepth > 0 ? m_gestureId : 0));
}

void Document::changePreset(const QString& undoText, const std::function<void(Preset&)>& modify)
{
    Preset newPreset = m_project.preset;
    modify(newPreset);
    newPreset.makeDrawIdsUnique();
    if (newPreset != m_project.preset)
        m_undoStack.push(
            new ChangePresetCommand(*this, undoText, std::move(newPreset), m_gestureDepth > 0 ? m_gestureId : 0));
}

void Document::beginGesture()
{
    if (m_gestureDepth++ == 0)
        ++m_gestureId;
}

void Document::endGesture()
{
    m_gestureDepth = std::max(m_gestureDepth - 1, 0);
}

void Document::selectDraw(int index)
{
    if (std::exchange(m_drawIndex, std::clamp(index, 0, int(preset().draws.size()) - 1)) != m_drawIndex)
        emit presetChanged();
}

void Document::setView(const ViewState& view)
{
    if (std::exchange(m_project.view, view) != view)
        emit viewChanged();
}

Result<SourceId> Document::openSource(const QString& path)
{
    const size_t previousSourceCount = m_project.sources.size();
    Result<SourceId> id = m_project.openSource(path);
    if (m_project.sources.size() != previousSourceCount)
        emit sourcesChanged();
    return id;
}

SourceId Document::addSource(const QString& label, const QByteArray& text, const QString& includeDirectory)
{
    const SourceId id = m_project.addSource(
        {.label = label, .text = text, .savedText = text, .includeDirectory = includeDirectory});
    emit sourcesChanged();
    return id;
}

void Document::rebaseSource(SourceId id, const VersionedFile& file)
{
    ShaderSource& source = m_project.sources.at(id);
    if (source.baseVersion == file.version && !source.isDiverged)
        return;
    const TextFile decoded = decodeText(file.bytes);
    source.savedText = decoded.text;
    source.format = decoded.format;
    source.baseVersion = file.version;
    source.isDiverged = false;
    emit sourcesChanged();
}

void Document::rebasePreset(const FileVersion& version)
{
    if (m_project.baseVersion == version && !m_project.isDiverged)
        return;
    m_project.hasUnsavedPreset = m_project.hasUnsavedPreset || m_project.baseVersion != version;
    m_project.baseVersion = version;
    m_project.isDiverged = false;
    emit sourcesChanged();
}

void Document::markDiverged(const QString& path)
{
    const std::optional<SourceId> id = m_project.findSource(path);
    if (!std::exchange(id ? m_project.sources.at(*id).isDiverged : m_project.isDiverged, true))
        emit sourcesChanged();
}

void Document::applyEdit(SourceId id, const TextEdit& edit)
{
    edit.applyTo(m_project.sources.at(id).text);
    emit textEdited(id, edit);
}

void Document::applyPreset(const Preset& preset)
{
    const auto getMainMesh = [](const Preset& candidate) {
        return candidate.getModel(candidate.getMainDrawIndex()).mesh;
    };
    if (!isSameModel(getMainMesh(preset), getMainMesh(m_project.preset)))
        m_project.view.camera = m_project.view.camera.withAutoFraming();
    m_project.preset = preset;
    m_drawIndex = std::min(m_drawIndex, int(preset.draws.size()) - 1);
    emit presetChanged();
}

} // namespace lampwork
