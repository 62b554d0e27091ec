#include "tests/editors/code/EditorFixture.h"

#include <QClipboard>

namespace lampwork::test {

class CursorsTest : public QObject {
    Q_OBJECT

    static void addCursorBelow() { EditorFixture::pressKey(Qt::Key_Down, Qt::AltModifier | Qt::ShiftModifier); }

private slots:
    void typesAtEachOccurrence()
    {
        EditorFixture editor("k; kk; $k; K; k;");
        for (int count = 0; count < 5; ++count)
            EditorFixture::pressKey(Qt::Key_D, Qt::ControlModifier);
        EditorFixture::typeText("ab");
        QCOMPARE(editor.getStageText(), "ab; kk; ab; K; ab;");
        EditorFixture::pressKey(Qt::Key_Backspace);
        EditorFixture::pressKey(Qt::Key_Delete);
        QCOMPARE(editor.getStageText(), "a kk; a K; a");
        EditorFixture::pressKey(Qt::Key_Escape);
        EditorFixture::typeText("!");
        QCOMPARE(editor.getStageText(), "a! kk; a K; a");
        editor.document.undoStack().undo();
        editor.document.undoStack().undo();
        QCOMPARE(editor.getStageText(), "a; kk; a; K; a;");
    }

    void keepsColumnPastShortLine()
    {
        EditorFixture editor("abc\nab$c\n\nabc");
        addCursorBelow();
        addCursorBelow();
        EditorFixture::pressKey(Qt::Key_Up, Qt::AltModifier | Qt::ShiftModifier);
        EditorFixture::typeText("-");
        QCOMPARE(editor.getStageText(), "ab-c\nab-c\n-\nab-c");
    }

    void togglesCursorWithAltClick()
    {
        EditorFixture editor("$one two three");
        for (const char* word : {"two", "three", "two"})
            QTest::mouseClick(editor.pane().viewport(), Qt::LeftButton, Qt::AltModifier,
                              editor.findTextPosition(word) - QPoint(2, 0));
        EditorFixture::typeText("_");
        QCOMPARE(editor.getStageText(), "_one two _three");
    }

    void cutsAndPastesOneLinePerCursor()
    {
        EditorFixture editor("$a=1\nb=2");
        addCursorBelow();
        EditorFixture::pressKey(Qt::Key_Right, Qt::ShiftModifier);
        EditorFixture::pressKey(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "a\nb");
        EditorFixture::pressKey(Qt::Key_End);
        EditorFixture::pressKey(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.getStageText(), "=1a\n=2b");
        QGuiApplication::clipboard()->setText("빛");
        EditorFixture::pressKey(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.getStageText(), "=1a빛\n=2b빛");
        QCOMPARE(editor.document.undoStack().count(), 3);
    }

    void appliesLineCommandsAtEachCursor()
    {
        EditorFixture editor("{\n    $k;\n    j;\n    k;\n}");
        EditorFixture::pressKey(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        EditorFixture::pressKey(Qt::Key_End);
        EditorFixture::typeText("\nx;");
        editor.triggerAction("Duplicate Lines");
        editor.triggerAction("Toggle Comment");
        QCOMPARE(editor.getStageText(), "{\n    k;\n    x;\n    // x;\n    j;\n    k;\n    x;\n    // x;\n}");
        editor.triggerAction("Delete Lines");
        QCOMPARE(editor.getStageText(), "{\n    k;\n    x;\n    j;\n    k;\n    x;\n}");
    }

    void formatsSelectionThenDocument()
    {
        EditorFixture editor("void f(){\n  a=1;\nb=$2;\nc=3;\n}");
        editor.triggerAction("Format Selection");
        QCOMPARE(editor.getStageText(), "void f(){\n  a=1;\n  b = 2;\nc=3;\n}");
        editor.triggerAction("Format Document");
        QCOMPARE(editor.getStageText(), "void f() {\n  a = 1;\n  b = 2;\n  c = 3;\n}");
        QCOMPARE(editor.area.getCaretLocation().line, 3);
        QCOMPARE(editor.document.undoStack().count(), 2);
    }
};

LAMPWORK_SUITE(CursorsTest)

} // namespace lampwork::test

#include "CursorsTest.moc"
