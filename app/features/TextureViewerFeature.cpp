// The texture viewer's dock.

#include "app/features/Features.h"
#include "app/features/ToolDock.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "core/session/inspector/InspectorModel.h"
#include "editors/viewer/TextureViewer.h"

#include <QDockWidget>

namespace lampwork {

void addTextureViewer(MainWindow& mainWindow, InspectorModel& inspectorModel, QDockWidget& problemsDock)
{
    auto* model = new TextureViewModel(mainWindow.document(), mainWindow.preview());
    QDockWidget* dock = mainWindow.addDock(
        {.name = "textureViewer",
         .title = Tr::tr("Texture Viewer"),
         .area = DockArea::BelowCode,
         .tabbedWith = &problemsDock,
         .createWidget = [&mainWindow, model] { return new TextureViewer(mainWindow.document(), *model); }});
    model->setParent(dock);
    // Unlike a hide event, this signal also reports that another tab covers the dock.
    QObject::connect(dock, &QDockWidget::visibilityChanged, model, &TextureViewModel::setActive);
    QObject::connect(&inspectorModel, &InspectorModel::textureViewRequested, model,
                     [&mainWindow, dock, model](const debugger::TextureId& id) {
                         model->selectTexture(id);
                         mainWindow.showDock(*dock);
                     });
    QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, [&mainWindow, dock](bool isChecked) {
        if (isChecked)
            mainWindow.showDock(*dock);
    });
    enlargeAreaWhileOpen(mainWindow, *dock, problemsDock);
}

} // namespace lampwork
