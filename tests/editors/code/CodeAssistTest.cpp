#include "editors/code/assist/CompletionController.h"
#include "editors/code/assist/CompletionList.h"
#include "tests/editors/code/EditorFixture.h"
#include "tests/support/TestDirectory.h"

#include <QLabel>
#include <QLineEdit>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace lampwork::test {

class CodeAssistTest : public QObject {
    Q_OBJECT

    static bool isPopupVisible(EditorFixture& editor)
    {
        return editor.area.currentPage().completionController().isPopupVisible();
    }

    static QString getHoverText(EditorFixture& editor, QPoint point)
    {
        QHelpEvent event(QEvent::ToolTip, point, editor.pane().viewport()->mapToGlobal(point));
        QCoreApplication::sendEvent(editor.pane().viewport(), &event);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
    }

    static void dragMouseTo(EditorFixture& editor, QPoint point)
    {
        QMouseEvent event(QEvent::MouseMove, point, point, Qt::NoButton, Qt::LeftButton, Qt::ControlModifier);
        QCoreApplication::sendEvent(editor.pane().viewport(), &event);
    }

private slots:
    void completesOnEitherShortcut()
    {
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_J}) {
            EditorFixture editor("void main() { s$ }");
            EditorFixture::pressKey(key, Qt::ControlModifier);
            QTRY_VERIFY(isPopupVisible(editor));
        }
    }

    void completesBoundNameWithItsType()
    {
        EditorFixture editor("$");
        EditorFixture::typeText("uniform modelToCl");
        QTRY_VERIFY(isPopupVisible(editor));
        EditorFixture::typeText("\t;\nuniform vec3 omniP");
        QTRY_VERIFY(isPopupVisible(editor));
        EditorFixture::typeText("\t");
        QCOMPARE(editor.getStageText(), "uniform mat4 modelToClip;\nuniform vec3 omniPos");
    }

    void opensCompletionWhileTypingIdentifier()
    {
        EditorFixture editor("struct S { vec2 first, second; } thing;\nvoid main() { $ }");
        EditorFixture::typeText("thi");
        QTRY_VERIFY(isPopupVisible(editor));
        EditorFixture::typeText("\t.");
        QTRY_VERIFY(isPopupVisible(editor));
        EditorFixture::pressKey(Qt::Key_Down);
        QTest::qWait(20);
        EditorFixture::typeText("\n");
        QVERIFY(editor.getStageText().endsWith("{ thing.second }"));
        QVERIFY(!isPopupVisible(editor));
    }

    void insertsLineBreakAfterCompleteWord()
    {
        EditorFixture editor("");
        EditorFixture::typeText("texture");
        QTRY_VERIFY(isPopupVisible(editor));
        EditorFixture::typeText("\n");
        QCOMPARE(editor.getStageText(), "texture\n");
    }

    void suppressesCompletionForSingleLetterNumberAndComment()
    {
        EditorFixture editor("float apple; vec3 f() { return vec3($); }");
        for (const char* keys : {"a", " 10.", "5", " // appl"}) {
            EditorFixture::typeText(keys);
            QTest::qWait(10);
            QVERIFY2(!isPopupVisible(editor), keys);
        }
    }

    void highlightsCurrentArgumentInSignatureHelp()
    {
        EditorFixture editor("\n\n\nvoid main() { $");
        EditorFixture::typeText("clamp(1,");
        QTRY_VERIFY(editor.pane().findChild<QLabel*>("signature"));
        const QLabel& label = *editor.pane().findChild<QLabel*>("signature");
        QTRY_VERIFY(label.text().section("<u>", 1).section("</u>", 0, 0).contains("low"));
        EditorFixture::typeText("2,3)");
        QTRY_VERIFY(!isPopupVisible(editor));
    }

    void showsValuesDocumentationAndDiagnosticsOnHover()
    {
        EditorFixture editor("uniform float k; // <i>Haze\nvoid main() { sqrt(k * 2.0); }");
        editor.area.setValueLookup([](const QString& name) { return name == "k" ? "0.75" : ""; });
        QCOMPARE(getHoverText(editor, editor.findTextPosition("k *")), "uniform float k\nValue: 0.75\n<i>Haze");
        QVERIFY(getHoverText(editor, editor.findTextPosition("sqrt")).contains("square root"));
        editor.area.setDiagnostics({makeError({"f", 2}, "a < b")});
        QCOMPARE(getHoverText(editor, editor.findTextPosition("}") + QPoint(40, 0)), "a < b");
    }

    void navigatesToDefinitionInIncludeAndBack()
    {
        const TestDirectory temporaryDirectory;
        const QString includePath = temporaryDirectory.writeFile("lib/fog.glsl", "\nfloat fog() { return 1.0; }\n");
        EditorFixture editor("#include \"lib/fog.glsl\"\nvoid main() { fog(); }",
                             temporaryDirectory.getPath("a.frag"));
        QTest::mouseClick(editor.pane().viewport(), Qt::LeftButton, Qt::ControlModifier,
                          editor.findTextPosition("fog("));
        QCOMPARE(editor.area.getCaretLocation(), (Location{includePath, 2, 7}));
        editor.triggerAction("Go Back");
        QCOMPARE(editor.area.getCaretLocation(), (Location{temporaryDirectory.getPath("a.frag"), 2, 15}));
    }

    void updatesDraggedNumberInOneUndoStep()
    {
        EditorFixture editor("x = 0.5;");
        const QPoint start = editor.findTextPosition("5");
        QTest::mousePress(editor.pane().viewport(), Qt::LeftButton, Qt::ControlModifier, start);
        dragMouseTo(editor, start + QPoint(20, 0));
        QCOMPARE(editor.getStageText(), "x = 0.60;");
        dragMouseTo(editor, start - QPoint(150, 0));
        QTest::mouseRelease(editor.pane().viewport(), Qt::LeftButton);
        QCOMPARE(editor.getStageText(), "x = -0.25;");
        QCOMPARE(editor.document.undoStack().count(), 1);
        EditorFixture::pressKey(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(editor.getStageText(), "x = -0.24;");
        QCOMPARE(editor.document.undoStack().count(), 2);
    }

    void cancelsNumberDragOnEscape()
    {
        EditorFixture editor("x = 0.5;");
        QTest::mousePress(editor.pane().viewport(), Qt::LeftButton, Qt::ControlModifier,
                          editor.findTextPosition("5"));
        dragMouseTo(editor, {300, 5});
        EditorFixture::pressKey(Qt::Key_Escape);
        dragMouseTo(editor, {350, 5});
        QTest::mouseRelease(editor.pane().viewport(), Qt::LeftButton);
        QCOMPARE(editor.getStageText(), "x = 0.5;");
    }

    void writesPickedColorToLiteral_data()
    {
        QTest::addColumn<bool>("isAccepted");
        QTest::newRow("Enter") << true;
        QTest::newRow("Escape") << false;
    }

    void writesPickedColorToLiteral()
    {
        QFETCH(bool, isAccepted);
        EditorFixture editor("c = ve$c4(2, 0, 0, .5);");
        editor.triggerAction("Pick Color");
        QWidget* popup = QApplication::activePopupWidget();
        QVERIFY(popup);
        auto* hexEdit = qobject_cast<QLineEdit*>(popup->focusWidget());
        QCOMPARE(hexEdit->text(), "#ff0000");
        for (const char* hexCode : {"00ff00", "0033ff"}) {
            hexEdit->selectAll();
            QTest::keyClicks(hexEdit, hexCode);
        }
        QCOMPARE(editor.getStageText(), "c = vec4(0.0, 0.4, 2.0, 0.5);");
        QTest::keyClick(hexEdit, isAccepted ? Qt::Key_Return : Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(editor.getStageText(), isAccepted ? "c = vec4(0.0, 0.4, 2.0, 0.5);" : "c = vec4(2, 0, 0, .5);");
        QCOMPARE(editor.document.undoStack().index(), int(isAccepted));
    }

    void renamesExtractedUniformByTyping()
    {
        EditorFixture editor("void main() { x = 2.0 * 0.$5; }");
        EditorFixture::pressKey(Qt::Key_U, Qt::ControlModifier);
        QCOMPARE(editor.document.undoStack().count(), 1);
        EditorFixture::typeText("haze\n0");
        QCOMPARE(editor.getStageText(),
                 "uniform float haze = 0.5; // @range(0, 1)\n\nvoid main() { x = 2.0 * haze0; }");
    }
};

LAMPWORK_SUITE(CodeAssistTest)

} // namespace lampwork::test

#include "CodeAssistTest.moc"
