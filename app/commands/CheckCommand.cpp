#include "app/commands/SceneOptions.h"
#include "core/base/Translate.h"
#include "core/engine/Engine.h"
#include "core/grading/mutation/MutationTesting.h"

#include <QJsonArray>

namespace lampwork {
namespace {

void addMutationReport(const MutationReport& report, const CommandArguments& arguments, CommandResult& result)
{
    QJsonArray survivors;
    for (const SurvivingMutation& survivor : report.survivors) {
        const QString file = arguments.formatDisplayPath(survivor.location.file);
        result.text +=
            QString("%1:%2: %3%4\n")
                .arg(file, QString::number(survivor.location.line),
                     survivor.taskName.isEmpty() ? QString() : survivor.taskName + ": ", survivor.description);
        survivors << QJsonObject{{"task", survivor.taskName},
                                 {"file", file},
                                 {"line", survivor.location.line},
                                 {"description", survivor.description}};
    }
    result.json["mutations"] = survivors;
    result.json["mutationCount"] = report.mutationCount;
    const QString summary = Tr::tr("%1 of %2 variants are faulty and would pass")
                                .arg(report.survivors.size())
                                .arg(report.mutationCount);
    if (report.survivors.empty())
        result.text += summary + '\n';
    else
        result.diagnostics.push_back(makeError({}, summary));
}

CommandResult runCheck(const CommandArguments& arguments)
{
    Engine engine;
    const auto scene = openScene(arguments);
    if (!scene)
        return scene.error();
    FramePlan plan = engine.planFrame(scene->job);
    scene->checkOverrides(plan);
    CommandResult result{plan.diagnostics};
    if (!arguments.options.isSet("mutations") || hasErrors(result.diagnostics))
        return result;
    const Result<MutationReport> report =
        prepareReference(engine, scene->job.project, {}).and_then([&](const GradingReference& reference) {
            return testMutations(engine, reference, {});
        });
    if (report)
        addMutationReport(*report, arguments, result);
    else
        result.diagnostics.push_back(report.error());
    return result;
}

} // namespace

Command createCheckCommand()
{
    const QList<QCommandLineOption> commandOptions{
        {"mutations", Tr::tr("list the faulty variants of a reference's solutions that grading would pass")}};
    return {"check", "INPUT…", Tr::tr("compile and link"), commandOptions + createSceneOptions(), 1, runCheck};
}

} // namespace lampwork
