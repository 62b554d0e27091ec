// The View menu's entries for the camera, wireframe, theme, language, GPU and layout.

#include "app/features/Features.h"
#include "app/viewport/Viewport.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "app/window/Theme.h"
#include "core/base/Language.h"
#include "core/base/Translate.h"
#include "core/engine/Wireframe.h"
#include "core/ipc/GpuSetting.h"

#include <QActionGroup>

namespace lampwork {
namespace {

void addLanguageMenu(MainWindow& mainWindow)
{
    QMenu* menu = mainWindow.addSubmenu(MenuSection::ViewWindow, Tr::tr("Lan&guage"));
    auto* group = new QActionGroup(menu);
    const std::array titles{Tr::tr("System Default"), QString("English"),
                            QString("한국어 (모델 번역, model-translated)")};
    for (size_t i = 0; i < titles.size(); ++i) {
        QAction* action = menu->addAction(titles[i], &mainWindow, [&mainWindow, i] {
            saveLanguage(Language(i));
            mainWindow.notificationBar().showMessage("language",
                                                     Tr::tr("The language changes when Lampwork next starts."));
        });
        action->setCheckable(true);
        action->setChecked(loadLanguage() == Language(i));
        group->addAction(action);
    }
}

void populateGpuMenu(QMenu& menu, QActionGroup& group, MainWindow& mainWindow)
{
    menu.clear();
    const auto addGpuAction = [&](const QString& title, const QString& name) {
        QAction* action = menu.addAction(title, &mainWindow, [&mainWindow, name] {
            saveGpuName(name);
            mainWindow.notificationBar().showMessage("gpu", Tr::tr("The GPU changes when Lampwork next starts."));
        });
        action->setCheckable(true);
        group.addAction(action);
        // The default stays checked if the saved GPU is no longer present.
        action->setChecked(name.isEmpty() || name == loadGpuName());
    };
    addGpuAction(Tr::tr("Automatic"), {});
    if (const auto& driver = mainWindow.preview().frameResult().driver)
        for (const QString& name : driver->gpuNames)
            addGpuAction(name == driver->gpuName ? Tr::tr("%1 (in use)").arg(name) : name, name);
}

void addGpuMenu(MainWindow& mainWindow)
{
    QMenu* menu = mainWindow.addSubmenu(MenuSection::ViewWindow, Tr::tr("GP&U"));
    auto* group = new QActionGroup(menu);
    QObject::connect(menu, &QMenu::aboutToShow, [=, &mainWindow] { populateGpuMenu(*menu, *group, mainWindow); });
}

} // namespace

void addViewMenu(MainWindow& mainWindow)
{
    using enum MenuSection;
    QAction* frameAllAction =
        mainWindow.addCommand(ViewImage, Tr::tr("&Frame All"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                              [&] { mainWindow.viewport().frameAll(); });
    frameAllAction->setToolTip(
        Tr::tr("Fit the scene in the viewport. Drag to orbit, Shift-drag to pan, scroll to zoom."));
    QAction* wireframeAction =
        mainWindow.addToggle(ViewImage, Tr::tr("&Wireframe"), Qt::Key_F4, [&](bool isChecked) {
            mainWindow.preview().setPlanModifier(&mainWindow.viewport(), isChecked ? addWireframe : PlanModifier());
        });
    wireframeAction->setToolTip(Tr::tr("Outline the primitives that reach the rasterizer"));
    mainWindow.viewportToolBar().addTool(frameAllAction, "frame-all");
    mainWindow.viewportToolBar().addTool(wireframeAction, "wireframe");

    QAction* lightThemeAction = mainWindow.addCommand(ViewWindow, Tr::tr("&Light Theme"), {}, [] {});
    lightThemeAction->setCheckable(true);
    lightThemeAction->setChecked(loadTheme() == Theme::Light);
    QObject::connect(lightThemeAction, &QAction::toggled,
                     [](bool isChecked) { applyAndSaveTheme(isChecked ? Theme::Light : Theme::Dark); });
    addLanguageMenu(mainWindow);
    addGpuMenu(mainWindow);
    mainWindow.addCommand(ViewWindow, Tr::tr("&Reset Layout"), {}, [&] { mainWindow.resetLayout(); });
}

} // namespace lampwork
