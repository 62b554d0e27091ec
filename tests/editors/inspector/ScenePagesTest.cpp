#include "editors/inspector/rows/RowList.h"
#include "tests/editors/inspector/InspectorFixture.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

#include <QSlider>

namespace lampwork::test {

using Page = Inspector::Page;

class ScenePagesTest : public QObject {
    Q_OBJECT

    static quint64 getPrimitiveCount(InspectorFixture& fixture)
    {
        fixture.waitForFinalFrame();
        return fixture.preview.frameResult().getPrimitiveCount();
    }

    static QString getVisibleLabelText(const InspectorFixture& fixture)
    {
        QStringList texts;
        for (const QLabel* label : fixture.inspector.findChildren<QLabel*>())
            if (label->isVisible())
                texts.append(label->text());
        return texts.join('\n');
    }

private slots:
    void setsMeshDetailAndSubdivision()
    {
        InspectorFixture fixture({"lesson:decal"});
        fixture.inspector.showPage(Page::Scene);
        fixture.selectOption("Mesh", "plane");
        fixture.enterText("Detail", "3");
        QCOMPARE(getPrimitiveCount(fixture), 18U);
        fixture.enterText("Subdivision", "2");
        QCOMPARE(getPrimitiveCount(fixture), 72U);
        QCOMPARE(fixture.getRowNote("Mesh"), "72 triangles");
    }

    void addsEditsAndRemovesControlPoints()
    {
        InspectorFixture fixture({"lesson:decal"});
        fixture.inspector.showPage(Page::Scene);
        fixture.selectOption("Mesh", "control points");
        QCOMPARE(getPrimitiveCount(fixture), 1U);
        fixture.enterText("Point 2 z", "0.5");
        for (int i = 0; i < 4; ++i)
            fixture.clickButton("Add point");
        fixture.triggerMenuAction("Point 0", "Remove");
        QCOMPARE(getPrimitiveCount(fixture), 2U);
        QCOMPARE(fixture.getFieldText("Point 1 z"), "0.5");
    }

    void setsModelCameraAndBackground()
    {
        InspectorFixture fixture({"lesson:decal"});
        fixture.inspector.showPage(Page::Scene);
        // Above 90 degrees, different Euler angles represent the same rotation.
        fixture.enterText("Model Rotation x", "120");
        fixture.enterText("Model Rotation z", "10");
        QCOMPARE(fixture.getFieldText("Model Rotation x") + ' ' + fixture.getFieldText("Model Rotation y"),
                 "120 0");
        const glm::vec3 forward = fixture.preset().draws[0].model.transform.rotation * glm::vec3(0, 0, 1);
        QVERIFY(glm::distance(forward, glm::vec3(0, -0.866F, -0.5F)) < 1e-3F);

        fixture.enterText("Model Translation x", "50");
        fixture.enterText("Background r", "1");
        QCOMPARE(fixture.getCenterColor().red(), 255);
        fixture.clickButton("Camera");
        fixture.enterText("Look at x", "50");
        QVERIFY(fixture.getCenterColor() != fixture.waitForFinalFrame().pixelColor(0, 0));
        fixture.enterText("Field of view", "500");
        QCOMPARE(fixture.document.project().view.camera.fieldOfView, 170.0F);
    }

    void posesBoneAndOverridesItsMatrix()
    {
        InspectorFixture fixture({"lesson:skinning"});
        fixture.document.changePreset({}, [](Preset& preset) { preset.draws[0].model.pose.clipName = ""; });
        const QImage bindPoseImage = fixture.waitForFinalFrame();
        fixture.inspector.showPage(Page::Bones);
        const Skeleton& skeleton = fixture.inspector.inspectorModel().getSkeleton();
        const QString root = skeleton.joints[skeleton.bones[0].jointIndex].name;
        fixture.clickButton(root);
        fixture.enterText("Bone Rotation z", "90");
        QVERIFY(computeMaxDifference(bindPoseImage, fixture.waitForFinalFrame()) > 40);
        QCOMPARE(fixture.preview.frameResult().uploadCount, 0);
        QCOMPARE(fixture.getFieldText("boneMatrix[0] row 1 x"), "1");

        fixture.enterText("boneMatrix[0] row 2 w", "0.5");
        fixture.saveAndReopen();
        const glm::mat4 boneMatrix = fixture.preview.findSelectedDraw()->scene.skeleton.boneMatrices[0];
        QCOMPARE(boneMatrix[3].z, 0.5F);
        QCOMPARE(boneMatrix[0].y, 1.0F);
        fixture.clickButton("Reset all");
        QCOMPARE(computeMaxDifference(bindPoseImage, fixture.waitForFinalFrame()), 0);
    }

