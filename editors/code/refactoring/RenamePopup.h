#pragma once

#include "core/session/editing/ProjectRename.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace lampwork {

class CodePage;

/// Asks for a symbol's new name below the caret, and stays open with the reason if the name is refused. It deletes
/// itself when it closes.
class RenamePopup : public QFrame {
    Q_OBJECT

public:
    /// `entity` was found in `workspace`, which has the current text of the page's document.
    RenamePopup(CodePage& page, ProjectWorkspace workspace, glsl::ide::Entity entity);

private:
    /// Shows `error`, or the number of occurrences if that is empty.
    void showStatus(const QString& error);
    void applyRename();

    CodePage& m_page;
    ProjectWorkspace m_workspace;
    glsl::ide::Entity m_entity;
    QLineEdit* m_nameEdit;
    QLabel* m_statusLabel;
};

} // namespace lampwork
