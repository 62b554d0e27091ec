#pragma once

#include "app/window/MainWindow.h"

namespace lampwork {

/// A dock tabbed with the problems dock. It is raised, and enlarged to fit a table, while its tool is active.
class ToolDock {
public:
    ToolDock(MainWindow& mainWindow, QDockWidget& problemsDock, const QString& name, const QString& title,
             std::function<QWidget*()> createWidget);

    /// Makes the dock taller by this many lines of text, for controls above its table.
    void setExtraLineCount(int count) { m_extraLineCount = count; }
    void show() { m_mainWindow.showDock(*m_dock); }
    /// A dock that was already open on activation stays open when `isActive` becomes false.
    void setActive(bool isActive);

private:
    void setDockHeight(QDockWidget& dock, int height);

    MainWindow& m_mainWindow;
    QDockWidget& m_problemsDock;
    QDockWidget* m_dock;
    int m_extraLineCount = 0;
    bool m_isActive = false;
    std::optional<int> m_previousHeight; ///< Of the dock area; set only if setActive() opened the dock.
};

/// Enlarges the dock area below the code while `dock` is open, since its usual height fits only a few lines.
void enlargeAreaWhileOpen(MainWindow& mainWindow, QDockWidget& dock, QDockWidget& problemsDock);

} // namespace lampwork
