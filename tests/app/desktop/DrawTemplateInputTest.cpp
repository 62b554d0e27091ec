#include "editors/code/CodeArea.h"
#include "tests/support/Desktop.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

#include <QTabBar>

namespace lampwork::test {
namespace {

class DrawTemplateInputTest : public QObject {
    Q_OBJECT

    static void clickTab(TestWindow& window, Stage stage)
    {
        auto* tabBar = window->codeArea().findChild<QTabBar*>();
        const QRect tabRectangle = tabBar->tabRect(int(stage));
        desktop::click(*tabBar, QPoint(tabRectangle.right() - 8, tabRectangle.center().y()));
    }

    static QString getSelectedSourceName(TestWindow& window, Stage stage)
    {
        return window->document().getSource(getSourceId(window->document().getSelectedDraw(), stage)).getName();
    }

private slots:
    void opensFragmentShaderToEdit_data()
    {
        QTest::addColumn<QString>("menuEntry");
        QTest::addColumn<QByteArray>("expectedLineStart");
        QTest::newRow("shadow map") << "Add Shadow Map" << QByteArray("uniform sampler2DShadow");
        QTest::newRow("skybox") << "Add Skybox" << QByteArray("#version");
    }

    void opensFragmentShaderToEdit()
    {
        QFETCH(QString, menuEntry);
        QFETCH(QByteArray, expectedLineStart);
        TestWindow window({"lesson:tess-curved"}, QSize());
        window.waitForFinalFrame();
        clickTab(window, Stage::TessControl);
        QTRY_COMPARE(window->codeArea().getCaretLocation().file, getSelectedSourceName(window, Stage::TessControl));

        desktop::clickMenuEntry(*window, {"Scene", menuEntry});
        QTRY_VERIFY(window->document().preset().draws.size() > 1);
        QCOMPARE(window->codeArea().getCaretLocation().file, getSelectedSourceName(window, Stage::Fragment));
        desktop::typeText(" ");
        QTRY_VERIFY(window.getStageText(Stage::Fragment).contains(' ' + expectedLineStart));

        desktop::pressKeys("ctrl+z ctrl+z");
        QTRY_VERIFY(!window->document().isModified());
    }
};

LAMPWORK_SUITE(DrawTemplateInputTest)

} // namespace
} // namespace lampwork::test

#include "DrawTemplateInputTest.moc"
