#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

#include <QProcess>

namespace lampwork::test {
namespace {

/// Fails on purpose. It has no ctest entry of its own: FailureTest runs it and reads its output.
class FailingSuite : public QObject {
    Q_OBJECT

private slots:
    void helperFails()
    {
        const TestDirectory directory;
        directory.writeFile("file", "");
        directory.writeFile("file/child", "");
        qInfo("unreachable");
    }

    void libraryThrows() { QCOMPARE(std::vector<int>().at(0), 0); }

    void connectionFails()
    {
        connect(this, &QObject::deleteLater, this, [] {});
    }

    void dataFunctionFails_data() { failTest("no rows"); }

    void dataFunctionFails()
    {
        QFETCH(int, value);
        QCOMPARE(value, 0);
    }

    void oneRowFails_data()
    {
        QTest::addColumn<bool>("shouldFail");
        QTest::newRow("first") << true;
        QTest::newRow("second") << false;
    }

    void oneRowFails()
    {
        QFETCH(bool, shouldFail);
        if (shouldFail)
            failTest("bad row");
    }
};

class FailureTest : public QObject {
    Q_OBJECT

private slots:
    void exceptionFailsOnlyTheCurrentFunction()
    {
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(), {"FailingSuite"});
        QVERIFY(program.waitForFinished());
        const QString output = program.readAllStandardOutput();
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
        QVERIFY_CONTAINS(output, "helperFails() Cannot write");
        QVERIFY_CONTAINS(output, "libraryThrows() Uncaught exception");
        QVERIFY_CONTAINS(output, "connectionFails() Received a warning");
        QVERIFY_CONTAINS(output, "dataFunctionFails() no rows");
        QVERIFY_CONTAINS(output, "oneRowFails(first) bad row");
        QVERIFY_CONTAINS(output, "3 passed, 5 failed"); // The second row, initTestCase and cleanupTestCase pass.
        QVERIFY(!output.contains("unreachable"));
    }
};

LAMPWORK_SUITE(FailingSuite)
LAMPWORK_SUITE(FailureTest)

} // namespace
} // namespace lampwork::test

#include "FailureTest.moc"
