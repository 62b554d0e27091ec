#include "tests/app/desktop/DesktopFixture.h"

#include <QSettings>

namespace lampwork::test {
namespace {

bool fitsOnScreen(const QWidget& window)
{
    // On Windows, the borders of a maximized window lie outside the screen.
    return window.screen()->availableGeometry().contains(window.isMaximized() ? window.geometry()
                                                                              : window.frameGeometry());
}

class WindowGeometryTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;
    QStringList m_inputs{m_directory.writeFile("a.frag", greenShader)};

    static void toggleMaximized(TestWindow& window)
    {
        const bool wasMaximized = window->isMaximized();
        desktop::doubleClickTitleBar(window->mapToGlobal(QPoint(window->width() / 2, -10)));
        QTRY_COMPARE(window->isMaximized(), !wasMaximized);
    }

private slots:
    void restartAfterQuittingInFullScreenRestoresGeometry_data()
    {
        QTest::addColumn<bool>("isMaximized");
        QTest::newRow("maximized") << true;
        QTest::newRow("normal") << false;
    }

    void restartAfterQuittingInFullScreenRestoresGeometry()
    {
        QFETCH(bool, isMaximized);
        QSize expectedSize(1000, 600);
        {
            TestWindow window(m_inputs, QSize());
            QTRY_VERIFY(window->isMaximized() && fitsOnScreen(*window));
            if (isMaximized) {
                expectedSize = window->size();
            } else {
                toggleMaximized(window);
                desktop::setActiveWindowGeometry({50, 40, 1000, 600});
                QTRY_COMPARE(window->size(), expectedSize);
            }
            desktop::pressKeys("F11");
            QTRY_COMPARE(window->size(), window->screen()->size());
            desktop::pressKeys("ctrl+q");
            QTRY_VERIFY(!window->isVisible());
        }
        TestWindow window(m_inputs, QSize(), TestWindow::Settings::Stored);
        QTRY_COMPARE(window->size(), expectedSize);
        QCOMPARE(window->isMaximized(), isMaximized);
        QVERIFY(fitsOnScreen(*window));
    }

    void unmaximizedWindowFitsOnScreen()
    {
        TestWindow window(m_inputs, QSize());
        toggleMaximized(window);
        QTRY_VERIFY(window->height() < window->screen()->size().height() &&
                    window->frameSize().height() <= window->screen()->size().height());
    }

    void restartRestoresFloatingViewport()
    {
        {
            TestWindow window(m_inputs, QSize());
            clickToolButton(window->viewportDock(), "Viewport in a Separate Window");
            QTRY_VERIFY(window->viewportDock().isFloating() && window->viewportDock().isActiveWindow());
            desktop::pressKeys("ctrl+q");
            QTRY_VERIFY(!window->isVisible());
        }
        TestWindow window(m_inputs, QSize(), TestWindow::Settings::Stored);
        QCOMPARE(window->viewportDock().getPlacement(), ViewportPlacement::Floating);
        window->viewportDock().raise();
        QTRY_VERIFY(measureGreenFraction() > 0.15);
    }

    /// The settings are those of version 0.1.0 after it quit in full screen, with a window taller than the screen.
    void opensLayoutOfFirstRelease()
    {
        const QSettings release(LAMPWORK_SOURCE_DIRECTORY "/tests/app/desktop/settings-0.1.0/lampwork.conf",
                                QSettings::IniFormat);
        QSettings().clear();
        for (const QString& key : release.allKeys())
            QSettings().setValue(key, release.value(key));
        TestWindow window(m_inputs, QSize(), TestWindow::Settings::Stored);
        QTRY_VERIFY(fitsOnScreen(*window));
        QCOMPARE(window->viewportDock().width(), 415);
        for (const char* name : {"lessons", "notes", "inspector"})
            QVERIFY(getDock(window, name).isVisible());
        QVERIFY(!getDock(window, "problems").isVisible());
        QTRY_VERIFY(measureGreenFraction() > 0.14);
    }
};

LAMPWORK_SUITE(WindowGeometryTest)

} // namespace
} // namespace lampwork::test

#include "WindowGeometryTest.moc"
