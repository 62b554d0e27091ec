#pragma once

#include "core/base/Diagnostic.h"
#include "editors/code/commands/ActionList.h"

namespace lampwork {

class CodeArea;
class CodePage;
class CodePane;
class Document;
class FindBar;

/// The editor's part of the Edit menu, and the context menu of its panes.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(CodeArea& area, const Document& document);

    const QList<QAction*>& actions() const { return m_actionList.actions(); }
    /// Connects a new `page` to the context menu, Ctrl-click navigation and the find bar's Escape key.
    void attachPage(CodePage& page);
    /// Makes the caret's location the next target of Go Back.
    void rememberCaretLocation();

private:
    void addTextCommands();
    void addLineCommands();
    void addCursorCommands();
    void addFindCommands();
    void addNavigationCommands();
    void addAssistCommands();
    void addCodeCommands();
    /// Adds a command that focuses the current page, so that its result is visible, and then calls `callback`.
    QAction* addPageCommand(const QString& text, const QList<QKeySequence>& shortcuts,
                            const std::function<void(CodePage&)>& callback);
    QAction* addEditCommand(const QString& text, const QList<QKeySequence>& shortcuts,
                            const std::function<void(CodePane&)>& editFunction);
    void showContextMenu(const QPoint& position);
    FindBar& ensureFindBar();
    void promptForLine();
    void goToDefinition();
    void goBack();

    CodeArea& m_area;
    ActionList m_actionList;
    QList<QAction*> m_contextMenuActions;
    FindBar* m_findBar = nullptr;
    std::vector<Location> m_navigationHistory;
};

} // namespace lampwork
