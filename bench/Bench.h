#pragma once

#include "tests/support/TestWindow.h"

namespace lampwork::bench {

using test::TestDirectory;
using test::TestWindow;

struct ResourceUsage {
    double milliseconds = 0;
    double mebibytes = 0; ///< The sum of the processes' peak resident set sizes.
};

/// Prints a Markdown table row by row. Times are also given as multiples of F, a baseline from the same run.
class ResultTable {
public:
    ResultTable();

    /// Measures F again, since a machine's speed drifts.
    void startGroup(const QString& title);
    /// `target` is a multiple of F.
    void addTime(const QString& label, double milliseconds, std::optional<double> target = {}) const;
    void addTimeWithLimit(const QString& label, double milliseconds, double maxMilliseconds) const;
    void addRatio(const QString& label, double milliseconds, double baseline, const QString& baselineName,
                  double target);
    void addValue(const QString& label, double value, const QString& unit, std::optional<double> maxValue = {});
    /// Each of `usages` is for ten times the previous input size. `target` limits time and memory ratios.
    void addGrowth(const QString& label, std::span<const ResourceUsage> usages, double target);

private:
    static void printRow(const QString& label, const QString& measured, const QString& ratio, const QString& target,
                         bool isTargetMet);

    double m_baselineMilliseconds = 1;
};

/// Records the longest event loop stall, in milliseconds, during its lifetime.
class StallMonitor {
public:
    StallMonitor();

    double getMaxStall() const { return double(*m_maxStall); }

private:
    std::shared_ptr<qint64> m_maxStall = std::make_shared<qint64>(0);
    QTimer m_heartbeatTimer;
};

double measureMilliseconds(const std::function<void()>& operation);
/// The median of `trialCount` results of `runTrial`, which receives the trial index.
double measureMedian(int trialCount, const std::function<double(int)>& runTrial);
/// Runs lampwork-floor with `arguments` and returns the milliseconds that it prints.
double measureBaseline(const QStringList& arguments = {});
/// The wall time of a `lampwork` process, which must succeed.
double measureCommandTime(const QStringList& arguments, const TestDirectory& scratch);
ResourceUsage measureCommandUsage(const QStringList& arguments, const TestDirectory& scratch);

/// Waits until `window` is idle, runs `action`, and returns the time until a frame that `isExpected` is presented.
double measureDisplayLatency(TestWindow& window, const std::function<void()>& action,
                             const std::function<bool(const QImage&)>& isExpected = {});
double measureChangeLatency(TestWindow& window, const std::function<void(Preset&)>& change);
/// A random number, so that a shader that contains it misses every cache.
QByteArray generateUniqueNumber();
/// The proportional set size of `processId` and its children, in MiB.
double measureMemory(qint64 processId);
/// `processId` and its children.
QList<qint64> listProcessTree(qint64 processId);
/// The number after `key` in `path`, a file such as /proc/1/status.
double readProcValue(const QString& path, const QByteArray& key);

void measureEditLoop(ResultTable& table);
void measureFrontEnd(ResultTable& table);
void measurePlayback(ResultTable& table);
void measureProcesses(ResultTable& table);
void measureEndlessLoops(ResultTable& table);
void measureLessons(ResultTable& table);
void measureLargeInputs(ResultTable& table);
void measureLargePack(ResultTable& table);
void measureTextures(ResultTable& table);
void measureModels(ResultTable& table);
void measureScaling(ResultTable& table);
void measureDiagnostics(ResultTable& table);
void measureProbe(ResultTable& table);
void measureExport(ResultTable& table);
void measureGrading(ResultTable& table);
void runSoakTest(ResultTable& table);
void measureRandomInput(ResultTable& table);

} // namespace lampwork::bench
