#include "app/commands/RenderAnalyses.h"

#include "core/base/Translate.h"
#include "core/debugger/cost/DrawTimes.h"
#include "core/debugger/cost/HeatMap.h"
#include "core/debugger/undefined/UndefinedBehavior.h"
#include "core/engine/FrameExport.h"
#include "core/engine/InputFiles.h"
#include "core/engine/export/ImageEncoding.h"

#include <QJsonArray>

namespace lampwork {
namespace {

void addDrawTimes(const std::vector<debugger::DrawTime>& times, CommandResult& result)
{
    QJsonArray draws;
    for (const debugger::DrawTime& time : times)
        draws.append(QJsonObject{{"draw", time.drawIndex + 1},
                                 {"name", time.title},
                                 {"milliseconds", time.counts.milliseconds},
                                 {"primitives", qint64(time.counts.primitiveCount)},
                                 {"pixels", qint64(time.counts.pixelCount)}});
    result.json["draws"] = draws;
    for (const QString& line : formatDrawTimes(times))
        result.text += line + '\n';
}

Result<void> addHeatMap(debugger::DebugSession& session, const QString& path, AnalysisResults& results)
{
    // Checked now, because the file is written after the images of the frames.
    if (const QFileInfo directory(QFileInfo(path).path()); !directory.isDir() || !directory.isWritable())
        return makeFailure(
            {path}, Tr::tr("cannot write the file: %1").arg(Tr::tr("its directory is missing or read-only")));
    CommandResult& result = results.output;
    return checkOutputsAreNotInputs({path}, listFrameInputs(session.job().project, session.plan()))
        .and_then([&] { return computeHeatMap(session); })
        .transform([&](const debugger::HeatMap& heatMap) {
            result.json["iterations"] = QJsonObject{{"max", heatMap.maxCount}, {"mean", heatMap.meanCount}};
            result.text += Tr::tr("loop iterations per pixel: 0 (dark blue) to %1 (white), with a mean of %2")
                               .arg(heatMap.maxCount)
                               .arg(heatMap.meanCount, 0, 'f', 1) +
                           '\n';
            results.files.push_back({path, encodePng(heatMap.createImage())});
        });
}

} // namespace

QList<QCommandLineOption> createAnalysisOptions()
{
    return {
        {"undefined", Tr::tr("warn about undefined behavior in any shader invocation of the last frame")},
        {"draw-times", Tr::tr("print the time of each draw call in the last frame")},
        {"heat-map", Tr::tr("also write an image of the loop iterations per pixel in the last frame"), "FILE.png"}};
}

AnalysisResults runRequestedAnalyses(const QCommandLineParser& options, Engine& engine, RenderJob job,
                                     const FramePlan& plan, const WaitOptions& waitOptions)
{
    const CacheOwner cacheOwner;
    job.cacheOwner = cacheOwner.getRef();
    AnalysisResults results;
    Diagnostics& diagnostics = results.output.diagnostics;
    if (options.isSet("undefined")) {
        debugger::DebugSession session(engine, job, plan, waitOptions);
        diagnostics = diagnoseUndefinedBehavior(session);
    }
    Result<void> status;
    if (options.isSet("draw-times"))
        status = debugger::measureDrawTimes(engine, job, plan, waitOptions).transform([&](const auto& times) {
            addDrawTimes(times, results.output);
        });
    if (status && options.isSet("heat-map")) {
        debugger::DebugSession session(engine, job, plan, waitOptions);
        status = addHeatMap(session, options.value("heat-map"), results);
    }
    if (!status)
        diagnostics.push_back(status.error());
    return results;
}

} // namespace lampwork
