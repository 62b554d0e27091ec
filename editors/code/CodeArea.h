#pragma once

#include "core/session/code/Annotations.h"
#include "core/session/code/StageSwitching.h"

class QMenu;

namespace lampwork {

struct FileHits;
class CodePage;
class EditCommands;
class CodePageSplitter;
class StageTabBar;
class ViewCommands;

/// The code editor: one tab per stage and included file, with one or two panes visible.
class CodeArea : public QWidget {
    Q_OBJECT
    Q_MOC_INCLUDE("core/session/editing/ProjectSearch.h")

public:
    explicit CodeArea(Document& document, QWidget* parent = nullptr);
    ~CodeArea() override;

    /// Matches `diagnostics` to sources by file name. Cheap if they are unchanged.
    void setDiagnostics(const Diagnostics& diagnostics);
    void setLineValues(std::vector<LineValue> values);
    /// `lines` are those that were not executed.
    void setDimmedLines(std::vector<Location> lines);
    void setMarkedRegions(std::vector<MarkedRegion> regions);
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    void setExecutionLine(const std::optional<Location>& line);
    /// Sets the files that the stages currently include. A modified file keeps its tab when no longer included.
    void setIncludedFiles(const QStringList& absolutePaths);
    void setStageTemplateProvider(StageTemplateProvider provider);
    /// `lookup` returns a uniform's value as text, or an empty string if the uniform is unknown.
    void setValueLookup(std::function<QString(const QString& uniformName)> lookup);

    /// Shows the source at `location`, opening it if necessary, moves the caret there and takes the focus.
    void goToLocation(const Location& location);
    /// As goToLocation(), but selects a range of bytes, and Go Back returns. An empty `file` is the current tab.
    void selectText(const QString& file, long start, long end);
    /// Goes to the first error in any file, or to the first warning if there is no error.
    void goToFirstProblem();
    /// Shows the stage and focuses its pane.
    void showStage(Stage stage);
    void setStageEnabled(Stage stage, bool isEnabled);

    Location getCaretLocation();
    QString getSelectedText();
    QString getWordAtCaret();
    /// The selection if it is within one line, or the word at the caret if there is none.
    QString getSearchText();
    /// `points` is added to the font size.
    void setZoom(int points);
    int zoom() const;
    void setWrapping(bool shouldWrap);
    bool isWrapping() const;

    void populateEditMenu(QMenu& menu);
    void populateViewMenu(QMenu& menu);

    /// The page that has the caret.
    CodePage& currentPage();
    /// Activates the tab `delta` positions after the current one, wrapping around.
    void cycleTab(int delta);
    void setSideBySide(bool isSideBySide);

signals:
    void caretMoved(const lampwork::Location& location);
    void breakpointMarginClicked(const lampwork::Location& line);
    /// `text` is the selection or the word at the caret, and can be empty.
    void searchRequested(const QString& text, bool isReplaceMode);
    void referencesFound(const QString& name, const std::vector<lampwork::FileHits>& results);
    /// Emitted before a pane's context menu opens, so that receivers can extend `menu`. It is deleted on close.
    void contextMenuRequested(QMenu& menu);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::vector<TabId> getTabIds() const;
    void updateAnnotations();
    void notifyCaretMoved();
    void focusTab(const TabId& tabId);
    void updateTabs();
    void handleDocumentReplaced();
    void revealUndoneEdit(SourceId id, long offset);

    Document& m_document;
    PageServices m_services;
    Annotations m_annotations;
    Location m_caretLocation;
    QStringList m_includedPaths;
    StageTabBar* m_tabBar;
    CodePageSplitter* m_splitter;
    EditCommands* m_editCommands = nullptr;
    ViewCommands* m_viewCommands = nullptr;
};

} // namespace lampwork
