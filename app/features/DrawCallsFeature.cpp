// The inspector's draw call list, the draw call templates, and the draw call selector above the viewport.
// With a single draw call, only the menu entries are visible.

#include "app/features/Features.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/assets/texture/TextureSize.h"
#include "core/base/Mnemonic.h"
#include "core/base/Translate.h"
#include "core/session/draws/DrawTemplates.h"
#include "editors/code/CodeArea.h"
#include "editors/draws/DrawsPage.h"
#include "editors/inspector/Inspector.h"
#include "editors/inspector/pages/CommonRows.h"

#include <QToolBar>

namespace lampwork {
namespace {

void populateDrawMenu(QMenu& menu, MainWindow& mainWindow)
{
    Document& document = mainWindow.document();
    LivePreview& preview = mainWindow.preview();
    const auto addOption = [&](const QString& text, bool isSelected, const std::function<void()>& handleSelection) {
        QAction* action = menu.addAction(escapeMnemonic(text), handleSelection);
        action->setCheckable(true);
        action->setChecked(isSelected);
    };
    menu.clear();
    const Preset& preset = document.preset();
    for (int i = 0; i < std::ssize(preset.draws); ++i)
        addOption(preset.getTitle(i), i == document.drawIndex(), [&document, i] { document.selectDraw(i); });
    menu.addSeparator();
    addOption(Tr::tr("Show Final Image"), preview.displayedTarget().isEmpty(),
              [&preview] { preview.setDisplayedTarget({}); });
    const FramePlan& plan = preview.frameResult();
    for (const QString& name : plan.renderTargets | std::views::keys)
        addOption(Tr::tr("Show Render Target %1").arg(name), preview.displayedTarget() == name,
                  [&preview, name] { preview.setDisplayedTarget(name); });
    if (std::ranges::none_of(plan.renderTargets | std::views::values, &RenderTarget::isCube))
        return;
    menu.addSeparator();
    for (int face = 0; face < cubeFaceCount; ++face)
        addOption(Tr::tr("Cube Face %1").arg(getCubeFaceName(face)), preview.cubeFace() == face,
                  [&preview, face] { preview.setCubeFace(face); });
}

/// Adds a toolbar button that names the selected draw call or the displayed render target.
void addDrawSelector(MainWindow& mainWindow)
{
    auto* menu = new QMenu(&mainWindow);
    QAction* selectorAction = menu->menuAction();
    selectorAction->setToolTip(Tr::tr("Select a draw call to edit or a render target to view"));
    mainWindow.viewportToolBar().addAction(selectorAction);
    static_cast<QToolButton*>(mainWindow.viewportToolBar().widgetForAction(selectorAction))
        ->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &mainWindow] { populateDrawMenu(*menu, mainWindow); });

    const auto updateSelector = [selectorAction, &mainWindow] {
        const Preset& preset = mainWindow.document().preset();
        LivePreview& preview = mainWindow.preview();
        const auto rendersDisplayedTarget = [&](const DrawConfig& draw) {
            return !draw.isDisabled && draw.rendersTo(preview.displayedTarget());
        };
        if (std::ranges::none_of(preset.draws, rendersDisplayedTarget) &&
            !preview.frameResult().targets.contains(preview.displayedTarget()))
            preview.setDisplayedTarget({});
        const QString text = preview.displayedTarget().isEmpty()
                                 ? preset.getTitle(mainWindow.document().drawIndex())
                                 : "→ " + preview.displayedTarget();
        selectorAction->setText(escapeMnemonic(mainWindow.fontMetrics().elidedText(text, Qt::ElideRight, 100)));
        selectorAction->setVisible(preset.draws.size() > 1 || !preset.draws[0].renderTargets.empty());
    };
    updateSelector();
    QObject::connect(&mainWindow.document(), &Document::presetChanged, menu, updateSelector);
    QObject::connect(&mainWindow.preview(), &LivePreview::frameUpdated, menu, updateSelector);
}

void showTemplateResult(MainWindow& mainWindow, const Result<TemplateResult>& result)
{
    if (!result) {
        mainWindow.notificationBar().reportError(result.error());
        return;
    }
    mainWindow.codeArea().goToLocation(result->editLocation);
    for (const Diagnostic& warning : result->warnings)
        mainWindow.notificationBar().showMessage(
            warning.location.file, QFileInfo(warning.location.file).fileName() + ": " + warning.message);
}

} // namespace

void addDrawCalls(MainWindow& mainWindow, InspectorDock inspectorDock)
{
    InspectorModel& inspectorModel = inspectorDock.inspector.inspectorModel();
    Document& document = mainWindow.document();

    auto* separator = new QAction(&mainWindow);
    separator->setSeparator(true);
    mainWindow.addToMenu(MenuSection::Scene, separator);
    QList<QAction*> templateActions;
    for (const auto& entry :
         {std::pair(Tr::tr("Add &Draw Call"), &addSphereDraw), std::pair(Tr::tr("Add S&hadow Map"), &addShadowMap),
          std::pair(Tr::tr("Add S&kybox"), &addSky), std::pair(Tr::tr("Add Post &Effect"), &addPostEffect)})
        templateActions.append(
            mainWindow.addCommand(MenuSection::Scene, entry.first, {}, [&mainWindow, applyTemplate = entry.second] {
                showTemplateResult(mainWindow,
                                   applyTemplate(mainWindow.document(), mainWindow.preview().frameResult()));
            }));

    const Inspector::Page page = inspectorDock.inspector.addPage(
        Tr::tr("Draw Calls"),
        [&inspectorModel, templateActions] {
            return createDrawsPage(inspectorModel,
                                   [templateActions](QMenu& menu) { menu.addActions(templateActions); });
        },
        [&document] { return document.preset().draws.size() > 1; });
    mainWindow.addCommand(MenuSection::Scene, Tr::tr("Draw Call &Settings"), {},
                          [&mainWindow, inspectorDock, page] {
                              mainWindow.showDock(inspectorDock.dock);
                              inspectorDock.inspector.showPage(page);
                          });
    QAction* nextDrawAction = mainWindow.addCommand(
        MenuSection::Scene, Tr::tr("Select &Next Draw Call"), Qt::SHIFT | Qt::Key_F6,
        [&document] { document.selectDraw((document.drawIndex() + 1) % int(document.preset().draws.size())); });
    const auto updateNextDrawAction = [nextDrawAction, &document] {
        nextDrawAction->setEnabled(document.preset().draws.size() > 1);
    };
    updateNextDrawAction();
    QObject::connect(&inspectorModel, &InspectorModel::structureChanged, nextDrawAction, updateNextDrawAction);
    addDrawSelector(mainWindow);
}

} // namespace lampwork
