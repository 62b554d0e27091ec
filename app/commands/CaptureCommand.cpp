#include "app/commands/DebugCommand.h"
#include "core/base/Translate.h"
#include "core/debugger/capture/CaptureTable.h"
#include "core/debugger/capture/StageCapturer.h"
#include "core/engine/InputFiles.h"
#include "core/files/FileWriter.h"

namespace lampwork {
namespace {

CommandResult runCapture(const CommandArguments& arguments)
{
    const auto stage = parseStageOption(arguments.options);
    if (!stage)
        return stage.error();
    const QString path = arguments.options.value("output");
    if (!*stage || *stage >= Stage::Fragment || !path.endsWith(".csv", Qt::CaseInsensitive))
        return CommandResult::makeUsageError(
            Tr::tr("capture requires -o FILE.csv, and a --stage that precedes the fragment stage"));

    return runDebugCommand(arguments, [&](debugger::DebugSession& session, std::optional<int> selectedDraw,
                                          CommandResult& result) {
        const Project& project = session.job().project;
        const int drawIndex = selectedDraw.value_or(project.preset.getMainDrawIndex());
        return checkOutputsAreNotInputs({path}, listInputFiles(project) + session.plan().requestedPaths)
            .and_then([&] { return session.getActiveBuild(drawIndex); })
            .and_then(
                [&](const SharedBuild& build) { return debugger::StageCapturer::create(session, *build, **stage); })
            .and_then(
                [&](const debugger::StageCapturer& capturer) { return capturer.captureDraw(session, drawIndex); })
            .and_then([&](debugger::StageCapture capture) {
                result.json["rows"] = qint64(capture.countRows());
                result.json["primitives"] = qint64(capture.countPrimitives());
                return writeFile(path, debugger::CaptureTable(std::move(capture)).formatCsv());
            });
    });
}

} // namespace

Command createCaptureCommand()
{
    return {"capture",
            "INPUT… --stage STAGE -o FILE.csv",
            Tr::tr("write the output vertices of a stage as a table"),
            QList<QCommandLineOption>{{QStringList{"o", "output"}, Tr::tr("output table"), "FILE.csv"}} +
                createDebugOptions(),
            1,
            runCapture};
}

} // namespace lampwork
