// Terminates a command while it has temporary files.

#include "tests/support/Suite.h"
#include "tests/support/System.h"

#include <QProcess>

namespace lampwork::test {
namespace {

class InterruptTest : public QObject {
    Q_OBJECT

private slots:
    void terminatedCommandLeavesNoFile_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("temporaryPattern");
        const QStringList render{"render", "lesson:blinn-phong", "--frames", "100000", "-o"};
        QTest::newRow("numbered images") << render + QStringList{"output/a######.png"} << ".frames*";
        QTest::newRow("video") << render + QStringList{"output/a.gif"} << ".frames*";
        QTest::newRow("grade") << QStringList{"grade", "0.frag", "submissions", "-o", "output"} << ".grading*";
    }

    void terminatedCommandLeavesNoFile()
    {
        requireLinux("SIGTERM");
        QFETCH(QStringList, arguments);
        QFETCH(QString, temporaryPattern);
        const TestDirectory directory;
        const QString shader = "void main() { gl_FragColor = vec4(%1.0 / gl_FragCoord.x); }";
        directory.writeFile("0.frag", shader.arg(0).toUtf8());
        if (arguments.removeOne("submissions"))
            for (int index = 1; index <= 200; ++index)
                arguments << directory.writeFile(QString("%1.frag").arg(index), shader.arg(index).toUtf8());
        QVERIFY(QDir(directory.getPath()).mkdir("output"));
        const auto listOutputs = [&](const QString& pattern) {
            return QDir(directory.getPath("output"))
                .entryList({pattern}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };

        QProcess process;
        process.setWorkingDirectory(directory.getPath());
        process.start(QCoreApplication::applicationDirPath() + "/lampwork", arguments);
        QTRY_VERIFY_WITH_TIMEOUT(!listOutputs(temporaryPattern).isEmpty(), 30'000);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::CrashExit); // So that a shell ends its script too.
        QCOMPARE(listOutputs("*"), QStringList());
    }
};

LAMPWORK_SUITE(InterruptTest)

} // namespace
} // namespace lampwork::test

#include "InterruptTest.moc"
