// The menu entry that adds a compute shader, and the buffer viewer's dock.

#include "app/features/Features.h"
#include "app/features/ToolDock.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "core/session/draws/ComputeTemplate.h"
#include "editors/probe/BufferPanel.h"

#include <QDockWidget>

namespace lampwork {
namespace {

void addBufferDock(MainWindow& mainWindow, QDockWidget& problemsDock)
{
    const auto createPanel = [&mainWindow] { return new BufferPanel(mainWindow.preview()); };
    QDockWidget* dock =
        mainWindow.addDock({"buffers", Tr::tr("Buffers"), DockArea::BelowCode, &problemsDock, false, createPanel});
    const auto updateActivity = [dock] {
        if (auto* panel = static_cast<BufferPanel*>(dock->widget()))
            panel->setActive(!dock->visibleRegion().isEmpty());
    };
    // Queued, because the panel is created, and a tabbed dock moved into place, after these signals.
    QObject::connect(dock, &QDockWidget::visibilityChanged, dock, updateActivity, Qt::QueuedConnection);
    QObject::connect(&mainWindow, &MainWindow::ready, dock, updateActivity, Qt::QueuedConnection);
    enlargeAreaWhileOpen(mainWindow, *dock, problemsDock);
    mainWindow.addCommand(MenuSection::Inspect, Tr::tr("Storage &Buffers"), {},
                          [&mainWindow, dock] { mainWindow.showDock(*dock); });
}

} // namespace

void addCompute(MainWindow& mainWindow, QDockWidget& problemsDock)
{
    mainWindow.addCommand(MenuSection::Scene, Tr::tr("Add C&ompute Shader"), {}, [&mainWindow] {
        if (const Result<void> result = addComputeShader(mainWindow.document(), mainWindow.preview()); !result)
            mainWindow.notificationBar().reportError(result.error());
    });
    addBufferDock(mainWindow, problemsDock);
}

} // namespace lampwork
