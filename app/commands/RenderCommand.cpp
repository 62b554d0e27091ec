#include "app/commands/InterruptScope.h"
#include "app/commands/RenderAnalyses.h"
#include "app/commands/SceneOptions.h"
#include "core/base/Translate.h"
#include "core/debugger/NonFinitePixels.h"
#include "core/debugger/coverage/EmptyDraws.h"
#include "core/engine/Engine.h"
#include "core/engine/FrameExport.h"
#include "core/platform/PathComparison.h"

#include <QElapsedTimer>
#include <QTextStream>

namespace lampwork {
namespace {

std::expected<ExportOptions, CommandResult> parseExportOptions(const QCommandLineParser& options)
{
    ExportOptions plan{options.value("output"), options.value("frames").toInt(),
                       parseNumber(options.value("fps")).value_or(0), options.isSet("turntable")};
    if (!findExportFormat(plan.path))
        return std::unexpected(
            CommandResult::makeUsageError(Tr::tr("render requires -o FILE.png, .jpg, .exr, .gif, .mp4 or .webm")));
    if (plan.frameCount < 1 || plan.framesPerSecond <= 0)
        return std::unexpected(CommandResult::makeUsageError(Tr::tr("--frames and --fps must be greater than 0")));
    if (plan.isTurntable && !isVideoFormat(plan.getFormat()) && !QFileInfo(plan.path).fileName().contains('#'))
        return std::unexpected(CommandResult::makeUsageError(
            Tr::tr("--turntable requires a .gif, .mp4 or .webm file, or ### in the file name")));
    if (plan.isTurntable && plan.frameCount < 2)
        return std::unexpected(
            CommandResult::makeUsageError(Tr::tr("--turntable requires --frames N, with N greater than 1")));
    if (options.isSet("heat-map") && !options.value("heat-map").endsWith(".png", Qt::CaseInsensitive))
        return std::unexpected(CommandResult::makeUsageError(Tr::tr("--heat-map requires FILE.png")));
    if (options.isSet("heat-map") &&
        isSamePath(getAbsolutePath(options.value("heat-map")), getAbsolutePath(plan.path)))
        return std::unexpected(CommandResult::makeUsageError(Tr::tr("--heat-map and -o name the same file")));
    return plan;
}

CommandResult runRender(const CommandArguments& arguments)
{
    Engine engine; // First, so that the driver starts while the inputs are read.
    const auto plan = parseExportOptions(arguments.options);
    if (!plan)
        return plan.error();
    const auto scene = openScene(arguments);
    if (!scene)
        return scene.error();

    const InterruptScope interruptScope;
    QElapsedTimer progressTimer;
    progressTimer.start();
    const auto printProgress = [&](float fraction) {
        if (!progressTimer.hasExpired(2000))
            return;
        progressTimer.start();
        QTextStream(stderr) << Tr::tr("rendering, %1 %").arg(int(fraction * 100)) << '\n';
    };
    const WaitOptions waitOptions{.stopToken = interruptScope.getStopToken(), .onProgress = printProgress};
    RenderJob job = scene->job;
    job.planModifiers.emplace_back(debugger::enableNonFiniteDetection);
    AnalysisResults analyses;
    const FrameResult frameResult =
        exportFrames(engine, job, *plan, waitOptions, [&](const RenderJob& lastJob, FrameResult& lastFrame) {
            scene->checkOverrides(lastFrame);
            if (const auto warning = debugger::diagnoseNonFinitePixels(engine, lastJob, lastFrame, waitOptions))
                lastFrame.diagnostics.push_back(*warning);
            lastFrame.diagnostics.append_range(
                debugger::diagnoseEmptyDraws(engine, lastJob, lastFrame, waitOptions));
            if (!lastFrame.image.isNull() && !hasErrors(lastFrame.diagnostics))
                analyses = runRequestedAnalyses(arguments.options, engine, lastJob, lastFrame, waitOptions);
            lastFrame.diagnostics.append_range(analyses.output.diagnostics);
        });

    CommandResult result = analyses.output;
    result.diagnostics = frameResult.diagnostics;
    if (const Result<void> written = hasErrors(result.diagnostics) ? Result<void>() : writeFiles(analyses.files);
        !written)
        result.diagnostics.push_back(written.error());
    result.json["primitives"] = qint64(frameResult.getPrimitiveCount());
    result.json["renderer"] = frameResult.driver ? frameResult.driver->renderer : QString();
    return result;
}

} // namespace

Command createRenderCommand()
{
    const QList<QCommandLineOption> commandOptions{
        {QStringList{"o", "output"},
         Tr::tr("a .png, .jpg or .exr image, in whose name ### writes one numbered file per frame; or a .gif, .mp4 "
                "or .webm of all frames"),
         "FILE"},
        {"frames", Tr::tr("number of frames to render, 1 by default"), "N", "1"},
        {"fps", Tr::tr("frames per second, 30 by default"), "N", "30"},
        {"turntable", Tr::tr("rotate the scene once in --frames frames, with the time stopped")},
    };
    return {"render",
            "INPUT… -o FILE",
            Tr::tr("render an image or an animation"),
            commandOptions + createAnalysisOptions() + createSceneOptions(),
            1,
            runRender};
}

} // namespace lampwork
