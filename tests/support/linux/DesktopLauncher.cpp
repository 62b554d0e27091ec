#include "tests/support/DesktopLauncher.h"

#include "tests/support/Failure.h"
#include "tests/support/TestDirectory.h"
#include "tests/support/linux/Xdotool.h"

#include <QProcess>
#include <QTest>

#include <csignal>
#include <sys/prctl.h>

namespace lampwork::test::desktop {
namespace {

/// A process that terminates with this object, or with this process if a timeout kills it.
class ScopedProcess : public QProcess {
public:
    ScopedProcess(const QString& programName, const QStringList& programArguments, ProcessChannelMode mode)
    {
        setProcessChannelMode(mode);
        setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        start(programName, programArguments);
        if (!waitForStarted())
            failTest(QString("Cannot start %1: %2").arg(programName, errorString()));
    }

    ~ScopedProcess() override
    {
        terminate();
        waitForFinished();
    }
};

void waitForFile(const QString& path, QProcess& creator)
{
    if (!QTest::qWaitFor([&] { return QFile::exists(path); }, 30'000))
        failTest(QString("%1 did not start:\n%2").arg(creator.program(), QString(creator.readAll())));
}

std::unique_ptr<ScopedProcess> startOpenbox(const TestDirectory& directory)
{
    const QString readyPath = directory.getPath("ready");
    auto openbox = std::make_unique<ScopedProcess>(
        "openbox", QStringList{"--sm-disable", "--startup", "touch " + readyPath}, QProcess::MergedChannels);
    waitForFile(readyPath, *openbox);
    qputenv("QT_QPA_PLATFORM", "xcb");
    return openbox;
}

std::unique_ptr<ScopedProcess> startWeston(const TestDirectory& directory)
{
    const QString configPath = directory.writeFile(
        "weston.ini", "[core]\nidle-time=0\n[shell]\npanel-position=none\nlocking=false\nstartup-animation=none\n"
                      "close-animation=none\n[input-method]\npath=\n");
    auto weston = std::make_unique<ScopedProcess>(
        "weston",
        QStringList{"--backend=x11-backend.so", "--use-pixman", "--socket=wayland-test", "--config=" + configPath,
                    QString("--width=%1").arg(screenSize.width()), QString("--height=%1").arg(screenSize.height())},
        QProcess::MergedChannels);
    waitForFile(directory.getPath("wayland-test"), *weston);
    // No window manager runs on the X server, so nothing else gives Weston's window the keyboard.
    focusWindow({"--class", "weston"});
    qputenv("WAYLAND_DISPLAY", "wayland-test");
    qputenv("QT_QPA_PLATFORM", "wayland");
    return weston;
}

int runOnNewDesktop()
{
    const TestDirectory directory;
    for (const char* variable : {"XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
        qputenv(variable, directory.getPath().toUtf8());
    qputenv(framebufferVariable, directory.getPath("Xvfb_screen0").toUtf8());
    qunsetenv("WAYLAND_DISPLAY");
    ScopedProcess server("Xvfb",
                         {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir",
                          directory.getPath(), "-screen", "0",
                          QString("%1x%2x24").arg(screenSize.width()).arg(screenSize.height())},
                         QProcess::SeparateChannels);
    while (!server.canReadLine())
        if (!server.waitForReadyRead())
            failTest("Xvfb did not start:\n" + server.readAllStandardError());
    qputenv("DISPLAY", ':' + server.readLine().trimmed());

    const auto windowManager =
        qgetenv("LAMPWORK_TEST_DESKTOP") == "wayland" ? startWeston(directory) : startOpenbox(directory);
    ScopedProcess tests(QCoreApplication::applicationFilePath(), QCoreApplication::arguments().sliced(1),
                        QProcess::ForwardedChannels);
    return tests.waitForFinished(-1) && tests.exitStatus() == QProcess::NormalExit ? tests.exitCode() : 1;
}

} // namespace

std::optional<int> relaunchOnPrivateDesktop(int argc, char** argv)
{
    if (qEnvironmentVariableIsSet(framebufferVariable))
        return std::nullopt;
    const QCoreApplication application(argc, argv);
    try {
        return runOnNewDesktop();
    } catch (const TestFailure& failure) {
        qCritical("%s", failure.what());
        return 1;
    }
}

} // namespace lampwork::test::desktop
