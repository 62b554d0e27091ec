#include "core/debugger/cost/DrawTimes.h"

#include "core/base/Translate.h"
#include "core/debugger/compute/ComputeInvocation.h"
#include "core/engine/graph/FramePasses.h"

#include <QElapsedTimer>

namespace lampwork::debugger {

Result<std::vector<DrawTime>> measureDrawTimes(Engine& engine, const RenderJob& job, const FramePlan& plan,
                                               const WaitOptions& waitOptions)
{
    FrameGraph graph;
    addFramePasses(graph, job, plan);
    std::vector<DrawTime> times;
    std::vector<ReadbackHandle<DrawCounts>> readbacks;
    for (int i = 0; i < std::ssize(plan.draws); ++i) {
        if (!plan.draws[i].call)
            continue;
        times.push_back(
            {i, job.project.preset.getTitle(i), {.milliseconds = INFINITY}, getInvocationCounts(plan.draws[i])});
        readbacks.push_back(graph.readCounts(plan.draws[i].id));
    }

    // The first run includes code generation and uploads, so there are at least two.
    constexpr int minRunCount = 2;
    constexpr int maxRunCount = 8;
    constexpr int maxTotalMilliseconds = 500;
    QElapsedTimer timer;
    for (int run = 0; run < minRunCount || (run < maxRunCount && !timer.hasExpired(maxTotalMilliseconds)); ++run) {
        const RenderResult<GraphResults> results = engine.executeGraph(
            graph, {.cacheOwner = job.cacheOwner, .rendersInStrips = plan.hasSlowFragments(), .measuresTime = true},
            waitOptions);
        if (!results)
            return makeFailure({}, results.error().message);
        for (const auto& [time, readback] : std::views::zip(times, readbacks))
            time.counts = std::ranges::min(time.counts, results->getValue(readback), {}, &DrawCounts::milliseconds);
        if (run == 0)
            timer.start();
    }
    return times;
}

QStringList formatDrawTimes(std::span<const DrawTime> times)
{
    double totalMilliseconds = 0;
    for (const DrawTime& time : times)
        totalMilliseconds += time.counts.milliseconds;
    QStringList lines;
    for (const DrawTime& time : times) {
        const DrawCounts& counts = time.counts;
        const QString milliseconds = QString::number(counts.milliseconds, 'f', counts.milliseconds < 10 ? 2 : 1);
        const QString percent = QString::number(100 * counts.milliseconds / totalMilliseconds, 'f', 0);
        const qint64 invocationCount =
            qint64(time.invocationCounts.x) * time.invocationCounts.y * time.invocationCounts.z;
        lines << (invocationCount > 0
                      ? Tr::tr("%1: %2 ms (%3 %), invocations %4")
                            .arg(time.title, milliseconds, percent, QString::number(invocationCount))
                      : Tr::tr("%1: %2 ms (%3 %), primitives %4, pixels %5")
                            .arg(time.title, milliseconds, percent, QString::number(counts.primitiveCount),
                                 QString::number(counts.pixelCount)));
    }
    return lines;
}

} // namespace lampwork::debugger
