#include "app/gizmos/BoneGizmo.h"
#include "app/gizmos/DirectionGizmo.h"
#include "app/gizmos/LightGizmo.h"
#include "app/gizmos/PointsGizmo.h"
#include "app/viewport/Viewport.h"
#include "tests/editors/inspector/InspectorFixture.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

namespace lampwork::test {

class GizmosTest : public QObject {
    Q_OBJECT

    static constexpr QSize viewSize{400, 300};

    template <class Kind>
    static Kind& findGizmo(TestWindow& window)
    {
        for (QObject* child : window->viewport().children())
            if (auto* gizmo = dynamic_cast<Kind*>(child))
                return *gizmo;
        failTest("The viewport has no such gizmo");
    }

    static double computeDistance(QPointF first, QPointF second) { return QLineF(first, second).length(); }

    /// Counts the uploads to the renderer process after this call.
    static std::shared_ptr<int> countUploads(TestWindow& window)
    {
        auto uploads = std::make_shared<int>(0);
        connect(&window->preview(), &LivePreview::frameUpdated,
                [&window, uploads] { *uploads += window->preview().frameResult().uploadCount; });
        return uploads;
    }

    static QImage paintGizmo(TestWindow& window)
    {
        window.waitForFinalFrame();
        return window->preview().frameResult().image.copy();
    }

private slots:
    void dragsOffscreenLightFromViewportEdge()
    {
        TestWindow window({"lesson:blinn-phong"}, viewSize);
        Viewport& viewport = window->viewport();
        Document& document = window->document();
        document.changePreset({}, [](Preset& preset) { preset.lights.point.position = glm::vec3(0, 3, 30); });
        const QImage before = paintGizmo(window);
        const Camera camera = document.project().view.camera;
        const auto uploads = countUploads(window);

        const QPoint handle = LightGizmo::computeHandlePosition(viewport.getViewGeometry()).toPoint();
        QVERIFY(viewport.rect().adjusted(10, 10, -10, -10).contains(handle));
        dragMouse(viewport, handle, {300, 100});
        QVERIFY(computeMaxDifference(before, paintGizmo(window)) > 40);
        const glm::vec3 draggedPosition = document.preset().lights.point.position.value();
        QVERIFY(computeDistance(viewport.getViewGeometry().projectToScreen(draggedPosition).value(), {300, 100}) <
                1.5);
        QCOMPARE(document.undoStack().count(), 2);
        QCOMPARE(document.project().view.camera, camera);

        dragMouse(viewport, {300, 100}, {300, 40}, Qt::ShiftModifier);
        window.waitForFinalFrame();
        const SceneState scene = *viewport.getViewGeometry().scene;
        QVERIFY(glm::distance(scene.getCameraPosition(), scene.lightPosition) >
                1.2F * glm::distance(scene.getCameraPosition(), draggedPosition));
        QVERIFY(computeDistance(viewport.getViewGeometry().projectToScreen(scene.lightPosition).value(),
                                {300, 100}) < 1.5);
        dragMouse(viewport, {335, 100}, {265, 100});
        QVERIFY(document.preset().lights.point.radius.value() < 0.6F * scene.lightRadius);
        window.waitForFinalFrame();
        QCOMPARE(*uploads, 0);
    }

    void framesLightWithoutMovingIt()
    {
        TestWindow window({"lesson:blinn-phong"}, viewSize);
        const auto computeHandleOffset = [&] {
            window.waitForFinalFrame();
            const ViewGeometry view = window->viewport().getViewGeometry();
            return computeDistance(view.projectToScreen(view.scene->lightPosition).value(),
                                   LightGizmo::computeHandlePosition(view).toPoint());
        };
        QVERIFY(computeHandleOffset() > 10);
        window.triggerAction("Frame the Scene and the Light");
        QVERIFY(computeHandleOffset() < 1);
        QCOMPARE(window->document().undoStack().count(), 0);
    }

