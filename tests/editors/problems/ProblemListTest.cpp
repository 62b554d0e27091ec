#include "editors/problems/ProblemList.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QSignalSpy>

namespace lampwork::test {

class ProblemListTest : public QObject {
    Q_OBJECT

    const Diagnostics m_diagnostics{makeWarning({"a.vert", 1}, "odd"),
                                    {Severity::Error, {"b.frag", 7, 2}, "<b>bad</b>", "try this"}};

private slots:
    void sortsErrorsFirstAndActivatesOnClickOrEnter()
    {
        ProblemList list;
        list.setDiagnostics(m_diagnostics);
        list.show();
        QSignalSpy activatedSpy(&list, &ProblemList::activated);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        QTest::keyClick(&list, Qt::Key_Down);
        QTest::keyClick(&list, Qt::Key_Return);
        QCOMPARE(activatedSpy.size(), 2);
        QCOMPARE(activatedSpy[0][0].value<Location>(), m_diagnostics[1].location);
        QCOMPARE(activatedSpy[1][0].value<Location>(), m_diagnostics[0].location);
    }

    void keepsAndCopiesSelectionForUnchangedDiagnostics()
    {
        ProblemList list;
        list.setDiagnostics(m_diagnostics);
        list.setCurrentRow(0);
        list.setDiagnostics(m_diagnostics);
        QTest::keyClick(&list, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "b.frag:7:2: error: <b>bad</b> (try this)");
    }

    void extendsSuggestionBelowLocationColumn()
    {
        ProblemList list;
        const QString suggestion = QString("word ").repeated(12);
        list.setDiagnostics({{Severity::Error, {"a-file-with-a-long-name.frag", 1}, "bad", suggestion},
                             {Severity::Error, {"a", 1}, "bad", "word"}});
        list.resize(list.fontMetrics().horizontalAdvance(suggestion + "Warning") + 70, 200);
        list.show();
        QCOMPARE(list.visualItemRect(list.item(0)).height(), list.visualItemRect(list.item(1)).height());
    }

    void wrapsLongMessageOnResize()
    {
        ProblemList list;
        list.setDiagnostics({makeError({"a", 1}, QString("word ").repeated(15))});
        list.resize(900, 200);
        list.show();
        const int singleLineHeight = list.visualItemRect(list.item(0)).height();
        list.resize(300, 200);
        QTRY_VERIFY(list.visualItemRect(list.item(0)).height() > singleLineHeight);
    }
};

LAMPWORK_SUITE(ProblemListTest)

} // namespace lampwork::test

#include "ProblemListTest.moc"
