#include "editors/inspector/rows/RowList.h"
#include "tests/editors/inspector/InspectorFixture.h"
#include "tests/support/Suite.h"

#include <QSlider>

namespace lampwork::test {

/// Tests uniform overrides and bindings, including their behavior across source edits.
class UniformValuesTest : public QObject {
    Q_OBJECT

private slots:
    void showsInferredSpace()
    {
        InspectorFixture fixture("uniform vec3 lightPos; in vec3 viewPosition, worldPos;",
                                 "lightPos - viewPosition");
        QCOMPARE(fixture.getRowNote("lightPos"), "light position · view");
        fixture.replaceSourceText("- viewPosition", "- worldPos");
        QCOMPARE(fixture.getRowNote("lightPos"), "light position · world");
    }

    void preservesValueAndRangeAcrossEdits()
    {
        InspectorFixture fixture("uniform float gain = 1.0; // @range(0, 4)\n", "vec3(gain / 5.0, 0, 0)");
        fixture.enterText("gain", "2");
        QCOMPARE(fixture.getCenterColor(), QColor(102, 0, 0));
        const QPointer<QSlider> slider = fixture.findControl<QSlider>("gain slider");

        fixture.replaceSourceText("uniform", "\n\nuniform");
        fixture.replaceSourceText("0, 0)", "0.2, 0)");
        QCOMPARE(fixture.getCenterColor(), QColor(102, 51, 0));
        fixture.replaceSourceText("uniform float", "uniform flo");
        QVERIFY(hasErrors(fixture.preview.frameResult().diagnostics));
        QVERIFY(slider && slider->isVisible());
        fixture.enterText("gain", "3");
        QCOMPARE(fixture.getCenterColor(), QColor(153, 51, 0));
        fixture.replaceSourceText("uniform flo", "uniform float");
        QVERIFY(slider && slider->isVisible());

        fixture.replaceSourceText("uniform float gain", "const float gain = 0.0; //uniform float gain");
        QVERIFY(!fixture.findControl<QSlider>("gain slider"));
        QCOMPARE(fixture.getRowNote("gain"), "not declared");
        fixture.replaceSourceText("const float gain = 0.0; //", "");
        QCOMPARE(fixture.getCenterColor(), QColor(153, 51, 0));
        const auto& recreatedSlider = fixture.getControl<QSlider>("gain slider");
        QCOMPARE(recreatedSlider.value() * 4, recreatedSlider.maximum() * 3);
    }

    void updatesUnmodifiedControlFromInitializer()
    {
        InspectorFixture fixture("uniform float gain = 0.2;", "vec3(gain, 0, 0)");
        const QPointer<QLineEdit> field = fixture.findControl<QLineEdit>("gain");
        fixture.replaceSourceText("0.2", "0.6");
        QCOMPARE(fixture.getCenterColor(), QColor(153, 0, 0));
        QVERIFY(field && field->isVisible());
        QCOMPARE(field->text(), "0.6");
        QVERIFY(!fixture.document.isPresetModified());

        // Focusing the field and pressing Return must not create an override either.
        QTest::mouseClick(field, Qt::LeftButton);
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(!fixture.document.isPresetModified());
    }

    void resetsOneOrAllValuesWithUndo()
    {
        InspectorFixture fixture("uniform float a = 0.2, b = 0.4; uniform float c[2] = float[](0.0, 0.6);",
                                 "vec3(a, b, c[1])");
        for (const char* name : {"a", "b", "c[1]"})
            fixture.enterText(name, "1");
        fixture.triggerMenuAction("a", "Reset");
        QCOMPARE(fixture.getCenterColor(), QColor(51, 255, 255));
        fixture.clickButton("Reset all");
        QCOMPARE(fixture.getCenterColor(), QColor(51, 102, 153));
        fixture.document.undoStack().undo();
        QCOMPARE(fixture.getCenterColor(), QColor(51, 255, 255));
        fixture.document.undoStack().undo();
        QCOMPARE(fixture.getFieldText("a"), "1");
    }

