#include "app/viewport/GlPresenter.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

#include <QScreen>
#include <QSignalSpy>

namespace lampwork::test {

/// Needs the display of scripts/test: X11 with llvmpipe.
class GlPresenterTest : public QObject {
    Q_OBJECT

    /// Every pixel differs, so that a flip or an offset shows.
    static QImage makeGradient(QSize size, int blue)
    {
        QImage image(size, QImage::Format_RGB32);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                image.setPixel(x, y, qRgb(x, y, blue));
        return image;
    }

    /// Reads the pixels of `host` from the X server, whether OpenGL or the raster engine painted them.
    static QImage grabDisplay(QWidget& host)
    {
        const QPoint origin = host.mapToGlobal(QPoint());
        return host.screen()->grabWindow(0, origin.x(), origin.y(), host.width(), host.height()).toImage();
    }

private slots:
    void previewFramesBypassOpenGlAndFinalFramesUseIt()
    {
        requireLinux("X11; on Windows the viewport has no presenter");
        QWidget host;
        host.resize(200, 150);
        host.show();
        QVERIFY(QTest::qWaitForWindowExposed(&host));
        GlPresenter* presenter = GlPresenter::createOver(host);
        QVERIFY(presenter);
        QVERIFY(QTest::qWaitForWindowExposed(presenter->windowHandle()));
        QCOMPARE(presenter->format().profile(), QSurfaceFormat::CoreProfile);
        QSignalSpy swaps(presenter, &QOpenGLWidget::frameSwapped);

        for (const QSize size : {QSize(200, 150), QSize(240, 100)}) {
            host.resize(size);
            QTRY_COMPARE(presenter->size(), size);
            swaps.clear();
            const QImage finalFrame = makeGradient(size, 0);
            presenter->present(finalFrame, false);
            QTRY_COMPARE(computeMaxDifference(grabDisplay(host), finalFrame), 0);
            QVERIFY(!swaps.isEmpty());

            // No event is processed from here on, so OpenGL cannot have painted.
            swaps.clear();
            const QImage previewFrame = makeGradient(size, 255);
            presenter->present(previewFrame, true);
            QCOMPARE(computeMaxDifference(grabDisplay(host), previewFrame), 0);
            const QImage smallFrame = makeGradient(size / 2, 128);
            presenter->present(smallFrame, true);
            QCOMPARE(computeMaxDifference(grabDisplay(host), smallFrame.scaled(size)), 0);
            QVERIFY(swaps.isEmpty());
        }
    }
};

LAMPWORK_SUITE(GlPresenterTest)

} // namespace lampwork::test

#include "GlPresenterTest.moc"
