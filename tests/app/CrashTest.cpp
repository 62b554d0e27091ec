// Kills the real executable and checks what remains.

#include "app/window/NotificationBar.h"
#include "core/document/autosave/Journal.h"
#include "core/files/UserDirectory.h"
#include "tests/support/ScopedEnvironment.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/SystemInput.h"
#include "tests/support/TestWindow.h"

#include <QProcess>
#include <QRegularExpression>

namespace lampwork::test {
namespace {

/// The paths of the files that `process` has mapped as writable shared memory.
QStringList findSharedMappings(qint64 process)
{
    QFile maps(QString("/proc/%1/maps").arg(process));
    const QString text = maps.open(QIODevice::ReadOnly) ? maps.readAll() : QString();
    QStringList paths;
    for (const auto& match : QRegularExpression(" rw-s [^/\n]*(/.*)").globalMatch(text))
        paths.append(match.captured(1));
    return paths;
}

class CrashTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setApplicationName("lampwork"); }

    void recoversEditableWorkAfterHangAndKill()
    {
        const TestDirectory directory;
        const TestDirectory temporaryDirectory;
        const QByteArray original = "\nout vec4 c;\nvoid main() { c = vec4(0.0, f(), 0.0, 1.0); }\n";
        const QString path = directory.writeFile("a.frag", original);

        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"TMPDIR", "TMP"})
            environment.insert(variable, temporaryDirectory.getPath());
        environment.insert("XDG_RUNTIME_DIR", directory.getPath());
        program.setProcessEnvironment(environment);
        program.start(QCoreApplication::applicationDirPath() + "/lampwork", {path});
        desktop::focusMainWindow(program.processId());
        QTest::qWait(500);
        desktop::typeText("float f() { float s = 0.; for (int i = 0; i < 4; i--) s += .25; return s; }");
        const auto hasJournal = [] {
            return std::ranges::any_of(
                QDir(Journal::getDefaultDirectory()).entryInfoList(QDir::Files), [](const QFileInfo& info) {
                    QFile file(info.filePath());
                    return file.open(QIODevice::ReadOnly) && file.readAll().contains("return s; }");
                });
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasJournal(), 10'000);
        const QList<qint64> children = listChildProcesses(program.processId());
        QVERIFY(!children.isEmpty());
        program.kill();
        program.waitForFinished();
        QTRY_VERIFY(std::ranges::none_of(children, isProcessRunning));
        QVERIFY(QDir(temporaryDirectory.getPath()).isEmpty());
        QCOMPARE(directory.readFile("a.frag"), original);

        TestWindow window({"lesson:decal"});
        QVERIFY_CONTAINS(window->notificationBar().getText(), "a.frag");
        window.clickButton("Recover");
        window.waitForFileTasks();
        window.waitForFinalFrame();
        QVERIFY_CONTAINS(window.formatDiagnostics(), "a.frag:1:");
        QVERIFY_CONTAINS(window.formatDiagnostics(), "does not terminate");
        window.selectText(Stage::Fragment, "--");
        window.typeText("++");
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(0, 255, 0));
    }

    void leavesNoSharedMemoryFileAfterKill()
    {
        requireLinux("/proc/PID/maps");
        const TestDirectory directory;
        const ScopedEnvironment environment({{userDirectoryVariable, directory.getPath().toUtf8()},
                                             // The cache is a shared mapping that is meant to persist.
                                             {"MESA_SHADER_CACHE_DISABLE", "true"}});
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/lampwork", {"lesson:decal"});
        desktop::focusMainWindow(program.processId());
        QTRY_VERIFY(!findSharedMappings(program.processId()).filter("lampwork").isEmpty());
        QStringList sharedFiles = findSharedMappings(program.processId());
        const QList<qint64> children = listChildProcesses(program.processId());
        for (const qint64 child : children)
            sharedFiles += findSharedMappings(child);
        program.kill();
        program.waitForFinished();
        QTRY_VERIFY(std::ranges::none_of(children, isProcessRunning));
        for (const QString& sharedFile : sharedFiles)
            QVERIFY2(!QFile::exists(sharedFile), qPrintable(sharedFile));
    }
};

LAMPWORK_SUITE(CrashTest)

} // namespace
} // namespace lampwork::test

#include "CrashTest.moc"
