#pragma once

#include "core/base/TextEdit.h"
#include "core/document/model/Project.h"

#include <QUndoStack>

#include <functional>

namespace lampwork {

/// The open Project and its undo stack. Only undo commands modify its source text and preset.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project = {}, QObject* parent = nullptr);

    const Project& project() const { return m_project; }
    const Preset& preset() const { return m_project.preset; }
    const ShaderSource& getSource(SourceId id) const { return m_project.sources.at(id); }
    /// The index of the selected draw call, which the code editor and the inspector display.
    int drawIndex() const { return m_drawIndex; }
    const DrawConfig& getSelectedDraw() const { return preset().draws[m_drawIndex]; }
    const Preset& savedPreset() const { return m_savedPreset; }
    QUndoStack& undoStack() { return m_undoStack; }
    /// Whether there is anything to save: an edit, or content whose file has diverged.
    bool isModified() const;
    bool isPresetModified() const;
    /// Whether any content differs from its base version.
    bool hasEdits() const;

    /// Replaces the project with `project` and clears the undo stack.
    void replaceProject(Project project);
    /// Copies the paths, base versions and saved texts from `savedProject`, the result of saveProject().
    /// Changes made since the project was passed to saveProject() are kept, and count as modifications.
    void markSaved(const Project& savedProject);

    /// Consecutive typing or deletion edits merge into one undo step, as do edits within one gesture.
    void editSource(SourceId id, const TextEdit& edit);
    /// Applies `modify` as one undo step labeled `undoText`. Changes within one gesture merge. A copy of a draw
    /// call gets a new id.
    void changePreset(const QString& undoText, const std::function<void(Preset&)>& modify);
    /// Edits to one source, or changes to the preset, form one undo step until endGesture(). Gestures can nest.
    void beginGesture();
    void endGesture();

    void selectDraw(int index);
    void setView(const ViewState& view);
    /// Opens a file, such as an include, for editing.
    Result<SourceId> openSource(const QString& path);
    /// Adds an inline source. An empty `includeDirectory` means the preset's directory.
    SourceId addSource(const QString& label, const QByteArray& text, const QString& includeDirectory = {});
    /// Makes `file` the base version of the source `id`, without changing the source's text.
    void rebaseSource(SourceId id, const VersionedFile& file);
    /// Makes `version` the preset's base version. The preset counts as edited unless that is its base already.
    void rebasePreset(const FileVersion& version);
    /// Records that `path`, the file of the preset or of a source, no longer holds its base version.
    void markDiverged(const QString& path);

signals:
    /// The project was replaced, which invalidates every SourceId.
    void projectReplaced();
    /// Emitted after each edit, including those applied by undo and redo.
    void textEdited(lampwork::SourceId id, const lampwork::TextEdit& edit);
    /// Also emitted when the selected draw call changes.
    void presetChanged();
    void viewChanged();
    /// A source was added or renamed, or its saved state changed.
    void sourcesChanged();

private:
    friend class EditTextCommand;
    friend class ChangePresetCommand;

    void applyEdit(SourceId id, const TextEdit& edit);
    void applyPreset(const Preset& preset);

    Project m_project;
    Preset m_savedPreset;
    QUndoStack m_undoStack;
    int m_drawIndex;
    int m_gestureDepth = 0;
    int m_gestureId = 0; ///< Incremented at the start of each outermost gesture.
};

} // namespace lampwork