    void keepsOtherArrayOverridesOnElementReset()
    {
        InspectorFixture fixture("uniform float c[3] = float[](0.2, 0.2, 0.2);", "vec3(c[0], c[1], c[2])");
        fixture.document.changePreset({}, [](Preset& preset) { preset.uniforms.overrides["c"] = {1, 0.8, 0.6}; });
        fixture.triggerMenuAction("c[1]", "Reset");
        QCOMPARE(fixture.getCenterColor(), QColor(255, 51, 153));
    }

    void labelsUnusedAndDefaultValues()
    {
        InspectorFixture fixture("uniform float idle = 1.0; uniform float bare;", "vec3(bare)");
        QCOMPARE(fixture.getRowNote("idle"), "unused");
        QCOMPARE(fixture.getRowNote("bare"), "default value");
        fixture.enterText("idle", "3");
        fixture.enterText("bare", "0.2");
        QCOMPARE(fixture.getCenterColor(), QColor(51, 51, 51));
        QCOMPARE(formatDiagnostics(fixture.preview.frameResult().diagnostics), "");
        QCOMPARE(fixture.getRowNote("bare"), "");
    }

    void editsAndSavesEveryUniformType()
    {
        InspectorFixture fixture(
            "struct Lamp { vec2 at; float power; };\n"
            "uniform Lamp lamps[2];\n"
            "uniform Block { int steps; } block;\n"
            "uniform float list[2];\n"
            "uniform bool on;\n"
            "uniform uint count;\n"
            "uniform mat3 turn;\n"
            "uniform int mode; // @options(Off, Half, Full)\n",
            "vec3(lamps[1].at.y + list[1], on ? float(count) + turn[2][0] : 0.0, block.steps * mode) / 255.0");
        fixture.enterText("lamps[1].at y", "10");
        fixture.enterText("list[1]", "20");
        fixture.clickButton("on");
        fixture.enterText("count", "-4");
        QCOMPARE(fixture.getFieldText("count"), "0");
        fixture.enterText("count", "39.7");
        fixture.enterText("turn row 0 z", "5");
        fixture.enterText("block.steps", "30");
        fixture.selectOption("mode", "Full");
        QCOMPARE(fixture.getCenterColor(), QColor(30, 45, 60));
        fixture.saveAndReopen();
        QCOMPARE(fixture.getCenterColor(), QColor(30, 45, 60));
        QCOMPARE(fixture.getFieldText("turn row 0 z"), "5");
    }

    void clearsMismatchedAndOrphanedOverrides()
    {
        InspectorFixture fixture("uniform vec3 shade = vec3(0.2);", "shade");
        fixture.document.changePreset(
            {}, [](Preset& preset) { preset.uniforms.overrides = {{"shade", {1, 1}}, {"gone", {1}}}; });
        fixture.saveAndReopen();
        QCOMPARE(fixture.getCenterColor(), QColor(51, 51, 51));
        QCOMPARE(fixture.getFieldText("shade x"), "0.2");
        QCOMPARE(fixture.preview.frameResult().diagnostics.size(), 2U);
        fixture.triggerMenuAction("shade", "Reset");
        fixture.clickButton("gone");
        fixture.waitForFinalFrame();
        QCOMPARE(formatDiagnostics(fixture.preview.frameResult().diagnostics), "");
    }

    void usesDecimalPointInAnyLocale()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        InspectorFixture fixture("uniform float a = 0.5, b = 0.5;", "vec3(a, b, 0)");
        QCOMPARE(fixture.getFieldText("a"), "0.5");
        fixture.enterText("a", "0.2");
        fixture.enterText("b", "0,4");
        QCOMPARE(fixture.getFieldText("b"), "0.4");
        fixture.saveAndReopen();
        QCOMPARE(fixture.getCenterColor(), QColor(51, 102, 0));
    }

    void overridesRestoresAndRebindsBoundValue()
    {
        InspectorFixture fixture("uniform float time; uniform float other = 0.0;", "vec3(time, other, 0)");
        fixture.preview.seek(0.2);
        fixture.clickButton("Scene bindings");
        QCOMPARE(fixture.getRowNote("time"), "time");
        QVERIFY(!fixture.getControl<QLineEdit>("time").isEnabled());
        fixture.triggerMenuAction("time", "Override");
        fixture.triggerMenuAction("other", "time");
        fixture.preview.seek(0.6);
        QCOMPARE(fixture.getCenterColor(), QColor(51, 153, 0));
        QCOMPARE(fixture.getRowNote("time"), "overridden");
        fixture.triggerMenuAction("time", "Remove Override");
        fixture.triggerMenuAction("other", "Default binding");
        QCOMPARE(fixture.getCenterColor(), QColor(153, 0, 0));
    }