    void appliesDefaultLevelsWithoutControlShader()
    {
        InspectorFixture fixture({"lesson:tess-no-control"});
        for (const char* level : {"outer[0]", "outer[1]", "outer[2]", "inner[0]"})
            fixture.enterText(level, "4");
        QCOMPARE(getPrimitiveCount(fixture), 24U);
        QVERIFY_CONTAINS(getVisibleLabelText(fixture), "1 patch → 24 triangles");
        const QImage image = fixture.waitForFinalFrame();
        int coveredPixelCount = 0;
        for (int i = 0; i < image.width() * image.height(); ++i)
            coveredPixelCount += image.pixel(i % image.width(), i / image.width()) != image.pixel(0, 0);
        const double reportedPixelsPerTriangle =
            getVisibleLabelText(fixture).section("· ", 1).section(' ', 0, 0).toDouble();
        QVERIFY2(std::abs(reportedPixelsPerTriangle * 24 / coveredPixelCount - 1) < 0.15,
                 qPrintable(getVisibleLabelText(fixture)));

        const DriverInfo driver = *fixture.preview.frameResult().driver;
        fixture.enterText("outer[0]", "9999");
        fixture.enterText("Patch size", "9999");
        QCOMPARE(fixture.document.getSelectedDraw().patch.outerLevels.x, float(driver.maxTessLevel));
        QCOMPARE(fixture.document.getSelectedDraw().patch.vertexCount, driver.maxPatchVertices);
        fixture.clickButton("Reset all");
        QCOMPARE(fixture.getFieldText("outer[0]"), "4");
    }

    void disablesDefaultLevelsWithControlShader()
    {
        InspectorFixture fixture({"lesson:tess-triangle"});
        QVERIFY_CONTAINS(fixture.getRowNote("Default levels"), "tessellation control shader");
        fixture.clickButton("Default levels");
        QVERIFY(!fixture.getControl<QSlider>("outer[0] slider").isEnabled());
        fixture.enterText("innerLevel", "2");
        QCOMPARE(getPrimitiveCount(fixture), 12U);
    }

    void reportsCpuFallbackWithoutTessellation()
    {
        requireLinux("Mesa's environment variables, which Wine does not pass on");
        const std::map<const char*, const char*> legacyDriverEnvironment{
            {"MESA_GL_VERSION_OVERRIDE", "3.3"},
            {"MESA_GLSL_VERSION_OVERRIDE", "330"},
            {"MESA_EXTENSION_OVERRIDE", "-GL_ARB_tessellation_shader"},
            {"MESA_SHADER_CACHE_DISABLE", "true"}};
        for (const auto& [name, value] : legacyDriverEnvironment)
            qputenv(name, value);
        const auto restore = qScopeGuard([&] {
            for (const auto& entry : legacyDriverEnvironment)
                qunsetenv(entry.first);
        });
        EngineScheduler scheduler;
        InspectorFixture fixture({"lesson:tess-triangle"}, 900, &scheduler);
        QVERIFY(fixture.preview.findSelectedDraw()->usesSubdivisionFallback);
        QVERIFY_CONTAINS(getVisibleLabelText(fixture), "Subdivided on the CPU");
        fixture.enterText("Subdivision", "3");
        QCOMPARE(getPrimitiveCount(fixture), 9U);
    }

    void rewritesLayoutQualifierWithUndo()
    {
        InspectorFixture fixture({"lesson:tess-triangle"});
        const auto getSourceText = [&] {
            return fixture.document
                .getSource(fixture.document.getSelectedDraw().stages[Stage::TessEvaluation].value().sourceId)
                .text;
        };
        const QByteArray originalText = getSourceText();
        // Make two edits without a frame between them.
        auto& winding = fixture.getControl<QComboBox>("Winding");
        QTest::keyClick(&fixture.getControl<QComboBox>("Spacing"), Qt::Key_End);
        QTest::keyClick(&winding, Qt::Key_Down);
        QVERIFY_CONTAINS(getSourceText(), "triangles, fractional_odd_spacing, cw");
        QCOMPARE(getPrimitiveCount(fixture), 37U);

        QVERIFY_CONTAINS(fixture.getControl<QWidget>("Domain diagram").accessibleDescription(), "outer[2]: w = 0");
        fixture.selectOption("Domain", "quads");
        fixture.waitForFinalFrame();
        QVERIFY_CONTAINS(fixture.getControl<QWidget>("Domain diagram").accessibleDescription(), "outer[2]: u = 1");
        fixture.document.undoStack().setIndex(0);
        fixture.waitForFinalFrame();
        QCOMPARE(getSourceText(), originalText);
        QCOMPARE(winding.currentText(), "ccw");
    }
};

LAMPWORK_SUITE(ScenePagesTest)

} // namespace lampwork::test

#include "ScenePagesTest.moc"
