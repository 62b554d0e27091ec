#include "editors/inspector/rows/RowList.h"
#include "tests/editors/inspector/InspectorFixture.h"
#include "tests/support/Suite.h"

#include <QScrollBar>
#include <QSlider>

namespace lampwork::test {

class ControlsTest : public QObject {
    Q_OBJECT

    static QByteArray generateFloatUniforms()
    {
        QByteArray declarations;
        for (int i = 0; i < 40; ++i)
            declarations += "uniform float u" + QByteArray::number(i) + " = 0.5;\n";
        return declarations;
    }

private slots:
    void mergesSliderDragIntoOneUndoStep()
    {
        InspectorFixture fixture("uniform float gain = 1.0; // @range(1, 100) @log\n", "vec3(gain / 255.0)");
        auto& slider = fixture.getControl<QSlider>("gain slider");
        dragMouse(slider, {8, slider.height() / 2}, slider.rect().center());
        QVERIFY2(std::abs(fixture.getCenterColor().red() - 10) <= 1, qPrintable(fixture.getFieldText("gain")));
        dragMouse(slider, slider.rect().center(), slider.rect().center() + QPoint(500, 0));
        QCOMPARE(fixture.getCenterColor().red(), 100);
        QCOMPARE(fixture.document.undoStack().count(), 2);
        fixture.document.undoStack().setIndex(0);
        QCOMPARE(slider.value(), 0);
    }

    void extendsAutomaticSliderRange()
    {
        InspectorFixture fixture("uniform float gain = 32.0; uniform int steps = 3;",
                                 "vec3(gain, steps, 0) / 255.0");
        const auto& slider = fixture.getControl<QSlider>("gain slider");
        for (const char* input : {"32", "900", "-7"}) {
            fixture.enterText("gain", input);
            QVERIFY(slider.value() > 0 && slider.value() < slider.maximum());
        }
        QTest::keyClick(&fixture.getControl<QSlider>("steps slider"), Qt::Key_Right);
        QCOMPARE(fixture.getCenterColor().green(), 4);
    }

    void recoversSliderFromInfiniteValue()
    {
        InspectorFixture fixture("", "vec3(0.0)");
        fixture.document.changePreset({}, [](Preset& preset) { preset.uniforms.overrides["gain"] = {qInf()}; });
        fixture.replaceSourceText("out vec4", "uniform float gain; out vec4");
        fixture.enterText("gain", "0.5");
        const auto& slider = fixture.getControl<QSlider>("gain slider");
        QCOMPARE(slider.value() * 2, slider.maximum());
    }

    void dragsAndStepsNumberAndRejectsInvalidText()
    {
        InspectorFixture fixture("uniform vec2 at = vec2(0.1, 0.2);", "vec3(at, 0)");
        dragMouse(fixture.getControl<QLineEdit>("at x"), {10, 10}, {60, 10});
        QCOMPARE(fixture.preset().uniforms.overrides.at("at"),
                 NumberList({0.6, fixture.preset().uniforms.overrides.at("at")[1]}));
        QCOMPARE(fixture.document.undoStack().count(), 1);
        for (const char* invalidText : {"abc", "", "nan", "inf", "1e999"})
            fixture.enterText("at y", invalidText);
        QCOMPARE(fixture.getFieldText("at y"), "0.2");
        QCOMPARE(fixture.document.undoStack().count(), 1);
        QTest::keyClick(&fixture.getControl<QLineEdit>("at y"), Qt::Key_Up);
        QCOMPARE(fixture.getFieldText("at y"), "0.28");
    }

    void preservesIntensityInColorPicker()
    {
        InspectorFixture fixture("uniform vec4 glow = vec4(4, 0, 0, 0.5); // @color\n", "glow.rgb / 5.0");
        fixture.clickButton("glow color");
        QWidget* picker = QApplication::activePopupWidget();
        QVERIFY(picker);
        dragMouse(*picker, {100, 60}, {0, 0});
        QCOMPARE(fixture.getCenterColor(), QColor(204, 204, 204));
        fixture.enterText("Hex code", "#0000ff");
        QCOMPARE(fixture.preset().uniforms.overrides.at("glow"), NumberList({0, 0, 4, 0.5}));
        QCOMPARE(fixture.document.undoStack().count(), 1);
        QVERIFY(!QApplication::activePopupWidget());

        fixture.clickButton("glow color");
        dragMouse(*QApplication::activePopupWidget(), {100, 60}, {20, 20});
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QCOMPARE(fixture.getCenterColor(), QColor(0, 0, 204));
        QCOMPARE(fixture.document.undoStack().count(), 1);
    }

