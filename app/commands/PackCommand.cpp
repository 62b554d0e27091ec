#include "app/commands/SceneOptions.h"
#include "core/base/Translate.h"
#include "core/document/io/ProjectSaver.h"
#include "core/engine/Engine.h"
#include "core/grading/bundle/Handout.h"
#include "core/grading/bundle/PackContents.h"

#include <QLocale>

namespace lampwork {
namespace {

QStringList getExplicitPaths(const QCommandLineParser& options)
{
    QStringList paths = options.values("mesh");
    for (const QString& setting : options.values("texture"))
        paths << setting.section('=', 1);
    for (QString& path : paths)
        path = resolvePath(QDir::currentPath(), path);
    return paths;
}

Result<Pack> createPackOrHandout(const Project& project, const QString& path, const QCommandLineParser& options)
{
    if (options.isSet("exercise")) {
        Engine engine;
        return createHandout(engine, project, path, getExplicitPaths(options), {});
    }
    Result<Pack> pack = packProject(project, path, getExplicitPaths(options));
    if (pack && hasSolutions(project))
        pack->warnings.push_back(makeWarning(
            {path}, Tr::tr("this file contains the task solutions; use --exercise to create the student copy")));
    return pack;
}

CommandResult runPack(const CommandArguments& arguments)
{
    const QString path = getAbsolutePath(arguments.options.value("output"));
    if (!path.endsWith(".lamp", Qt::CaseInsensitive))
        return CommandResult::makeUsageError(Tr::tr("pack requires -o FILE.lamp"));
    const auto scene = openScene(arguments);
    if (!scene)
        return scene.error();
    if (const Diagnostics errors = scene->computeOverrideErrors(); !errors.empty())
        return {errors};
    const Result<Pack> pack = createPackOrHandout(scene->job.project, path, arguments.options);
    if (!pack)
        return CommandResult::makeInputError(pack.error());

    CommandResult result{scene->job.project.warnings};
    mergeDiagnostics(result.diagnostics, pack->warnings);
    for (const PackedFile& file : pack->files)
        if (file.needsConsent && !arguments.options.isSet("outside"))
            result.diagnostics.push_back(
                makeError({file.originalPath},
                          Tr::tr("this file is outside the preset's directory; add --outside to pack it")));
    for (Diagnostic solutionCopy : pack->solutionCopies) {
        if (!arguments.options.isSet("allow-solution-text")) {
            solutionCopy.severity = Severity::Error;
            solutionCopy.suggestion = Tr::tr("remove it, or add --allow-solution-text to include it");
        }
        result.diagnostics.push_back(solutionCopy);
    }
    if (hasErrors(result.diagnostics))
        return result;
    if (const Result<Project> saved = saveProject(pack->project, path); !saved)
        return CommandResult::makeInputError(saved.error());
    QJsonArray files;
    for (const PackItem& item : listPackContents(*pack, scene->job.project)) {
        const QString origin = arguments.formatDisplayPath(item.origin);
        const QString description = item.getDescription();
        result.text += QLocale::c().formattedDataSize(item.content.size(), 1).rightJustified(10) + "  " +
                       (origin.isEmpty() ? item.name : origin) +
                       (description.isEmpty() ? QString() : " (" + description + ')') + '\n';
        files << QJsonObject{{"file", origin}, {"name", item.name}, {"bytes", item.content.size()}};
    }
    result.json["files"] = files;
    return result;
}

} // namespace

Command createPackCommand()
{
    const QList<QCommandLineOption> commandOptions{
        {QStringList{"o", "output"}, Tr::tr("output file"), "FILE.lamp"},
        {"outside", Tr::tr("include files outside the preset's directory")},
        {"exercise", Tr::tr("create the student copy, with starter code and expected images")},
        {"allow-solution-text", Tr::tr("with --exercise, allow text that repeats a solution outside its region")},
    };
    return {"pack",
            "INPUT… -o FILE.lamp",
            Tr::tr("pack a preset and its dependencies into one file"),
            commandOptions + createSceneOptions(),
            1,
            runPack};
}

} // namespace lampwork
