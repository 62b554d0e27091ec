#pragma once

#include "core/document/model/Document.h"

namespace lampwork {

/// Reports where an undo or redo changed text. Edits from a pane or a reload are not reported.
class UndoEditTracker : public QObject {
    Q_OBJECT

public:
    UndoEditTracker(Document& document, QObject* parent);

signals:
    /// `offset` is the end of the last edit in the undo step.
    void editUndoneOrRedone(lampwork::SourceId id, long offset);

private:
    void handleIndexChange(const QUndoStack& history);

    std::optional<std::pair<SourceId, long>> m_lastEdit;
    int m_undoIndex = 0;
    const QUndoCommand* m_nextRedoCommand = nullptr;
};

} // namespace lampwork