    void rotatesDirectionAndPreservesLength()
    {
        InspectorFixture fixture("uniform vec3 wind = vec3(0, 0, 0.8); // @direction\n", "wind");
        dragMouse(fixture.getControl<QWidget>("wind direction"), {10, 10}, {89, 10});
        QCOMPARE(fixture.getCenterColor(), QColor(204, 0, 0));
    }

    void sortsGroupsFirstAndEscapesTooltips()
    {
        InspectorFixture fixture("uniform sampler2D image; uniform vec3 omniColor;\n"
                                 "uniform float fog = 0.1; // Thick <b>air</b>. @group(Weather)\n",
                                 "omniColor * fog * texture(image, vec2(0)).rgb");
        const auto getGlobalTop = [&](const char* name) {
            return fixture.getControl<QWidget>(name).mapToGlobal(QPoint()).y();
        };
        QVERIFY(getGlobalTop("Weather") < getGlobalTop("fog") && getGlobalTop("fog") < getGlobalTop("image") &&
                getGlobalTop("image") < getGlobalTop("omniColor"));
        QVERIFY_CONTAINS(fixture.getControl<QAbstractButton>("fog").parentWidget()->toolTip(),
                         "Thick &lt;b&gt;air");
        fixture.clickButton("Weather");
        QVERIFY(!fixture.findControl<QSlider>("fog slider"));
    }

    void scrollsListOnWheelOverUnfocusedControl()
    {
        InspectorFixture fixture("uniform int mode; // @options(A, B)\n" + generateFloatUniforms(),
                                 "vec3(u0 + mode)", 300);
        QScrollBar* scrollBar = fixture.inspector.getPage(Inspector::Page::Uniforms).verticalScrollBar();
        for (const char* name : {"u1 slider", "u1", "mode"}) {
            scrollBar->setValue(0);
            QWidget* control = QByteArray(name) == "mode" ? fixture.findControl<QComboBox>(name)
                               : QByteArray(name) == "u1" ? fixture.findControl<QLineEdit>(name)
                                                          : fixture.findControl<QWidget>(name);
            const QPoint position = control->mapTo(&fixture.inspector, control->rect().center());
            QWheelEvent wheel(position, fixture.inspector.mapToGlobal(position), {}, {0, -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&wheel);
            QCoreApplication::instance()->notify(fixture.inspector.windowHandle(), &wheel);
            QVERIFY2(scrollBar->value() > 0, name);
        }
        QCOMPARE(fixture.document.undoStack().count(), 0);
    }

    void tabsToOffscreenRows()
    {
        InspectorFixture fixture(generateFloatUniforms(), "vec3(u39)", 300);
        fixture.getControl<QSlider>("u0 slider").setFocus();
        for (int i = 0; i < 39 * 3; ++i)
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "u39 slider");
        QVERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_End);
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::white));
    }

    void scrollsExpandedRowsIntoView()
    {
        InspectorFixture fixture(generateFloatUniforms() + "uniform float time;", "vec3(time)", 300);
        QVERIFY(fixture.inspector.getPage(Inspector::Page::Uniforms).revealRow({"Scene bindings"}));
        fixture.clickButton("Scene bindings");
        const auto& field = fixture.getControl<QLineEdit>("time");
        QCOMPARE(field.visibleRegion().boundingRect(), field.rect());
    }

    void showsOnlySelectedControlsInPresentation()
    {
        InspectorFixture fixture("uniform float a = 0.5, b = 0.5;", "vec3(a, b, 0)");
        fixture.triggerMenuAction("b", "Show in presentations");
        fixture.inspector.setPresenting(true);
        QVERIFY(!fixture.findControl<QSlider>("a slider") && fixture.findControl<QSlider>("b slider"));
        fixture.inspector.setPresenting(false);
        QVERIFY(fixture.findControl<QSlider>("a slider"));
    }
};

LAMPWORK_SUITE(ControlsTest)

} // namespace lampwork::test

#include "ControlsTest.moc"
