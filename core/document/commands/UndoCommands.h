#pragma once

#include "core/document/model/Document.h"

namespace lampwork {

// The undo commands of a Document. `gestureId` is 0 outside a gesture.

class EditTextCommand : public QUndoCommand {
public:
    EditTextCommand(Document& document, SourceId sourceId, const TextEdit& edit, int gestureId);

    void redo() override;
    void undo() override;
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    Document& m_document;
    SourceId m_sourceId;
    std::vector<TextEdit> m_edits;
    int m_gestureId;
};

class ChangePresetCommand : public QUndoCommand {
public:
    ChangePresetCommand(Document& document, const QString& undoText, Preset newPreset, int gestureId);

    void redo() override;
    void undo() override;
    int id() const override { return 2; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    Document& m_document;
    Preset m_oldPreset;
    Preset m_newPreset;
    int m_gestureId;
};

} // namespace lampwork
