// Whole-process measurements: startup, idle wake-ups, memory, and one image from the command line.

#include "bench/Samples.h"

#include <QProcess>
#include <QScreen>
#include <QTest>
#include <QThread>

namespace lampwork::bench {
namespace {

/// Starts the application in `process`, and returns the time until the marker color `blue` is on the display.
double measureStartupTime(QProcess& process, const TestDirectory& scratch, double blue)
{
    const QStringList files = writeMarkerShaders(scratch, generateMarkerShader(blue));
    QScreen& screen = *QGuiApplication::primaryScreen();
    const QSize size = screen.size();
    return measureMilliseconds([&] {
        process.start(QCoreApplication::applicationDirPath() + "/lampwork",
                      files + QStringList{"--size", "512x512"});
        // The window fills the display, and its viewport is at the top right.
        while (!hasCenterChannelValue(screen.grabWindow(0, size.width() - 256, 310, 1, 1).toImage(), 2, blue)) {
            if (process.waitForFinished(0))
                qFatal("The window closed: %s", process.readAllStandardError().constData());
            QThread::msleep(2);
        }
    });
}

double countWakeUps(qint64 processId)
{
    double count = 0;
    for (const qint64 memberId : listProcessTree(processId))
        for (const QFileInfo& task :
             QDir(QString("/proc/%1/task").arg(memberId)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            count += readProcValue(task.filePath() + "/status", "voluntary_ctxt_switches:");
    return count;
}

/// The docks are populated, and the display driver is loaded, just after the first frame. Only the first window of
/// a process has that cost.
double measureStartupStall()
{
    std::optional<StallMonitor> stallMonitor;
    QTimer::singleShot(0, [&] { stallMonitor.emplace(); });
    TestWindow window({"lesson:blinn-phong"}, {512, 512});
    QTest::qWait(1000);
    return stallMonitor ? stallMonitor->getMaxStall() : 0;
}

} // namespace

void measureProcesses(ResultTable& table)
{
    const TestDirectory scratch;
    QProcess process;
    const auto stopProcess = [&] {
        process.kill();
        process.waitForFinished();
    };
    table.addTime("start → first frame, with the editor",
                  measureMedian(7,
                                [&](int trialIndex) {
                                    stopProcess();
                                    return measureStartupTime(process, scratch, 0.3 + 0.1 * trialIndex);
                                }),
                  3);
    QThread::sleep(3);
    const double initialWakeUpCount = countWakeUps(process.processId());
    QThread::sleep(4);
    table.addValue("wake-ups while idle and not focused",
                   (countWakeUps(process.processId()) - initialWakeUpCount) / 4, "a second", 0);
    table.addValue("memory of all processes (PSS)", measureMemory(process.processId()), "MiB", 145);
    stopProcess();

    table.addTime("one 800x600 PNG of a new shader, whole process",
                  measureMedian(7,
                                [&](int) {
                                    return measureCommandTime(QStringList{"render", "-o", "a.png"} +
                                                                  writeMarkerShaders(scratch),
                                                              scratch);
                                }),
                  8);
    table.addTime("the same of the lesson blinn-phong", measureMedian(7, [&](int) {
                      return measureCommandTime({"render", "lesson:blinn-phong", "-o", "a.png"}, scratch);
                  }));
    table.addTimeWithLimit("the window's longest stall at startup", measureStartupStall(), 50);
}

} // namespace lampwork::bench
