#include "tests/support/linux/Xdotool.h"

#include "tests/support/DesktopLauncher.h"
#include "tests/support/Failure.h"

#include <QProcess>
#include <QTest>

namespace lampwork::test::desktop {
namespace {

/// Returns whether xdotool exits with the status 0 before the timeout.
bool tryRunXdotool(const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    // The delay lets the window manager forward the last event.
    process.start("xdotool", arguments.first() == "type" ? arguments : arguments + QStringList{"sleep", "0.05"});
    const bool hasExited =
        process.waitForStarted() &&
        QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, timeoutMilliseconds);
    QCoreApplication::processEvents();
    return hasExited && process.exitCode() == 0;
}

} // namespace

void runXdotool(const QStringList& arguments)
{
    if (!tryRunXdotool(arguments))
        failTest("xdotool failed: " + arguments.join(' '));
}

void focusWindow(const QStringList& criteria)
{
    // Not "search --sync": a search exits with BadWindow if any program destroys a window while it runs.
    const QStringList arguments =
        QStringList{"search", "--onlyvisible"} + criteria + QStringList{"windowfocus", "--sync"};
    const QDeadlineTimer deadline(timeoutMilliseconds);
    while (!tryRunXdotool(arguments))
        if (deadline.hasExpired())
            failTest("No window takes the focus: xdotool " + arguments.join(' '));
}

} // namespace lampwork::test::desktop
