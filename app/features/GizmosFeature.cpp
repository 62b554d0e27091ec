// The viewport's gizmos and overlays, and the actions that toggle them.

#include "app/features/Features.h"
#include "app/gizmos/BoneGizmo.h"
#include "app/gizmos/DirectionGizmo.h"
#include "app/gizmos/LightGizmo.h"
#include "app/gizmos/MeshOverlays.h"
#include "app/gizmos/ModelGizmo.h"
#include "app/gizmos/PointsGizmo.h"
#include "app/viewport/Viewport.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "core/session/inspector/InspectorModel.h"

namespace lampwork {

void addGizmos(MainWindow& mainWindow, InspectorModel& inspectorModel)
{
    Viewport& viewport = mainWindow.viewport();
    auto* modelGizmo = new ModelGizmo(inspectorModel, viewport);
    auto* boneGizmo = new BoneGizmo(inspectorModel, viewport);
    auto* pointsGizmo = new PointsGizmo(inspectorModel, viewport);
    auto* directionGizmo = new DirectionGizmo(inspectorModel, viewport);
    auto* lightGizmo = new LightGizmo(inspectorModel, viewport);

    QMenu* menu = mainWindow.addSubmenu(MenuSection::ViewImage, Tr::tr("&Show"));
    const auto addCheckableAction = [menu](const QString& text, bool isChecked) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        action->setChecked(isChecked);
        return action;
    };
    const auto bindActionToGizmo = [](QAction* action, Gizmo* gizmo) {
        gizmo->setEnabled(action->isChecked());
        QObject::connect(action, &QAction::toggled, gizmo, &Gizmo::setEnabled);
    };
    QAction* lightsAction = addCheckableAction(Tr::tr("&Lights"), true);
    QAction* controlPointsAction = addCheckableAction(Tr::tr("&Control Points"), true);
    QAction* patchVerticesAction = addCheckableAction(Tr::tr("&Vertices of a Tessellated Mesh"), false);
    QAction* normalsAction = addCheckableAction(Tr::tr("&Normals"), false);
    QAction* tangentsAction = addCheckableAction(Tr::tr("&Tangents and Bitangents"), false);
    QAction* followShaderAction = addCheckableAction(Tr::tr("Normals and Tangents from Shader &Output"), false);
    QAction* skeletonAction = addCheckableAction(Tr::tr("&Skeleton"), false);
    QAction* weightsAction = addCheckableAction(Tr::tr("&Weights of the Selected Bone"), true);
    QAction* rotateAction = mainWindow.addToggle(MenuSection::ViewImage, Tr::tr("Ro&tate Model"), {}, [](bool) {});
    mainWindow.addCommand(MenuSection::ViewImage, Tr::tr("Frame the Scene and the Light"), {},
                          [lightGizmo] { lightGizmo->frameLight(); });
    bindActionToGizmo(lightsAction, lightGizmo);
    bindActionToGizmo(lightsAction, directionGizmo);
    bindActionToGizmo(controlPointsAction, pointsGizmo);
    bindActionToGizmo(skeletonAction, boneGizmo);
    bindActionToGizmo(rotateAction, modelGizmo);

    const auto updateOverlays = [=, &inspectorModel] {
        const auto jointIndex = weightsAction->isChecked() ? inspectorModel.getSelectedJoint() : std::nullopt;
        const MeshOverlays overlays{normalsAction->isChecked(), tangentsAction->isChecked(),
                                    patchVerticesAction->isChecked(),
                                    jointIndex ? inspectorModel.getSkeleton().joints[*jointIndex].name : QString(),
                                    followShaderAction->isChecked()};
        inspectorModel.preview().setPlanModifier(menu, overlays.createPlanModifier());
    };
    for (const QAction* action :
         {patchVerticesAction, normalsAction, tangentsAction, followShaderAction, weightsAction})
        QObject::connect(action, &QAction::toggled, &inspectorModel, updateOverlays);
    QObject::connect(&inspectorModel, &InspectorModel::jointSelected, menu, updateOverlays);
    QObject::connect(&inspectorModel, &InspectorModel::jointSelected, &viewport, &Viewport::refresh);
    QObject::connect(skeletonAction, &QAction::toggled, &inspectorModel, [&inspectorModel](bool isChecked) {
        if (!isChecked)
            inspectorModel.selectJoint(std::nullopt);
    });

    rotateAction->setIconText(Tr::tr("Rotate"));
    rotateAction->setToolTip(Tr::tr("Show the model's rotation gizmo. Hold Ctrl to snap to 15 degrees."));
    skeletonAction->setToolTip(
        Tr::tr("Show the skeleton. Click a bone to select it, then drag a ring to rotate it."));
    menu->menuAction()->setToolTip(Tr::tr("Choose the gizmos and overlays"));
    ViewportToolBar& toolBar = mainWindow.viewportToolBar();
    toolBar.addTool(menu->menuAction(), "show");
    toolBar.addTool(rotateAction, "rotate");
    toolBar.addTool(skeletonAction, "skeleton");
    const auto updateSkeletonActions = [=, &inspectorModel] {
        for (QAction* action : {skeletonAction, weightsAction})
            action->setVisible(!inspectorModel.getSkeleton().bones.empty());
    };
    updateSkeletonActions();
    QObject::connect(&inspectorModel, &InspectorModel::structureChanged, menu, updateSkeletonActions);
}

} // namespace lampwork
