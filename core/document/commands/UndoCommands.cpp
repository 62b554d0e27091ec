#include "core/document/commands/UndoCommands.h"

#include "core/base/Translate.h"

namespace lampwork {
namespace {

bool isSingleKeystroke(const QByteArray& text)
{
    return QString::fromUtf8(text).size() == 1 && text != "\n";
}

/// Whether `next` continues the typing, Backspace or Delete sequence of `previous`.
bool isContinuationEdit(const TextEdit& previous, const TextEdit& next)
{
    if (next.removed.isEmpty())
        return isSingleKeystroke(previous.inserted) && isSingleKeystroke(next.inserted) &&
               next.offset == previous.offset + previous.inserted.size();
    return previous.inserted.isEmpty() && next.inserted.isEmpty() && isSingleKeystroke(previous.removed) &&
           isSingleKeystroke(next.removed) &&
           (next.offset == previous.offset || next.offset + next.removed.size() == previous.offset);
}

} // namespace

EditTextCommand::EditTextCommand(Document& document, SourceId sourceId, const TextEdit& edit, int gestureId)
    : QUndoCommand(Tr::tr("Typing")), m_document(document), m_sourceId(sourceId), m_edits{edit},
      m_gestureId(gestureId)
{
}

void EditTextCommand::redo()
{
    for (const TextEdit& edit : m_edits)
        m_document.applyEdit(m_sourceId, edit);
}

void EditTextCommand::undo()
{
    std::for_each(m_edits.rbegin(), m_edits.rend(),
                  [this](const TextEdit& edit) { m_document.applyEdit(m_sourceId, edit.getInverse()); });
}

bool EditTextCommand::mergeWith(const QUndoCommand* other)
{
    const auto& next = static_cast<const EditTextCommand&>(*other);
    const bool isSameGesture = m_gestureId != 0 && next.m_gestureId == m_gestureId;
    if (next.m_sourceId != m_sourceId ||
        !(isSameGesture || isContinuationEdit(m_edits.back(), next.m_edits.front())))
        return false;
    m_edits.push_back(next.m_edits.front());
    m_gestureId = next.m_gestureId;
    return true;
}

ChangePresetCommand::ChangePresetCommand(Document& document, const QString& undoText, Preset newPreset,
                                         int gestureId)
    : QUndoCommand(undoText), m_document(document), m_oldPreset(document.preset()),
      m_newPreset(std::move(newPreset)), m_gestureId(gestureId)
{
}

void ChangePresetCommand::redo()
{
    m_document.applyPreset(m_newPreset);
}

void ChangePresetCommand::undo()
{
    m_document.applyPreset(m_oldPreset);
}

bool ChangePresetCommand::mergeWith(const QUndoCommand* other)
{
    const auto& next = static_cast<const ChangePresetCommand&>(*other);
    if (m_gestureId == 0 || next.m_gestureId != m_gestureId)
        return false;
    m_newPreset = next.m_newPreset;
    setObsolete(m_newPreset == m_oldPreset);
    return true;
}

} // namespace lampwork