    void showsOnlyLightsThatShadersUse()
    {
        TestWindow window({"lesson:decal"}, viewSize);
        QCOMPARE(computeMaxDifference(window.waitForFinalFrame(), paintGizmo(window)), 0);
        window->document().replaceProject(createJob({"lesson:gouraud-three-lights"}).project);
        QVERIFY(computeMaxDifference(window.waitForFinalFrame(), paintGizmo(window)) > 40);
        QVERIFY(!findGizmo<LightGizmo>(window).hasOverlay(window->viewport().getViewGeometry()));

        // The center of the direction handle points the light along the view direction.
        const QPoint center = QPoint(400, 300) - QPoint(53, 53);
        dragMouse(window->viewport(),
                  DirectionGizmo::computeHandlePosition(2, window->viewport().getViewGeometry()).toPoint(), center);
        window.waitForFinalFrame();
        const SceneState& scene = *window->viewport().getViewGeometry().scene;
        QVERIFY(scene
                    .transformDirection(scene.lights.directional[2].direction, CoordinateSpace::World,
                                        CoordinateSpace::View)
                    .z > 0.99F);
        window.triggerAction("Lights");
        QTRY_COMPARE(computeMaxDifference(window.waitForFinalFrame(), paintGizmo(window)), 0);
    }

    void rotatesModelWithoutMovingLight()
    {
        TestWindow window({"lesson:blinn-phong"}, viewSize);
        window->document().setView({{.yaw = 0, .pitch = 0}});
        window.triggerAction("Rotate Model");
        window.waitForFinalFrame();
        const glm::vec3 light = window->viewport().getViewGeometry().scene->lightPosition;
        // Drag a quarter of the circumference upward, along the right side of the ring that faces the camera.
        dragMouse(window->viewport(), {264, 86}, {264 - 100, 86 - 100}, Qt::ControlModifier);
        window.waitForFinalFrame();
        const glm::quat rotation = window->document().getSelectedDraw().model.transform.rotation;
        QVERIFY(glm::distance(rotation * glm::vec3(1, 0, 0), glm::vec3(0, 1, 0)) < 1e-4F);
        QCOMPARE(window->viewport().getViewGeometry().scene->lightPosition, light);
        QCOMPARE(window->document().undoStack().count(), 1);
    }

    void selectsAndRotatesBone()
    {
        TestWindow window({"lesson:skinning"}, viewSize);
        window->preview().setPlaying(false);
        window->preview().seek(0);
        Viewport& viewport = window->viewport();
        const auto& gizmo = findGizmo<BoneGizmo>(window);
        const InspectorModel& inspectorModel = window->findChild<Inspector*>()->inspectorModel();
        window.triggerAction("Skeleton");
        const QImage baselineImage = paintGizmo(window);
        const int joint = inspectorModel.getSkeleton().bones[2].jointIndex;
        const QPoint screenPosition = gizmo.projectToScreen(joint, viewport.getViewGeometry()).value().toPoint();
        QTest::mouseClick(&viewport, Qt::LeftButton, {}, screenPosition);
        QCOMPARE(inspectorModel.getSelectedJoint(), joint);

        // The weight overlay is red where the bone has weight, and blue at the far end of the limb, where it has
        // none.
        const QImage weights = paintGizmo(window);
        const QPoint tip =
            gizmo.projectToScreen(inspectorModel.getSkeleton().bones[3].jointIndex, viewport.getViewGeometry())
                .value()
                .toPoint();
        const QColor jointColor = weights.pixelColor((screenPosition + tip) / 2);
        const QColor second = weights.pixelColor(
            gizmo.projectToScreen(inspectorModel.getSkeleton().bones[0].jointIndex, viewport.getViewGeometry())
                    .value()
                    .toPoint() *
                0.8 +
            screenPosition * 0.2);
        QVERIFY(jointColor.red() > 2 * jointColor.blue() && second.blue() > second.red());

        const auto uploads = countUploads(window);
        const QPoint handlePosition =
            gizmo.createRotationHandles(viewport.getViewGeometry()).value().getKnobPosition(2).toPoint();
        dragMouse(viewport, handlePosition,
                  handlePosition +
                      QPoint((handlePosition - screenPosition).y(), -(handlePosition - screenPosition).x()));
        window.triggerAction("Weights of the Selected Bone");
        QVERIFY(computeMaxDifference(baselineImage, paintGizmo(window)) > 40);
        QVERIFY(computeDistance(gizmo.projectToScreen(joint, viewport.getViewGeometry()).value(), screenPosition) <
                1);
        QVERIFY(
            computeDistance(
                gizmo.projectToScreen(inspectorModel.getSkeleton().bones[3].jointIndex, viewport.getViewGeometry())
                    .value(),
                tip) > 10);
        QCOMPARE(*uploads, 0);
        window->document().undoStack().undo();
        QCOMPARE(computeMaxDifference(baselineImage, paintGizmo(window)), 0);
    }

