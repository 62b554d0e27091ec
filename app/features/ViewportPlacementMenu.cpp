// The commands that maximize the viewport, float it, and make it full screen on any screen.

#include "app/features/Features.h"
#include "app/viewport/Viewport.h"
#include "app/window/MainWindow.h"
#include "app/window/ViewportDock.h"
#include "core/base/Translate.h"
#include "editors/code/CodeArea.h"
#include "editors/icons/Icons.h"

#include <QScreen>

namespace lampwork {
namespace {

struct PlacementCommand {
    ViewportPlacement placement;
    QString text;
    QKeySequence shortcut;
    QString iconName;
    QString activeIconName;
};

void addPlacementCommand(MainWindow& mainWindow, const PlacementCommand& command)
{
    ViewportDock& dock = mainWindow.viewportDock();
    const auto togglePlacement = [&dock, placement = command.placement] {
        if (dock.getPlacement() != placement)
            dock.setPlacement(placement);
        else if (!dock.restorePlacement())
            dock.setPlacement(ViewportPlacement::Docked);
    };
    QAction* action =
        mainWindow.addCommand(MenuSection::ViewViewport, command.text, command.shortcut, togglePlacement);
    action->setCheckable(true);
    // These are window controls, which show their state by their icon.
    auto* button = new QAction(command.text, action);
    button->setToolTip(
        action->iconText() +
        (command.shortcut.isEmpty() ? "" : " (" + command.shortcut.toString(QKeySequence::NativeText) + ')'));
    QObject::connect(button, &QAction::triggered, action, togglePlacement);
    dock.placementToolBar().addAction(button);
    const auto updateState = [=, &dock] {
        action->setChecked(dock.getPlacement() == command.placement);
        button->setIcon(getIcon(action->isChecked() ? command.activeIconName : command.iconName));
    };
    QObject::connect(&dock, &ViewportDock::placementChanged, action, updateState);
    updateState();
}

void populateScreenMenu(QMenu& menu, ViewportDock& dock)
{
    menu.clear();
    for (QScreen* screen : QGuiApplication::screens()) {
        const QSize size = screen->size() * screen->devicePixelRatio();
        const QString text = QString("%1 (%2 × %3)").arg(screen->name()).arg(size.width()).arg(size.height());
        menu.addAction(getIcon("screen"), text, screen,
                       [&dock, screen] { dock.setPlacement(ViewportPlacement::FullScreen, screen); });
    }
}

void focusCode(MainWindow& mainWindow)
{
    mainWindow.activateWindow();
    mainWindow.codeArea().setFocus();
}

} // namespace

void addViewportPlacementMenu(MainWindow& mainWindow)
{
    using enum ViewportPlacement;
    ViewportDock& dock = mainWindow.viewportDock();
    Viewport& viewport = mainWindow.viewport();
    mainWindow.addCommand(MenuSection::ViewViewport, Tr::tr("Focus &Viewport or Code"), Qt::Key_F6, [&] {
        if (viewport.hasFocus()) {
            // A viewport on another screen does not hide the code.
            if (dock.screen() == mainWindow.screen())
                dock.restorePlacement();
            focusCode(mainWindow);
        } else {
            viewport.activateWindow();
            viewport.setFocus();
        }
    });
    QObject::connect(&viewport, &Viewport::dismissed, &mainWindow, [&] {
        if (!dock.restorePlacement())
            focusCode(mainWindow);
    });
    addPlacementCommand(mainWindow, {Floating, Tr::tr("Viewport in a Separate Window"), {}, "float", "dock"});
    addPlacementCommand(mainWindow,
                        {Maximized, Tr::tr("&Maximize Viewport"), Qt::CTRL | Qt::Key_M, "maximize", "restore"});
    addPlacementCommand(mainWindow, {FullScreen, Tr::tr("Full-Screen Viewport"), Qt::SHIFT | Qt::Key_F11,
                                     "full-screen", "full-screen"});
    QMenu* screenMenu = mainWindow.addSubmenu(MenuSection::ViewViewport, Tr::tr("Full-Screen Viewport On"));
    QObject::connect(screenMenu, &QMenu::aboutToShow, screenMenu,
                     [screenMenu, &dock] { populateScreenMenu(*screenMenu, dock); });
}

} // namespace lampwork
