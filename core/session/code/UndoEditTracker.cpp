#include "core/session/code/UndoEditTracker.h"

namespace lampwork {

UndoEditTracker::UndoEditTracker(Document& document, QObject* parent) : QObject(parent)
{
    connect(&document, &Document::textEdited, this,
            [this](SourceId id, const TextEdit& edit) { m_lastEdit = {id, edit.offset + edit.inserted.size()}; });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this,
            [this, &document] { handleIndexChange(document.undoStack()); });
}

void UndoEditTracker::handleIndexChange(const QUndoStack& history)
{
    const bool isUndo = history.index() < m_undoIndex;
    const bool isRedo = m_nextRedoCommand && history.command(m_undoIndex) == m_nextRedoCommand;
    m_undoIndex = history.index();
    m_nextRedoCommand = history.command(m_undoIndex);
    if (const auto edit = std::exchange(m_lastEdit, std::nullopt); edit && (isUndo || isRedo))
        emit editUndoneOrRedone(edit->first, edit->second);
}

} // namespace lampwork