    void drawsNormalsAndTangentsInCurrentPose()
    {
        TestWindow window({"lesson:skinning"}, viewSize);
        window->preview().setPlaying(false);
        const QImage baselineImage = paintGizmo(window);
        for (const char* overlay : {"Normals", "Tangents and Bitangents"}) {
            window.triggerAction(overlay);
            QVERIFY(computeMaxDifference(baselineImage, paintGizmo(window)) > 40);
            // After the skeleton moves out of view, no overlay line may remain.
            const QString root = window->preview().findSelectedDraw()->mesh->mesh().skeleton.joints[0].name;
            window->document().changePreset(
                {}, [&](Preset& preset) { preset.draws[0].model.pose.joints[root].offset.translation.y = 50; });
            const QImage offscreenImage = paintGizmo(window);
            QImage empty = offscreenImage;
            empty.fill(offscreenImage.pixel(0, 0));
            QCOMPARE(computeMaxDifference(offscreenImage, empty), 0);
            window->document().undoStack().undo();
            window.triggerAction(overlay);
        }
        QCOMPARE(window.formatDiagnostics(), "");
    }

    void keepsDraggedControlPointUnderCursor()
    {
        TestWindow window({"lesson:tess-triangle"}, viewSize);
        Viewport& viewport = window->viewport();
        const QImage before = paintGizmo(window);
        const auto& gizmo = findGizmo<PointsGizmo>(window);
        const QPointF second = gizmo.projectToScreen(0, viewport.getViewGeometry()).value();
        dragMouse(viewport, gizmo.projectToScreen(2, viewport.getViewGeometry()).value().toPoint(), {380, 20});
        QVERIFY(computeMaxDifference(before, paintGizmo(window)) > 40);
        QVERIFY(computeDistance(gizmo.projectToScreen(2, viewport.getViewGeometry()).value(), {380, 20}) < 1.5);
        QVERIFY(computeDistance(gizmo.projectToScreen(0, viewport.getViewGeometry()).value(), second) < 0.1);
        QCOMPARE(window->document().undoStack().count(), 1);
    }

    void marksVerticesOfTessellatedMesh()
    {
        TestWindow window({"lesson:tess-curved"}, viewSize);
        const QImage baselineImage = paintGizmo(window);
        window.triggerAction("Vertices of a Tessellated Mesh");
        const QImage markedImage = paintGizmo(window);
        const Mesh& mesh = window->preview().findSelectedDraw()->mesh->mesh();
        for (const glm::vec4& position : mesh.positions) {
            const QPoint screenPosition =
                window->viewport().getViewGeometry().projectToScreen(position).value().toPoint();
            QVERIFY(markedImage.pixel(screenPosition) != baselineImage.pixel(screenPosition));
        }
    }
};

LAMPWORK_SUITE(GizmosTest)

} // namespace lampwork::test

#include "GizmosTest.moc"