    void convertsLightEditsToWorldSpace()
    {
        InspectorFixture fixture({"lesson:blinn-phong"});
        fixture.document.changePreset({}, [](Preset& preset) {
            preset.draws[0].model.transform = {.translation = {10, 0, 0}, .scale = glm::vec3(2)};
        });
        QCOMPARE(fixture.getRowNote("omniPos"), "light position · model");
        fixture.enterText("omniPos x", "1");
        fixture.enterText("invOmniRad", "0.25");
        fixture.enterText("omniColor r", "3.5");
        const PointLight& light = fixture.preset().lights.point;
        QCOMPARE(light.position.value().x, 12.0F);
        QCOMPARE(light.radius.value(), 8.0F);
        QCOMPARE(light.color.r, 3.5F);
        QVERIFY(fixture.preset().uniforms.overrides.empty());
        fixture.clickButton("Reset all");
        QCOMPARE(fixture.preset().lights, createJob({"lesson:blinn-phong"}).project.preset.lights);
    }

    void scalesInverseRadiusSliderToMeshSize()
    {
        InspectorFixture fixture({"lesson:blinn-phong"});
        fixture.document.changePreset({}, [](Preset& preset) {
            preset.setMesh(0, {PointsMesh{{{-200, 0, 0, 1}, {200, 0, 0, 1}, {0, 200, 0, 1}}}});
        });
        fixture.waitForFinalFrame();
        const auto& slider = fixture.getControl<QSlider>("invOmniRad slider");
        QVERIFY(slider.value() > slider.maximum() / 10 && slider.value() < slider.maximum() * 9 / 10);
    }

    void editsPackedLightAsPositionAndRadius()
    {
        InspectorFixture fixture({"lesson:blinn-phong-view-space"});
        const QImage before = fixture.waitForFinalFrame();
        fixture.enterText("Light radius", "4");
        QCOMPARE(fixture.getFieldText("omniPosAndInvRad w"), "0.25");
        fixture.enterText("Light position y", "-2");
        QCOMPARE(fixture.preset().lights.point.position.value().y, -2.0F);
        QVERIFY(computeMaxDifference(before, fixture.waitForFinalFrame()) > 40);
        QCOMPARE(fixture.preview.frameResult().uploadCount, 0);

        fixture.triggerMenuAction("omniPosAndInvRad", "Override");
        fixture.enterText("Radius", "10");
        QCOMPARE(fixture.preset().uniforms.overrides.at("omniPosAndInvRad")[3], 0.1);
        QCOMPARE(fixture.preset().lights.point.radius.value(), 4.0F);
    }

    void rebindsAttribute()
    {
        InspectorFixture fixture({"lesson:decal"});
        const QImage before = fixture.waitForFinalFrame();
        fixture.clickButton("Attributes");
        fixture.selectOption("uv", "unbound");
        QVERIFY(computeMaxDifference(before, fixture.waitForFinalFrame()) > 40);
        fixture.triggerMenuAction("uv", "Reset");
        QCOMPARE(computeMaxDifference(before, fixture.waitForFinalFrame()), 0);
    }

    void createsControlsOnlyForVisibleRows()
    {
        QByteArray declarations;
        for (int i = 0; i < 500; ++i)
            declarations += "uniform float u" + QByteArray::number(i) + " = 0.0;\n";
        InspectorFixture fixture(declarations, "vec3(u499)", 300);
        QVERIFY(fixture.inspector.findChildren<QSlider*>().size() < 20);
        QVERIFY(fixture.inspector.getPage(Inspector::Page::Uniforms).revealRow({"Values", "u499"}));
        fixture.enterText("u499", "0.2");
        QCOMPARE(fixture.getCenterColor(), QColor(51, 51, 51));
    }
};

LAMPWORK_SUITE(UniformValuesTest)

} // namespace lampwork::test

#include "UniformValuesTest.moc"
