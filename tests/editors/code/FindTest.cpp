#include "editors/code/FindBar.h"
#include "tests/editors/code/EditorFixture.h"

#include <QInputDialog>
#include <QLabel>
#include <QToolButton>

namespace lampwork::test {

class FindTest : public QObject {
    Q_OBJECT

    static QString getMatchCountText(EditorFixture& editor)
    {
        return editor.area.findChild<FindBar*>()->findChild<QLabel*>()->text();
    }

    static void clickButton(EditorFixture& editor, const QString& name)
    {
        for (QToolButton* button : editor.area.findChildren<QToolButton*>())
            if (button->accessibleName() == name)
                QTest::mouseClick(button, Qt::LeftButton);
    }

private slots:
    void opensOnEitherReplaceShortcut()
    {
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_R}) {
            EditorFixture editor("$sun");
            EditorFixture::pressKey(key, Qt::ControlModifier);
            EditorFixture::typeText("sun");
            QCOMPARE(getMatchCountText(editor), "1 of 1");
        }
    }

    void wrapsSearchAndRestoresFocusOnEscape()
    {
        EditorFixture editor("// 빛 Sun\nsunny $;\nsun");
        EditorFixture::pressKey(Qt::Key_F, Qt::ControlModifier);
        EditorFixture::typeText("sun");
        QCOMPARE(getMatchCountText(editor), "3 of 3");
        EditorFixture::typeText("\n");
        QCOMPARE(editor.area.getSelectedText(), "Sun");
        clickButton(editor, "Match case");
        QCOMPARE(getMatchCountText(editor), "1 of 2");
        clickButton(editor, "Whole words");
        QCOMPARE(getMatchCountText(editor), "1 of 1");
        EditorFixture::pressKey(Qt::Key_Escape);
        EditorFixture::typeText("x");
        QCOMPARE(editor.getStageText(), "// 빛 Sun\nsunny ;\nx");
    }

    void reportsNoMatchesOnFindNext()
    {
        EditorFixture editor("sun$ sun");
        EditorFixture::pressKey(Qt::Key_F, Qt::ControlModifier);
        EditorFixture::pressKey(Qt::Key_Escape);
        EditorFixture::pressKey(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(editor.pane().selectionEnd(), 3);
        QVERIFY(!editor.area.findChild<FindBar*>()->isVisible());
        editor.area.showStage(Stage::Vertex);
        EditorFixture::pressKey(Qt::Key_F3);
        QVERIFY(editor.area.findChild<FindBar*>()->isVisible());
        QCOMPARE(getMatchCountText(editor), "No matches");
    }

    void replacesOneMatchOrAllInOneUndoStep()
    {
        EditorFixture editor("$ a1 é a2 a3");
        editor.triggerAction("Replace");
        clickButton(editor, "Regular expression");
        EditorFixture::typeText("a(");
        QCOMPARE(getMatchCountText(editor), "Invalid regex");
        EditorFixture::typeText("\\d)\t\\1a\n");
        QCOMPARE(editor.getStageText(), " 1a é a2 a3");
        QCOMPARE(editor.area.getSelectedText(), "a2");
        clickButton(editor, "Replace every match");
        QCOMPARE(editor.getStageText(), " 1a é 2a 3a");
        QCOMPARE(getMatchCountText(editor), "No matches");
        editor.document.undoStack().undo();
        QTRY_COMPARE(getMatchCountText(editor), "2 found");
    }

    void clampsGoToLineToLastLine()
    {
        EditorFixture editor("a\n  b\n  c");
        editor.triggerAction("Go to Line");
        auto* dialog = editor.area.findChild<QInputDialog*>();
        dialog->setIntValue(99);
        dialog->accept();
        QCOMPARE(editor.area.getCaretLocation(), (Location{"f", 3, 3}));
    }

    void cyclesThroughDiagnostics()
    {
        EditorFixture editor("a\nb\n$c\nd");
        editor.area.setDiagnostics({makeError({"f", 1}, "x"), makeWarning({"f", 4}, "y")});
        EditorFixture::pressKey(Qt::Key_F2);
        QCOMPARE(editor.area.getCaretLocation().line, 4);
        editor.triggerAction("Next Problem in File");
        QCOMPARE(editor.area.getCaretLocation().line, 1);
        editor.area.setDiagnostics({makeWarning({"f", 4}, "y"), makeError({"v", 1, 6}, "x")});
        EditorFixture::pressKey(Qt::Key_F2, Qt::ControlModifier);
        QCOMPARE(editor.area.getCaretLocation(), (Location{"v", 1, 6}));
    }
};

LAMPWORK_SUITE(FindTest)

} // namespace lampwork::test

#include "FindTest.moc"
