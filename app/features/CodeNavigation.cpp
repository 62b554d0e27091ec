// The Search and Outline docks.

#include "app/features/Features.h"
#include "app/features/ToolDock.h"
#include "core/base/Translate.h"
#include "editors/code/CodeArea.h"
#include "editors/code/navigation/OutlineView.h"
#include "editors/code/navigation/SearchPanel.h"

#include <QDockWidget>

namespace lampwork {
namespace {

class SearchDock : public QObject {
public:
    SearchDock(MainWindow& mainWindow, QDockWidget& problemsDock)
        : QObject(&mainWindow), m_mainWindow(mainWindow),
          m_dock(mainWindow, problemsDock, "search", Tr::tr("Search"), [this] { return createPanel(); })
    {
        connect(&mainWindow.codeArea(), &CodeArea::searchRequested, this,
                [this](const QString& text, bool isReplaceMode) { showPanel().startSearch(text, isReplaceMode); });
        connect(&mainWindow.codeArea(), &CodeArea::referencesFound, this,
                [this](const QString& name, const SearchResults& results) {
                    showPanel().showReferences(name, results);
                });
    }

private:
    QWidget* createPanel()
    {
        m_panel = new SearchPanel(m_mainWindow.codeArea(), m_mainWindow.document());
        connect(m_panel, &SearchPanel::dismissed, this, [this] {
            m_mainWindow.codeArea().setFocus();
            m_dock.setActive(false);
        });
        return m_panel;
    }

    SearchPanel& showPanel()
    {
        // The user may have closed the dock while it was active.
        if (m_panel && !m_panel->isVisible())
            m_dock.setActive(false);
        m_dock.setActive(true);
        m_dock.show();
        return *m_panel;
    }

    MainWindow& m_mainWindow;
    ToolDock m_dock;
    SearchPanel* m_panel = nullptr;
};

} // namespace

void addCodeNavigation(MainWindow& mainWindow, QDockWidget& problemsDock)
{
    new SearchDock(mainWindow, problemsDock);
    QDockWidget* outlineDock =
        mainWindow.addDock({"outline", Tr::tr("Outline"), DockArea::Left, {}, false, [&mainWindow] {
                                return new OutlineView(mainWindow.codeArea());
                            }});
    // The docks above it would otherwise leave it a few rows.
    QObject::connect(outlineDock->toggleViewAction(), &QAction::triggered, outlineDock, [&mainWindow, outlineDock] {
        if (const int minHeight = mainWindow.height() / 3; outlineDock->height() < minHeight)
            mainWindow.resizeDocks({outlineDock}, {minHeight}, Qt::Vertical);
    });
}

} // namespace lampwork
