#include "bench/Bench.h"

#include "app/viewport/Viewport.h"
#include "tests/support/CommandRunner.h"
#include "tests/support/System.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

namespace lampwork::bench {
namespace {

QString formatRounded(double value)
{
    return QString::number(value, 'f', value < 10 ? 1 : 0);
}

} // namespace

ResultTable::ResultTable()
{
    QTextStream(stdout) << "| what | measured | ratio | target |\n|---|---|---|---|\n";
}

void ResultTable::startGroup(const QString& title)
{
    m_baselineMilliseconds = measureBaseline();
    printRow("**" + title + "**", "F = " + formatRounded(m_baselineMilliseconds) + " ms", {}, {}, true);
}

void ResultTable::addTime(const QString& label, double milliseconds, std::optional<double> target) const
{
    printRow(
        label, formatRounded(milliseconds) + " ms", formatRounded(milliseconds / m_baselineMilliseconds) + " F",
        target ? QString("%1 F").arg(*target) : "", !target || milliseconds <= *target * m_baselineMilliseconds);
}

void ResultTable::addTimeWithLimit(const QString& label, double milliseconds, double maxMilliseconds) const
{
    printRow(label, formatRounded(milliseconds) + " ms",
             formatRounded(milliseconds / m_baselineMilliseconds) + " F", QString("%1 ms").arg(maxMilliseconds),
             milliseconds <= maxMilliseconds);
}

void ResultTable::addRatio(const QString& label, double milliseconds, double baseline, const QString& baselineName,
                           double target)
{
    printRow(label, formatRounded(milliseconds) + " ms",
             QString("%1 × %2").arg(milliseconds / baseline, 0, 'f', 2).arg(baselineName),
             QString("%1 ×").arg(target), milliseconds <= target * baseline);
}

void ResultTable::addValue(const QString& label, double value, const QString& unit, std::optional<double> maxValue)
{
    printRow(label, formatRounded(value) + ' ' + unit, {},
             maxValue ? QString("%1 %2").arg(*maxValue).arg(unit) : "", !maxValue || value <= *maxValue);
}

void ResultTable::addGrowth(const QString& label, std::span<const ResourceUsage> usages, double target)
{
    QStringList times;
    QStringList memorySizes;
    double maxGrowthFactor = 0;
    for (size_t i = 0; i < usages.size(); ++i) {
        times.append(formatRounded(usages[i].milliseconds));
        memorySizes.append(formatRounded(usages[i].mebibytes));
        if (i > 0)
            maxGrowthFactor = std::max({maxGrowthFactor, usages[i].milliseconds / usages[i - 1].milliseconds,
                                        usages[i].mebibytes / usages[i - 1].mebibytes});
    }
    printRow(label, times.join(", ") + " ms; " + memorySizes.join(", ") + " MiB",
             formatRounded(maxGrowthFactor) + " × a step", QString("%1 ×").arg(target), maxGrowthFactor <= target);
}

void ResultTable::printRow(const QString& label, const QString& measured, const QString& ratio,
                           const QString& target, bool isTargetMet)
{
    QTextStream(stdout) << "| "
                        << QStringList{label, measured, ratio, isTargetMet ? target : target + ", **missed**"}.join(
                               " | ")
                        << " |\n";
}

StallMonitor::StallMonitor()
{
    QElapsedTimer intervalTimer;
    intervalTimer.start();
    m_heartbeatTimer.callOnTimeout([maxStall = m_maxStall, intervalTimer]() mutable {
        *maxStall = std::max(*maxStall, intervalTimer.restart());
    });
    m_heartbeatTimer.start(2);
}

double measureMilliseconds(const std::function<void()>& operation)
{
    QElapsedTimer timer;
    timer.start();
    operation();
    return double(timer.nsecsElapsed()) / 1e6;
}

double measureMedian(int trialCount, const std::function<double(int)>& runTrial)
{
    auto results =
        std::views::iota(0, trialCount) | std::views::transform(runTrial) | std::ranges::to<std::vector>();
    std::ranges::sort(results);
    return results[results.size() / 2];
}

double measureBaseline(const QStringList& arguments)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/lampwork-floor", arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("lampwork-floor failed");
    return process.readAll().trimmed().toDouble();
}

double measureCommandTime(const QStringList& arguments, const TestDirectory& scratch)
{
    return measureMilliseconds([&] {
        if (const test::ProcessResult result = test::runLampwork(arguments, scratch.getPath());
            result.exitCode != 0)
            qFatal("%s", qPrintable(result.standardError));
    });
}

ResourceUsage measureCommandUsage(const QStringList& arguments, const TestDirectory& scratch)
{
    ResourceUsage usage;
    QProcess process;
    process.setWorkingDirectory(scratch.getPath());
    usage.milliseconds = measureMilliseconds([&] {
        process.start(QCoreApplication::applicationDirPath() + "/lampwork", arguments);
        while (!process.waitForFinished(10)) {
            double kibibytes = 0;
            for (const qint64 memberId : listProcessTree(process.processId()))
                kibibytes += readProcValue(QString("/proc/%1/status").arg(memberId), "VmHWM:");
            usage.mebibytes = std::max(usage.mebibytes, kibibytes / 1024);
        }
    });
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        qFatal("%s", process.readAllStandardError().constData());
    return usage;
}

double measureChangeLatency(TestWindow& window, const std::function<void(Preset&)>& change)
{
    return measureDisplayLatency(window, [&] { window->document().changePreset("", change); });
}

double measureDisplayLatency(TestWindow& window, const std::function<void()>& action,
                             const std::function<bool(const QImage&)>& isExpected)
{
    window.waitForFinalFrame();
    QTest::qWait(200);
    QEventLoop loop;
    bool isPresented = false;
    QObject::connect(&window->viewport(), &Viewport::presented, &loop, [&] {
        const FrameResult& frameResult = window->preview().frameResult();
        isPresented |= !frameResult.image.isNull() && (!isExpected || isExpected(frameResult.image));
        if (isPresented)
            loop.quit();
    });
    QTimer::singleShot(60'000, &loop,
                       [&] { qFatal("No frame was presented: %s", qPrintable(window.formatDiagnostics())); });
    return measureMilliseconds([&] {
        action();
        if (!isPresented)
            loop.exec();
        QGuiApplication::sync();
    });
}

QByteArray generateUniqueNumber()
{
    return QByteArray::number(QRandomGenerator::global()->generateDouble() / 1000, 'f', 10);
}

double readProcValue(const QString& path, const QByteArray& key)
{
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const qsizetype offset = text.indexOf('\n' + key);
    return offset < 0 ? 0 : text.mid(offset + 1 + key.size(), 32).simplified().split(' ')[0].toDouble();
}

QList<qint64> listProcessTree(qint64 processId)
{
    return test::listChildProcesses(processId) << processId;
}

double measureMemory(qint64 processId)
{
    double kibibytes = 0;
    for (const qint64 memberId : listProcessTree(processId))
        kibibytes += readProcValue(QString("/proc/%1/smaps_rollup").arg(memberId), "Pss:");
    return kibibytes / 1024;
}

} // namespace lampwork::bench
