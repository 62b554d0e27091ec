#include "editors/code/CodeArea.h"
#include "tests/app/desktop/DesktopFixture.h"

#include <QWindow>

namespace lampwork::test {
namespace {

class DockLayoutTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;
    QStringList m_inputs{m_directory.writeFile("a.frag", greenShader)};

private slots:
    void imageCoversOverOneFifthOfSmallScreen()
    {
        const TestWindow window(m_inputs, QSize());
        QTRY_VERIFY2(measureGreenFraction() > 0.21, qPrintable(QString::number(measureGreenFraction())));
    }

    void problemsOpenAndCloseOnlyAfterTypingPauses()
    {
        TestWindow window(m_inputs, QSize());
        window.waitForFinalFrame();
        const QDockWidget& dock = getDock(window, "problems");
        QVERIFY(!dock.isVisible());
        const QSize codeSize = window->codeArea().size();
        const QSize viewportSize = window->viewport().size();
        bool hadErrors = false;
        bool wasVisible = false;
        connect(&window->preview(), &LivePreview::frameUpdated, &dock, [&] {
            hadErrors |= !window.formatDiagnostics().isEmpty();
            wasVisible |= dock.isVisible();
        });
        desktop::typeText("float y; float z", 100);
        QTRY_VERIFY(hadErrors);
        QVERIFY(!wasVisible);

        QTRY_VERIFY(dock.isVisible());
        QTRY_VERIFY(window->codeArea().height() < codeSize.height());
        QVERIFY(window->codeArea().hasFocus());
        QCOMPARE(window->viewport().size(), viewportSize);
        desktop::typeText("; ");
        QTRY_VERIFY(!dock.isVisible());
        QTRY_COMPARE(window->codeArea().size(), codeSize);

        clickToolButton(*window, "Show or hide the problems");
        QTRY_VERIFY(dock.isVisible());
    }

    void problemsOpenBehindProbeWithoutResizingIt()
    {
        TestWindow window(m_inputs, QSize());
        desktop::click(window->viewport(), QPoint(50, 50));
        QTRY_COMPARE(getProbedColumn(window), 50);
        const QSize codeSize = window->codeArea().size();
        desktop::pressKeys("F6 exclam");
        QTRY_VERIFY(getDock(window, "problems").isVisible());
        QTRY_VERIFY(getDock(window, "probe").titleBarWidget()->height() < 5);
        QVERIFY(MainWindow::isDockInFront(getDock(window, "probe")));
        QCOMPARE(window->codeArea().size(), codeSize);
    }

    void everyDockFloatsAndDocksAgain()
    {
        TestWindow window(m_inputs, QSize());
        for (QDockWidget* dock : window->getDocks())
            QVERIFY(dock->features().testFlag(QDockWidget::DockWidgetFloatable));
        QDockWidget& inspector = getDock(window, "inspector");
        clickToolButton(inspector, "Float");
        QTRY_VERIFY(inspector.isFloating());
        clickToolButton(inspector, "Float");
        QTRY_VERIFY(!inspector.isFloating() && inspector.isVisible());
    }

    void tabBarButtonClosesCurrentDock()
    {
        TestWindow window(m_inputs, QSize());
        window.showDock("tasks");
        const QDockWidget& tasks = getDock(window, "tasks");
        const QWidget* inspectorTitleBar = getDock(window, "inspector").titleBarWidget();
        QTRY_VERIFY(tasks.titleBarWidget()->height() < 5);
        for (const QTabBar* tabBar : window->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
            if (tabBar->isVisible() && tabBar->tabText(tabBar->currentIndex()) == "Tasks")
                clickToolButton(*tabBar, "Close");
        QTRY_VERIFY(tasks.isHidden());
        QTRY_VERIFY(inspectorTitleBar->isVisible() && inspectorTitleBar->height() > 15);
    }

    void viewportProbesInEveryPlacementAndReturns_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<double>("minFraction");
        QTest::addColumn<QString>("exitKeys");
        QTest::newRow("maximized") << "Maximize Viewport" << 0.8 << "ctrl+m";
        QTest::newRow("full screen") << "Full-Screen Viewport" << 0.995 << "Escape Escape";
        QTest::newRow("separate window") << "Viewport in a Separate Window" << 0.1 << "";
    }

    void viewportProbesInEveryPlacementAndReturns()
    {
        QFETCH(QString, entry);
        QFETCH(double, minFraction);
        QFETCH(QString, exitKeys);
        TestWindow window(m_inputs, QSize());
        Viewport& viewport = window->viewport();
        window.waitForFinalFrame();
        const QSize dockedSize = viewport.size();
        desktop::clickMenuEntry(*window, {"View", entry});
        QTRY_VERIFY(window->viewportDock().getPlacement() != ViewportPlacement::Docked);
        QTRY_VERIFY(viewport.isPresenterReady() && measureGreenFraction() > minFraction);
        desktop::click(viewport, QPoint(77, 200));
        QTRY_COMPARE(getProbedColumn(window), 77);
        QVERIFY(measureGreenFraction() > minFraction);

        if (exitKeys.isEmpty())
            clickToolButton(window->viewportDock(), entry);
        else
            desktop::pressKeys(exitKeys);
        QTRY_COMPARE(window->viewportDock().getPlacement(), ViewportPlacement::Docked);
        QTRY_COMPARE(viewport.size(), dockedSize);
        QTRY_VERIFY(measureGreenFraction() > 0.2 && measureGreenFraction() < 0.3);
        desktop::click(viewport, QPoint(150, 100));
        QTRY_COMPARE(getProbedColumn(window), 150);
    }

    void toolBarMenuIsAnchoredToSeparateWindow()
    {
        TestWindow window(m_inputs, QSize());
        ViewportDock& dock = window->viewportDock();
        clickToolButton(dock, "Viewport in a Separate Window");
        QTRY_VERIFY(dock.isFloating() && window->viewport().isPresenterReady());
        // The button runs its menu in a nested event loop, so a timer inspects and closes it.
        const QWindow* anchor = nullptr;
        QTimer pollTimer;
        connect(&pollTimer, &QTimer::timeout, &pollTimer, [&anchor] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                anchor = popup->windowHandle()->transientParent();
                popup->close();
            }
        });
        pollTimer.start(100);
        clickToolButton(dock, "<b>Compare");
        QTRY_VERIFY(anchor == dock.windowHandle());
    }

    void focusingAnotherPanelEndsMaximization()
    {
        TestWindow window(m_inputs, QSize());
        desktop::pressKeys("ctrl+m");
        QTRY_VERIFY(measureGreenFraction() > 0.8);
        desktop::pressKeys("alt+1");
        QTRY_VERIFY(measureGreenFraction() < 0.3);
        QVERIFY(window->codeArea().hasFocus());
    }
};

LAMPWORK_SUITE(DockLayoutTest)

} // namespace
} // namespace lampwork::test

#include "DockLayoutTest.moc"
