#include "app/viewport/CameraNavigation.h"
#include "editors/code/CodeArea.h"
#include "editors/probe/TraceView.h"
#include "tests/app/desktop/DesktopFixture.h"

namespace lampwork::test {
namespace {

/// Whether the line above `panel` has the accent color on screen.
bool showsFocusIndicator(QWidget& panel)
{
    return desktop::grabWidget(panel).pixelColor(panel.width() - 60, 0) == panel.palette().highlight().color();
}

/// Returns how many pixels of `image` differ from `background`, and how many of those are unchanged in `covered`.
std::pair<int, int> countOverlayPixels(const QImage& background, const QImage& image, const QImage& covered)
{
    int totalCount = 0;
    int intactCount = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixel(x, y) != background.pixel(x, y)) {
                ++totalCount;
                intactCount += covered.pixel(x, y) == image.pixel(x, y);
            }
    return {totalCount, intactCount};
}

class ViewportInputTest : public QObject {
    Q_OBJECT

private slots:
    void dragOrbitsAndWheelZooms()
    {
        TestWindow window({"lesson:blinn-phong"}, QSize());
        window.waitForFinalFrame();
        const Camera& camera = window->document().project().view.camera;
        const Camera expectedCamera = orbitCamera(camera, {80, 0});
        desktop::drag(window->viewport(), window->viewport().rect().center(), {80, 0});
        QTRY_VERIFY(std::abs(camera.yaw - expectedCamera.yaw) < 0.01);
        desktop::scrollUp();
        QTRY_VERIFY(camera.distance != expectedCamera.distance);
        QVERIFY(window->isActiveWindow());
    }

    void clickProbesPixelUnderPointer()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", greenShader)}, QSize());
        window.waitForFinalFrame();
        desktop::click(window->viewport(), QPoint(123, 50));
        QTRY_COMPARE(getProbedColumn(window), 123);
        QVERIFY(window->isActiveWindow());
    }

    void clickAndDragBothFocusViewport_data()
    {
        QTest::addColumn<bool>("isDrag");
        QTest::newRow("click") << false;
        QTest::newRow("drag") << true;
    }

    void clickAndDragBothFocusViewport()
    {
        QFETCH(bool, isDrag);
        TestWindow window({"lesson:blinn-phong"}, QSize());
        Viewport& viewport = window->viewport();
        window.waitForFinalFrame();
        const QByteArray originalText = window.getStageText(Stage::Fragment);
        if (isDrag) {
            desktop::drag(viewport, viewport.rect().center(), {30, 0});
        } else {
            desktop::click(viewport, viewport.rect().center() + QPoint(40, -50));
            QTRY_VERIFY(window->findChild<TraceModel*>() && window->findChild<TraceModel*>()->rowCount({}) > 0);
        }
        const Camera& camera = window->document().project().view.camera;
        const std::optional<float> initialDistance = camera.distance;
        desktop::pressKeys("plus");
        QTRY_VERIFY(camera.distance != initialDistance);
        QCOMPARE(window.getStageText(Stage::Fragment), originalText);
        QTRY_VERIFY(showsFocusIndicator(window->viewportDock()));
        QVERIFY(!showsFocusIndicator(*window->centralWidget()));

        desktop::pressKeys("F6");
        desktop::typeText("@@");
        QTRY_VERIFY(window.getStageText(Stage::Fragment).contains("@@"));
        QTRY_VERIFY(showsFocusIndicator(*window->centralWidget()));
        QVERIFY(!showsFocusIndicator(window->viewportDock()));
    }

    void typingInViewportShowsHintAndEscapeReturnsToCode()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", greenShader)}, QSize());
        const QImage plainImage = window.waitForFinalFrame();
        desktop::drag(window->viewport(), {100, 100}, {30, 0});
        desktop::typeText("q");
        QTRY_VERIFY(window->viewport().grabDisplayedImage() != plainImage);
        desktop::pressKeys("Escape");
        desktop::typeText("//");
        QTRY_VERIFY(window.getStageText(Stage::Fragment).contains("//"));
    }

    void escapeInDropdownKeepsProbe()
    {
        TestWindow window({"lesson:skinning"}, QSize());
        window->preview().setPlaying(false);
        window->preview().seek(0);
        window.waitForFinalFrame();
        desktop::click(window->viewport());
        const QDockWidget& probeDock = getDock(window, "probe");
        QTRY_VERIFY(probeDock.isVisible());
        desktop::click(*window->viewportDock().findChild<QComboBox*>());
        QTRY_VERIFY(QApplication::activePopupWidget());
        desktop::pressKeys("Escape");
        QTRY_VERIFY(!QApplication::activePopupWidget());
        QVERIFY(probeDock.isVisible());

        auto* traceView = probeDock.findChild<TraceView*>();
        QTRY_VERIFY(traceView->model()->rowCount() > 2);
        desktop::click(*traceView->viewport(), traceView->visualRect(traceView->model()->index(2, 0)).center(),
                       Qt::RightButton);
        QTRY_VERIFY(QApplication::activePopupWidget());
        desktop::pressKeys("Escape");
        QTRY_VERIFY(!QApplication::activePopupWidget());
        QVERIFY(probeDock.isVisible());

        desktop::pressKeys("Escape");
        QTRY_VERIFY(!probeDock.isVisible());
    }

    void bannerDoesNotCoverLightingDiagram()
    {
        TestWindow window({"lesson:blinn-phong"}, {360, 330});
        Viewport& viewport = window->viewport();
        const QImage background = window.waitForFinalFrame();
        desktop::click(viewport, QPoint(215, 130));
        // The diagram is complete when its panel has the response curve, which makes it taller.
        const QPoint panelPoint(12, viewport.height() - 120);
        QTRY_VERIFY(window.waitForFinalFrame().pixel(panelPoint) != background.pixel(panelPoint));
        const QImage diagram = window.waitForFinalFrame();

        desktop::click(window->codeArea());
        desktop::pressKeys("ctrl+End");
        desktop::typeText("!");
        QTRY_VERIFY(!window.formatDiagnostics().isEmpty());
        const QImage diagramAndBanner = window.waitForFinalFrame();
        QVERIFY(diagramAndBanner != diagram);
        const auto [totalCount, intactCount] = countOverlayPixels(background, diagram, diagramAndBanner);
        QCOMPARE(intactCount, totalCount);
    }
};

LAMPWORK_SUITE(ViewportInputTest)

} // namespace
} // namespace lampwork::test

#include "ViewportInputTest.moc"
