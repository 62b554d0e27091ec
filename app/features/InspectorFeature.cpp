// The inspector dock, and the handling of mesh and image files dropped on the window.

#include "app/features/Features.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "core/session/inspector/UniformValue.h"
#include "editors/inspector/FileDialog.h"
#include "editors/inspector/Inspector.h"

#include <QDockWidget>

namespace lampwork {

InspectorDock addInspector(MainWindow& mainWindow)
{
    // Constructed now, because other features depend on it. It creates its controls when first shown.
    auto* inspector = new Inspector(mainWindow.document(), mainWindow.preview(), &mainWindow);
    inspector->hide();
    QDockWidget* dock = mainWindow.addDock({.name = "inspector",
                                            .title = Tr::tr("Inspector"),
                                            .isVisibleByDefault = true,
                                            .createWidget = [inspector] {
                                                QTimer::singleShot(0, inspector, &QWidget::show);
                                                return inspector;
                                            }});
    QObject::connect(inspector, &Inspector::errorOccurred, &mainWindow.notificationBar(),
                     &NotificationBar::reportError);
    QObject::connect(&mainWindow, &MainWindow::presentingChanged, inspector, &Inspector::setPresenting);
    QObject::connect(&mainWindow, &MainWindow::assetDropped, inspector, [inspector](const QString& path) {
        if (isMeshFile(path))
            inspector->selectMesh(path);
        else
            inspector->selectTexture(path);
    });

    mainWindow.addCommand(MenuSection::Scene, Tr::tr("Open &Mesh…"), {}, [&mainWindow, inspector] {
        showOpenDialog(FileKind::Mesh, {}, mainWindow.document(), inspector,
                       [inspector](const QStringList& paths) { inspector->selectMesh(paths[0]); });
    });
    mainWindow.addCommand(MenuSection::Scene, Tr::tr("Open &Texture…"), {}, [&mainWindow, inspector] {
        showOpenDialog(FileKind::Image, {}, mainWindow.document(), inspector,
                       [inspector](const QStringList& paths) { inspector->selectTexture(paths[0]); });
    });
    mainWindow.addCommand(MenuSection::Scene, Tr::tr("&Reset All Values"), {},
                          [inspector] { resetAllValues(inspector->inspectorModel()); });
    return {*inspector, *dock};
}

} // namespace lampwork
