#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "editors/code/navigation/SourceHeader.h"
#include "tests/support/Input.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

#include <QLabel>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>
#include <QTreeWidget>

namespace lampwork::test {

class EditingWindowTest : public QObject {
    Q_OBJECT

    QStringList writeShaders() const
    {
        m_directory.writeFile("lib.glsl",
                              "uniform vec2 resolution;\nfloat ramp() { return gl_FragCoord.x / resolution.x; }\n");
        return {m_directory.writeFile("a.frag",
                                      "#version 330\n#include \"lib.glsl\"\nout vec4 color;\nvoid main()\n{\n"
                                      "    color = vec4(ramp(), gl_FragCoord.y / resolution.y, 0.0, 1.0);\n}\n")};
    }

    static QString getVisibleText(const QWidget& widget)
    {
        QStringList texts;
        for (const QToolButton* button : widget.findChildren<QToolButton*>())
            texts << button->text();
        for (const QLabel* label : widget.findChildren<QLabel*>())
            texts << label->text();
        return texts.join('|');
    }

    TestDirectory m_directory;

private slots:
    void renamesAcrossFilesInOneUndoStep()
    {
        TestWindow window(writeShaders());
        const QImage image = window.waitForFinalFrame().copy();
        window.selectText(Stage::Fragment, "resolution");
        window.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        typeKeys("color\n");
        QVERIFY_CONTAINS(getVisibleText(*QApplication::activePopupWidget()),
                         "'color' is already declared at line 3 of a.frag");
        typeKeys("Size\n");
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY_CONTAINS(window.getStageText(Stage::Fragment), "/ colorSize.y");
        QCOMPARE(computeMaxDifference(window.waitForFinalFrame(), image), 0);
        QCOMPARE(window.formatDiagnostics(), QString());
        window.pressKeys(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!window->document().hasEdits());
    }

    void listsReferencesAndGoesToOne()
    {
        TestWindow window(writeShaders());
        window.waitForFinalFrame();
        window.selectText(Stage::Fragment, "resolution");
        window.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_U);
        QVERIFY_CONTAINS(getVisibleText(*QApplication::focusWidget()->parentWidget()), "3 in 2 files");
        window.pressKeys(Qt::Key_End);
        typeKeys("\n");
        QCOMPARE(window->codeArea().getCaretLocation(), (Location{m_directory.getPath("lib.glsl"), 2, 50}));
        QVERIFY_CONTAINS(getVisibleText(*window->codeArea().currentPage().findChild<SourceHeader*>()), "lib.glsl");
        window.pressKeys(Qt::SHIFT | Qt::Key_F12);
        QCOMPARE(window->codeArea().getCaretLocation().line, 6);
    }

    void replacesInAllFiles()
    {
        TestWindow window(writeShaders());
        window.waitForFinalFrame();
        window.selectText(Stage::Fragment, "ramp");
        window.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
        QWidget* panel = QApplication::focusWidget()->parentWidget();
        for (int count = 0; count < 4; ++count)
            window.pressKeys(Qt::Key_Tab);
        typeKeys("slope\t ");
        QVERIFY_CONTAINS(getVisibleText(*panel), "Replaced 2 in 2 files");
        QVERIFY_CONTAINS(window.getStageText(Stage::Fragment), "slope()");
        window.waitForFinalFrame();
        QCOMPARE(window.formatDiagnostics(), QString());
        window.pressKeys(Qt::Key_Escape);
        QVERIFY(window->codeArea().currentPage().pane().hasFocus());
    }

    void appliesQuickFix()
    {
        TestWindow window(writeShaders());
        window.selectText(Stage::Fragment, "ramp");
        typeKeys("rmap");
        window.waitForFinalFrame();
        window.pressKeys(Qt::ALT | Qt::Key_Return);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY_CONTAINS(window.getStageText(Stage::Fragment), "vec4(ramp()");
    }

    void outlinesAndGoesToSymbol()
    {
        TestWindow window(writeShaders());
        window.waitForFinalFrame();
        const auto* tree = window.showDock("outline")->findChild<QTreeWidget*>();
        QTRY_COMPARE(tree->topLevelItemCount(), 2);
        window.selectText(Stage::Fragment, "out ");
        typeKeys("int n; out ");
        QTRY_COMPARE(tree->topLevelItemCount(), 3);
        window.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        typeKeys("mn\n");
        QTRY_COMPARE(window->codeArea().getWordAtCaret(), "main");
        QTRY_COMPARE(tree->currentItem()->text(0), "main(): void");
    }

    void runsCommandAndOpensLessonFromPalette()
    {
        TestWindow window(writeShaders());
        window.waitForFinalFrame();
        window.pressKeys(Qt::CTRL | Qt::Key_K);
        typeKeys("wrap li\n");
        QTRY_VERIFY(window->codeArea().isWrapping());
        window.pressKeys(Qt::CTRL | Qt::Key_K);
        typeKeys("\n");
        QTRY_VERIFY(!window->codeArea().isWrapping());
        window.pressKeys(Qt::CTRL | Qt::Key_K);
        typeKeys("lesson shadow\n");
        QTRY_VERIFY(window->document().preset().draws.size() > 1);
        const Document& document = window->document();
        QVERIFY_CONTAINS(getVisibleText(*window->codeArea().currentPage().findChild<SourceHeader*>()),
                         document.preset().getTitle(document.drawIndex()));
    }

    void givesEachShortcutToOneAction()
    {
        TestWindow window({"lesson:gouraud"});
        window.waitForFinalFrame();
        QMultiHash<QKeySequence, QString> textsByShortcut;
        for (const QAction* action : window->findChildren<QAction*>())
            for (const QKeySequence& shortcut : action->shortcuts())
                textsByShortcut.insert(shortcut, action->text());
        for (const QShortcut* shortcut : window->findChildren<QShortcut*>())
            if (shortcut->context() == Qt::WindowShortcut)
                textsByShortcut.insert(shortcut->key(), "a QShortcut");
        QVERIFY(textsByShortcut.size() > 60);
        for (const QKeySequence& shortcut : textsByShortcut.uniqueKeys())
            QVERIFY2(textsByShortcut.count(shortcut) == 1,
                     qPrintable(shortcut.toString() + ": " + textsByShortcut.values(shortcut).join(", ")));
    }
};

LAMPWORK_SUITE(EditingWindowTest)

} // namespace lampwork::test

#include "EditingWindowTest.moc"
