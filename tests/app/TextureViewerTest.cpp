#include "editors/inspector/Inspector.h"
#include "editors/inspector/rows/RowList.h"
#include "editors/viewer/TextureCanvas.h"
#include "tests/core/debugger/TextureScene.h"
#include "tests/support/Input.h"
#include "tests/support/TestWindow.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace lampwork::test {

class TextureViewerTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;

    /// Returns the last visible control with the accessible name `name`.
    template <class Control>
    static Control& getControl(TestWindow& window, const QString& name)
    {
        Control* match = nullptr;
        const bool isFound = QTest::qWaitFor([&] {
            for (Control* control : window->findChildren<Control*>())
                if (control->isVisible() && control->accessibleName() == name)
                    match = control;
            return match != nullptr;
        });
        if (!isFound)
            failTest("There is no control " + name);
        return *match;
    }

    static TextureCanvas& getCanvas(TestWindow& window) { return *window->findChild<TextureCanvas*>(); }
    static TextureViewModel& getModel(TestWindow& window) { return *window->findChild<TextureViewModel*>(); }

    static QPoint mapToCanvas(TestWindow& window, QPointF textureCoordinates)
    {
        return getCanvas(window).computeTransform().map(textureCoordinates).toPoint();
    }

    static QColor grabColor(TestWindow& window, QPointF textureCoordinates)
    {
        return getCanvas(window).grab().toImage().pixelColor(mapToCanvas(window, textureCoordinates));
    }

    static void pointAt(TestWindow& window, QPointF textureCoordinates)
    {
        const QPointF position = mapToCanvas(window, textureCoordinates);
        QMouseEvent event(QEvent::MouseMove, position, position, Qt::NoButton, {}, {});
        QApplication::sendEvent(&getCanvas(window), &event);
    }

    /// The 4x4 target `glow` holds (x, y, 0.25 + time), and the final image reads it and a stack of two layers.
    QString writePreset() const
    {
        for (const int z : {0, 1})
            writeGeneratedImage(m_directory, QString("%1.png").arg(z), {2, 2},
                                [z](int x, int y) { return QColor(200 * x, 100 * y, 255 * z); });
        m_directory.writeFile("glow.frag",
                              createColorShader("uniform float time;", "floor(gl_FragCoord.xy), 0.25 + time"));
        m_directory.writeFile("show.frag",
                              createColorShader("uniform sampler2D glow; uniform sampler2DArray stack;",
                                                "texture(glow, vec2(0)).rgb + texture(stack, vec3(0)).rgb"));
        return m_directory.writeFile("a.lamp", R"({"format": 1, "draws": [
            {"name": "first", "stages": {"fragment": {"file": "glow.frag"}}, "target": {"name": "glow", "size": [4, 4]}},
            {"name": "second", "stages": {"fragment": {"file": "show.frag"}}, "textures": {"stack": {"layers": ["0.png", "1.png"]}}}]})");
    }

    static void pauseAtStart(TestWindow& window)
    {
        window->preview().setPlaying(false);
        window->preview().seek(0);
        window.waitForFinalFrame();
    }

