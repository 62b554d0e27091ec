#include "core/session/draws/DrawTemplates.h"
#include "core/assets/image/ImageComparison.h"
#include "core/document/io/Course.h"
#include "core/document/io/ProjectSaver.h"
#include "core/session/draws/DrawEdits.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class DrawTemplatesTest : public QObject {
    Q_OBJECT

    static FrameResult renderProject(const Project& project)
    {
        return getEngine().renderFrame({project, {96, 72}, 1});
    }

    static int countDifferentPixels(const QImage& first, const QImage& second)
    {
        int count = 0;
        for (int y = 0; y < first.height(); ++y)
            for (int x = 0; x < first.width(); ++x)
                count += computeChannelDifference(first.pixel(x, y), second.pixel(x, y)) > 8;
        return count;
    }

    static QColor getColorAtWorldPoint(const FrameResult& frameResult, const glm::vec3& worldPoint)
    {
        const glm::vec3 clip = frameResult.draws.back().scene.transformPoint(worldPoint, CoordinateSpace::World,
                                                                             CoordinateSpace::Clip);
        return frameResult.image.pixelColor(int((1 + clip.x) / 2 * 96), int((1 - clip.y) / 2 * 72));
    }

private slots:
    void rendersEachTemplateOnEachLesson_data()
    {
        QTest::addColumn<QString>("id");
        for (const Chapter& chapter : getBuiltInCourse())
            for (const Lesson& lesson : chapter.lessons)
                QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }

    void rendersEachTemplateOnEachLesson()
    {
        QFETCH(QString, id);
        const Project lesson = createJob({"lesson:" + id}).project;
        const FrameResult baseline = renderProject(lesson);
        for (const auto addTemplate : {addSphereDraw, addShadowMap, addSky, addPostEffect}) {
            Document document(lesson);
            const Result<TemplateResult> result = addTemplate(document, baseline);
            if (addTemplate == addShadowMap && id == "point-shadow") {
                QVERIFY_CONTAINS(result.error().message, "already casts shadows");
                continue;
            }
            QVERIFY(result);
            QCOMPARE(document.undoStack().count(), 1);
            const FrameResult withTemplate = renderProject(document.project());
            QVERIFY_RENDERED(withTemplate);
            QCOMPARE(formatDiagnostics(withTemplate.diagnostics), "");

            // Compare with the same scene with the added effect disabled, since the camera may have moved.
            Project withoutTemplate = document.project();
            if (addTemplate == addShadowMap)
                withoutTemplate.preset.uniforms.overrides["shadowDarkness"] = {0};
            else
                withoutTemplate.preset.draws[document.drawIndex()].isDisabled = true;
            const int differentPixelCount = countDifferentPixels(
                withTemplate.image,
                addTemplate == addPostEffect ? baseline.image : renderProject(withoutTemplate).image);
            // These lessons have their own background or floor, in front of the template's.
            const bool isHidden =
                addTemplate == addSky
                    ? QStringList{"environment", "image-based-lighting", "point-shadow"}.contains(id)
                    : addTemplate == addShadowMap && id == "deferred-shading";
            QVERIFY2(isHidden || differentPixelCount > 10, qPrintable(document.getSelectedDraw().name));
            document.undoStack().undo();
            QVERIFY(document.preset() == lesson.preset);
        }
    }

    void castsShadowAtExpectedPosition()
    {
        Project project = createJob({"lesson:gouraud-three-lights"}).project;
        project.preset.draws[0].model = {.mesh = {ShapeMesh{Shape::Sphere}}};
        project.preset.lights.directional[0].direction = glm::normalize(glm::vec3(-1, 1, 0));
        project.view.camera = {.yaw = 0, .pitch = 60};
        Document document(project);
        QVERIFY(addShadowMap(document, renderProject(project)));
        const float floorY = std::get<PointsMesh>(document.preset().draws.back().model.mesh.source).points[0].y;
        const FrameResult frameResult = renderProject(document.project());
        // The light is at 45 degrees, so the ray through the sphere's center hits the floor at x = -floorY.
        const int shadowedRed = getColorAtWorldPoint(frameResult, {0.3F - floorY, floorY, 0}).red();
        const int litRed = getColorAtWorldPoint(frameResult, {0.3F - floorY, floorY, 1.2F}).red();
        QCOMPARE(litRed, 140);
        QCOMPARE(shadowedRed, 42);
    }

    void appliesTemplatesTwiceAndSavesResult()
    {
        Document document(createJob({"lesson:blinn-phong"}).project);
        for (int iteration = 0; iteration < 2; ++iteration)
            for (const auto addTemplate : {addPostEffect, addSky, addShadowMap, addSphereDraw})
                QVERIFY(addTemplate(document, renderProject(document.project())));
        const FrameResult frameResult = renderProject(document.project());
        QVERIFY_RENDERED(frameResult);
        QCOMPARE(formatDiagnostics(frameResult.diagnostics), "");
        QVERIFY(!frameResult.hasFeedback);
        const TestDirectory temporaryDirectory;
        QVERIFY(saveProject(document.project(), temporaryDirectory.getPath("all.lamp")));
        QCOMPARE(
            computeMaxDifference(frameResult.image,
                                 renderProject(createJob({temporaryDirectory.getPath("all.lamp")}).project).image),
            0);
    }

    void rejectsSkyAndShadowMapForFullScreenShader()
    {
        const TestDirectory temporaryDirectory;
        Document document(createJob({temporaryDirectory.writeFile(
                                        "flat.frag", "out vec4 c; void main() { c = vec4(1, 0, 0, 1); }")})
                              .project);
        const FrameResult baseline = renderProject(document.project());
        QVERIFY_CONTAINS(addSky(document, baseline).error().message, "is a full-screen shader");
        QVERIFY_CONTAINS(addShadowMap(document, baseline).error().message, "no mesh");
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(addSphereDraw(document, baseline));
        QVERIFY(countDifferentPixels(baseline.image, renderProject(document.project()).image) > 10);
    }

    void drawIdsFollowEditsAndUndo()
    {
        Document document(createJob({"lesson:decal"}).project);
        const DrawId originalId = document.getSelectedDraw().id();
        duplicateDraw(document, 0);
        const DrawId duplicateId = document.getSelectedDraw().id();
        QVERIFY(duplicateId != originalId);
        moveDraw(document, 0, 1);
        renameDraw(document, 1, "renamed");
        setDrawDisabled(document, 1, true);
        QCOMPARE(document.preset().findDrawIndex(originalId), 1);
        // The shadow map's draw call is a copy that precedes its source.
        QVERIFY(addShadowMap(document, renderProject(document.project())));
        QCOMPARE(document.preset().findDrawIndex(duplicateId), 1);

        document.undoStack().setIndex(0);
        QCOMPARE(document.preset().findDrawIndex(originalId), 0);
        QVERIFY(!document.preset().findDrawIndex(duplicateId));
        QVERIFY(document.preset() == createJob({"lesson:decal"}).project.preset);
        QVERIFY(!document.isModified());
        document.undoStack().redo();
        QCOMPARE(document.preset().findDrawIndex(duplicateId), 1);
    }

    void enforcesDrawCallLimit()
    {
        Project project = createJob({"lesson:decal"}).project;
        project.preset.draws.resize(limits::maxDrawCalls - 1,
                                    {.isDisabled = true, .stages = project.preset.draws[0].stages});
        Document document(project);
        // A shadow map adds two draw calls.
        QVERIFY_CONTAINS(addShadowMap(document, renderProject(project)).error().message, "at most 256 draw calls");
        for (int i = 0; i < 2; ++i)
            duplicateDraw(document, 1);
        QCOMPARE(std::ssize(document.preset().draws), limits::maxDrawCalls);
        QVERIFY(!addSky(document, renderProject(document.project())));
        QCOMPARE(document.undoStack().count(), 1);
    }

    void updatesReferencesOnRenameRemoveAndReorder()
    {
        Project project = createJob({"lesson:shadow-map"}).project;
        project.preset.teaching.snapshots = {{.overridesByDraw = {{}, {}, {{"mark", {2}}}, {}}}};
        Document document(project);
        const Preset& preset = document.preset();
        renameDraw(document, 2, "floor");
        QCOMPARE(preset.draws[2].name, "floor 2");
        moveDraw(document, 2, 3);
        QCOMPARE(document.drawIndex(), 3);
        QCOMPARE(preset.getModelOwnerIndex(0), 3);
        QVERIFY(preset.teaching.snapshots[0].overridesByDraw[3].contains("mark"));
        QCOMPARE(computeMaxDifference(renderProject(project).image, renderProject(document.project()).image), 0);
        removeDraw(document, 3);
        QVERIFY(preset.getModel(0) == project.preset.draws[2].model);
    }
};

LAMPWORK_SUITE(DrawTemplatesTest)

} // namespace lampwork::test

#include "DrawTemplatesTest.moc"
