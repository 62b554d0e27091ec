#include "tests/editors/code/EditorFixture.h"

#include <QClipboard>
#include <QRandomGenerator>

namespace lampwork::test {

class TypingTest : public QObject {
    Q_OBJECT

    static void sendInputMethodEvent(EditorFixture& editor, const QString& commitString,
                                     const QString& preeditString)
    {
        QInputMethodEvent event(preeditString, {{QInputMethodEvent::Cursor, int(preeditString.size()), 1}});
        event.setCommitString(commitString);
        QCoreApplication::sendEvent(&editor.pane(), &event);
    }

    static void performRandomAction(EditorFixture& editor, QRandomGenerator& random)
    {
        const auto pickRandom = [&](const auto& choices) { return choices[random.bounded(int(choices.size()))]; };
        constexpr std::array keys{Qt::Key_Left,      Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,
                                  Qt::Key_Home,      Qt::Key_End,    Qt::Key_Tab,   Qt::Key_Backspace,
                                  Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Escape};
        const QStringList commands{
            "Cut",           "Paste",           "Toggle Comment",  "Duplicate Lines", "Delete Lines",
            "Move Lines Up", "Move Lines Down", "Increase Number", "Fold All",        "Extract into Uniform",
            "Complete"};
        switch (random.bounded(10)) {
        case 0: EditorFixture::pressKey(Qt::Key_Z, Qt::ControlModifier); break;
        case 1: EditorFixture::pressKey(Qt::Key_Y, Qt::ControlModifier); break;
        case 2: editor.triggerAction(pickRandom(commands)); break;
        case 3:
            sendInputMethodEvent(editor, {}, "ㅎ");
            if (random.bounded(3) == 0)
                editor.document.undoStack().undo();
            sendInputMethodEvent(editor, pickRandom(QStringList{"", "한"}), {});
            break;
        case 4:
        case 5:
        case 6:
            EditorFixture::pressKey(pickRandom(keys), random.bounded(3) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
            break;
        default:
            EditorFixture::typeText(
                pickRandom(QByteArrayList{"\n", "{", "}", "(", "no", "c.", "0.5", " ", ";", "/*", "*/"}));
        }
    }

private slots:
    void keepsPaneAndDocumentSynchronized()
    {
        const QByteArray initialText = "out vec4 c; // 색\nvoid main() {\n    c = vec4(0.5);\n}\n";
        for (quint32 seed = 1; seed <= 10; ++seed) {
            QRandomGenerator random(seed);
            EditorFixture editor(initialText);
            QGuiApplication::clipboard()->setText("é\r\n");
            for (int step = 0; step < 200; ++step) {
                performRandomAction(editor, random);
                QVERIFY2(editor.pane().text() == editor.getStageText(),
                         qPrintable(QString("%1, %2").arg(seed).arg(step)));
                QVERIFY(editor.getStageText().isValidUtf8() && !editor.getStageText().contains('\r'));
            }
            QUndoStack& history = editor.document.undoStack();
            const QByteArray finalText = editor.getStageText();
            const int undoIndex = history.index();
            history.setIndex(0);
            QCOMPARE(editor.pane().text(), initialText);
            history.setIndex(undoIndex);
            QCOMPARE(editor.pane().text(), finalText);
        }
    }

    void propagatesNonKeyboardEditToDocument()
    {
        EditorFixture editor("a$b");
        editor.pane().sendText(CodePane::SCI_REPLACESEL, 0, "1\n2");
        QTRY_COMPARE(editor.getStageText(), "a1\n2b");
    }

    void insertsAltGrCharactersAsText()
    {
        EditorFixture editor("");
        bool isTriggered = false;
        editor.area.addAction("", Qt::CTRL | Qt::ALT | Qt::Key_Q, [&] { isTriggered = true; });
        const Qt::KeyboardModifiers windowsAltGrModifiers = Qt::ControlModifier | Qt::AltModifier;
        QTest::sendKeyEvent(QTest::Click, &editor.pane(), Qt::Key_Q, "@", windowsAltGrModifiers);
        QTest::sendKeyEvent(QTest::Click, &editor.pane(), Qt::Key_BracketLeft, "[", windowsAltGrModifiers);
        QTest::sendKeyEvent(QTest::Click, &editor.pane(), Qt::Key_Backslash, "\\", windowsAltGrModifiers);
        QTest::sendKeyEvent(QTest::Click, &editor.pane(), Qt::Key_BraceLeft, "{", Qt::GroupSwitchModifier);
        QCOMPARE(editor.getStageText(), "@[\\{");
        QVERIFY(!isTriggered);
    }

    void propagatesOnlyCommittedKoreanInput()
    {
        EditorFixture editor("// $\n");
        for (const char* preeditString : {"ㅎ", "하", "한"})
            sendInputMethodEvent(editor, {}, preeditString);
        QCOMPARE(editor.pane().text(), "// 한\n");
        QCOMPARE(editor.getStageText(), "// \n");
        sendInputMethodEvent(editor, "한", "ㄱ");
        QCOMPARE(editor.pane().text(), "// 한ㄱ\n");
        QCOMPARE(editor.getStageText(), "// 한\n");
        sendInputMethodEvent(editor, "글", {});
        QCOMPARE(editor.getStageText(), "// 한글\n");
        EditorFixture::pressKey(Qt::Key_Backspace);
        QCOMPARE(editor.getStageText(), "// 한\n");
        editor.document.undoStack().setIndex(0);
        QCOMPARE(editor.pane().text(), "// \n");
    }

    void replacesSelectionWithKoreanInput()
    {
        EditorFixture editor("old");
        editor.triggerAction("Select All");
        sendInputMethodEvent(editor, {}, "ㅎ");
        sendInputMethodEvent(editor, "한", {});
        QCOMPARE(editor.getStageText(), "한");
        editor.document.undoStack().undo();
        QCOMPARE(editor.pane().text(), "old");
    }

    void autoIndentsTypedLines()
    {
        EditorFixture editor("");
        EditorFixture::typeText("void f() {\nif (a)\nb;\n\nif (a)\n{\ng(1,\n2);\n}\n}\n");
        QCOMPARE(
            editor.getStageText(),
            "void f() {\n    if (a)\n        b;\n\n    if (a)\n    {\n        g(1,\n            2);\n    }\n}\n");
    }

    void preservesTabIndentation()
    {
        EditorFixture editor("void f() {\n\ta;\n}\nvoid g() {$}");
        EditorFixture::typeText("\n\t");
        QCOMPARE(editor.getStageText(), "void f() {\n\ta;\n}\nvoid g() {\n\t\t\n}");
    }

    void togglesCommentsInOneUndoStep()
    {
        EditorFixture editor("  a;\n\n    b;\nc;\n");
        editor.pane().setSelection(0, editor.pane().getLineStart(3));
        EditorFixture::pressKey(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(editor.getStageText(), "  // a;\n\n  //   b;\nc;\n");
        QCOMPARE(editor.document.undoStack().count(), 1);
        EditorFixture::pressKey(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(editor.getStageText(), "  a;\n\n    b;\nc;\n");
    }

    void duplicatesAndMovesLines()
    {
        EditorFixture editor("a\nb$\nc");
        EditorFixture::pressKey(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        EditorFixture::pressKey(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(editor.getStageText(), "a\nb\nc\nb");
    }

    void deletesAllSelectedLines()
    {
        EditorFixture editor("a\nbb\ncc\nd");
        editor.pane().setSelection(3, 6);
        editor.triggerAction("Delete Lines");
        QCOMPARE(editor.getStageText(), "a\nd");
        editor.triggerAction("Delete Lines");
        QCOMPARE(editor.getStageText(), "a\n");
    }

    void foldsFunctionFromLineAboveBrace()
    {
        EditorFixture editor("void $f()\n{\n    a;\n}\n");
        QCoreApplication::processEvents();
        editor.triggerAction("Fold or Unfold Block");
        QCOMPARE(editor.pane().sendMessage(CodePane::SCI_GETLINEVISIBLE, 2), 0);
    }

    void unfoldsBlockWhenNavigatingIntoIt()
    {
        EditorFixture editor("void f() {\n    $a;\n}\n");
        QCoreApplication::processEvents();
        editor.triggerAction("Fold or Unfold Block");
        QCOMPARE(editor.pane().sendMessage(CodePane::SCI_GETLINEVISIBLE, 1), 0);
        editor.area.goToLocation({"f", 2});
        QCOMPARE(editor.pane().sendMessage(CodePane::SCI_GETLINEVISIBLE, 1), 1);
    }

    void sharesZoomAcrossPanes()
    {
        EditorFixture editor("");
        const int defaultLineHeight = editor.pane().getLineHeight();
        editor.area.setZoom(6);
        editor.area.showStage(Stage::Vertex);
        QVERIFY(editor.pane().getLineHeight() > defaultLineHeight);
        EditorFixture::pressKey(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(editor.area.zoom(), 0);
        QCOMPARE(editor.pane().getLineHeight(), defaultLineHeight);
    }

    void assignsUniqueShortcutToEveryCommand()
    {
        EditorFixture editor("");
        QSet<QKeySequence> usedShortcuts;
        for (const QAction* action : editor.area.actions()) {
            QVERIFY2(!action->shortcut().isEmpty(), qPrintable(action->text()));
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(!usedShortcuts.contains(shortcut), qPrintable(shortcut.toString()));
                usedShortcuts << shortcut;
            }
        }
    }
};

LAMPWORK_SUITE(TypingTest)

} // namespace lampwork::test

#include "TypingTest.moc"