private slots:
    void followsEditsAndAnimationOnlyWhileVisible()
    {
        TestWindow window({writePreset()});
        pauseAtStart(window);
        QVERIFY(getModel(window).textures().empty());
        window.triggerAction("Texture Viewer");
        auto& texelLabel = getControl<QLabel>(window, "Texel");
        QTRY_COMPARE(grabColor(window, {0.375, 0.125}), QColor(255, 0, 64));
        pointAt(window, {0.875, 0.625});
        QTRY_COMPARE(texelLabel.text(), "(3, 2)   R 3   G 2   B 0.25   A 1");
        QTest::keyClick(&getCanvas(window), Qt::Key_Up);
        QTRY_COMPARE(texelLabel.text(), "(3, 3)   R 3   G 3   B 0.25   A 1");

        window->document().selectDraw(0);
        window.selectText(Stage::Fragment, "0.25");
        window.typeText("0.5");
        QTRY_VERIFY(texelLabel.text().contains("B 0.5 "));
        window.typeText("+");
        window.typeText("*");
        QTRY_VERIFY(window.formatDiagnostics().contains("error"));
        window.pressKeys(Qt::Key_Backspace);
        window.pressKeys(Qt::Key_Backspace);
        window->preview().setPlaying(true);
        QTRY_VERIFY(getModel(window).view()->texel->value.b > 0.6);

        window.showDock("problems");
        QTRY_VERIFY(!getModel(window).view());
        pauseAtStart(window);
        QVERIFY(!getModel(window).view() && !getModel(window).isBusy());
        window.showDock("textureViewer");
        QTRY_VERIFY(texelLabel.text().contains("B 0.5 "));
    }

    void opensFromSamplerRowAndSelectsLayerAndMipLevel()
    {
        TestWindow window({writePreset()});
        window->document().selectDraw(1);
        pauseAtStart(window);
        QVERIFY(
            window->findChild<Inspector*>()->getPage(Inspector::Page::Uniforms).revealRow({"Textures", "stack"}));
        auto& menuButton = getControl<QAbstractButton>(window, "stack menu");
        menuButton.click();
        triggerChildAction(*menuButton.parent(), "Show in texture viewer");
        QCOMPARE(getControl<QComboBox>(window, "Texture").currentText(), "stack (0.png) · second");
        QTRY_COMPARE(grabColor(window, {0.75, 0.25}), QColor(200, 100, 0));
        getControl<QSpinBox>(window, "Layer").setValue(1);
        QTRY_COMPARE(grabColor(window, {0.75, 0.25}), QColor(200, 100, 255));
        getControl<QSpinBox>(window, "Mip level").setValue(1);
        QTRY_COMPARE(grabColor(window, {0.75, 0.25}), QColor(100, 50, 255));
        QCOMPARE(getControl<QLabel>(window, "Texture size and format").text(), "2 × 1 × 1  rgba8");
    }

    void opensFromThumbnailAndMapsRange()
    {
        TestWindow window({writePreset()});
        pauseAtStart(window);
        window.triggerAction("Draw Call Settings");
        QTest::mouseDClick(&getControl<QAbstractButton>(window, "first show render target"), Qt::LeftButton);
        QCOMPARE(getControl<QComboBox>(window, "Texture").currentText(), "glow");
        getControl<QAbstractButton>(window, "Channel G").click();
        getControl<QAbstractButton>(window, "Channel B").click();
        getControl<QAbstractButton>(window, "Fit the range").click();
        QTRY_COMPARE(grabColor(window, {0.375, 0.125}), QColor(85, 85, 85));
        QCOMPARE(getControl<QLabel>(window, "Texture statistics").text(), "0 to 3, mean 1.5");
        auto& whitePoint = getControl<QLineEdit>(window, "White point");
        QCOMPARE(whitePoint.text(), "3");
        whitePoint.selectAll();
        QTest::keyClicks(&whitePoint, "5");
        QTest::keyClick(&whitePoint, Qt::Key_Return);
        QTRY_COMPARE(grabColor(window, {0.375, 0.125}), QColor(51, 51, 51));
        QCOMPARE(window->document().undoStack().count(), 0);
    }

    void readsOnlyVisibleTexelsOfLargeTexture()
    {
        const QString image = writeGeneratedImage(m_directory, "wide.png", {8192, 64},
                                                  [](int x, int y) { return QColor(x % 256, x / 256, y); });
        TestWindow window({m_directory.writeFile(
            "b.frag", createColorShader("uniform sampler2D s;", "texture(s, vec2(0)).rgb"))});
        window->document().changePreset("",
                                        [&](Preset& preset) { preset.uniforms.textures["s"].image.path = image; });
        window.waitForFinalFrame();
        window.showDock("textureViewer");
        TextureViewModel& model = getModel(window);
        QTRY_VERIFY(model.view() && !model.isBusy());
        QVERIFY(model.view()->image.width() <= 2 * getCanvas(window).width());
        const QPointF texel(5000.5 / 8192, 10.5 / 64);
        getCanvas(window).setZoom(8, getCanvas(window).computeTransform().map(texel));
        QTRY_COMPARE(grabColor(window, texel), QColor(5000 % 256, 5000 / 256, 53));
        QVERIFY(model.view()->image.width() < getCanvas(window).width());
        pointAt(window, texel);
        QTRY_VERIFY(getControl<QLabel>(window, "Texel").text().startsWith("(5000, 10)   R 0.5333 (136)"));
    }
};

LAMPWORK_SUITE(TextureViewerTest)

} // namespace lampwork::test

#include "TextureViewerTest.moc"
