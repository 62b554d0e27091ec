#include "app/features/ToolDock.h"

#include "editors/code/CodeArea.h"

#include <QDockWidget>

namespace lampwork {

ToolDock::ToolDock(MainWindow& mainWindow, QDockWidget& problemsDock, const QString& name, const QString& title,
                   std::function<QWidget*()> createWidget)
    : m_mainWindow(mainWindow), m_problemsDock(problemsDock),
      m_dock(mainWindow.addDock({name, title, DockArea::BelowCode, &problemsDock, false, std::move(createWidget)}))
{
    // The dock layout is persisted, but the tool's state is not.
    QObject::connect(&mainWindow, &MainWindow::aboutToClose, m_dock, [this] { setActive(false); });
}

void ToolDock::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) == isActive)
        return;
    if (isActive) {
        const int problemsHeight = m_problemsDock.isVisible() && !m_problemsDock.isFloating()
                                       ? m_problemsDock.height()
                                       : m_mainWindow.height() / 7;
        m_previousHeight = m_dock->isHidden() ? std::optional(problemsHeight) : std::nullopt;
        m_mainWindow.showDockInBackground(*m_dock);
        if (m_previousHeight)
            setDockHeight(*m_dock,
                          std::max(*m_previousHeight, m_mainWindow.height() * 3 / 10 +
                                                          m_extraLineCount * m_dock->fontMetrics().height()));
    } else if (m_previousHeight) {
        if (m_dock->isAncestorOf(m_mainWindow.focusWidget()))
            m_mainWindow.codeArea().setFocus();
        m_dock->hide();
        setDockHeight(m_problemsDock, *m_previousHeight);
    }
}

void ToolDock::setDockHeight(QDockWidget& dock, int height)
{
    if (!dock.isHidden() && !dock.isFloating() && m_mainWindow.dockWidgetArea(&dock) == Qt::BottomDockWidgetArea)
        m_mainWindow.resizeDocks({&dock}, {height}, Qt::Vertical);
}

void enlargeAreaWhileOpen(MainWindow& mainWindow, QDockWidget& dock, QDockWidget& problemsDock)
{
    const auto resizeArea = [&, wasOpen = false, previousHeight = 0]() mutable {
        const bool isOpen = !dock.isHidden();
        if (std::exchange(wasOpen, isOpen) == isOpen || !mainWindow.isVisible() || dock.isFloating() ||
            mainWindow.dockWidgetArea(&dock) != Qt::BottomDockWidgetArea)
            return;
        if (isOpen)
            previousHeight = problemsDock.isVisible() ? problemsDock.height() : 0;
        const int height = isOpen ? std::max(previousHeight, mainWindow.height() * 42 / 100) : previousHeight;
        if (height > 0)
            mainWindow.resizeDocks({isOpen ? &dock : &problemsDock}, {height}, Qt::Vertical);
    };
    QObject::connect(&dock, &QDockWidget::visibilityChanged, &dock, resizeArea);
}

} // namespace lampwork
