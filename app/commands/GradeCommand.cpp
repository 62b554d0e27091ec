#include "app/commands/InterruptScope.h"
#include "app/commands/SceneOptions.h"
#include "core/base/Translate.h"
#include "core/engine/InputFiles.h"
#include "core/files/FileWriter.h"
#include "core/grading/evaluation/Submission.h"
#include "core/grading/report/ClassGrader.h"
#include "core/grading/report/ReportAssetWriter.h"
#include "core/grading/report/exports/GradebookExport.h"
#include "core/grading/report/exports/JsonExport.h"
#include "core/platform/PathComparison.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTextStream>

namespace lampwork {
namespace {

/// Empty if the options are valid.
QString findGradeUsageError(const QCommandLineParser& options)
{
    const auto timeoutSeconds = parseNumber(options.value("patience"));
    if (options.value("output").isEmpty() && (options.value("gradescope").isEmpty() || options.isSet("gradebook")))
        return Tr::tr("grade requires -o DIRECTORY");
    if (!timeoutSeconds || *timeoutSeconds <= 0 || *timeoutSeconds > 3600)
        return Tr::tr("--patience expects a number of seconds, at most 3600");
    if (options.isSet("gradebook-column") && !options.isSet("gradebook"))
        return Tr::tr("--gradebook-column requires --gradebook");
    if (options.isSet("due") && !parseDueTime(options.value("due")).isValid())
        return Tr::tr("--due expects a date and time such as \"2027-03-01 23:59\"");
    return {};
}

Result<void> writeGradescopeResults(const Gradebook& gradebook, const QString& path)
{
    const SubmissionGrade& grade = gradebook.grades.front();
    QStringList inputPaths = gradebook.reference->inputPaths + grade.source.paths;
    inputPaths << gradebook.directory + '/' + manualGradeFileName;
    if (gradebook.platformGradebook)
        inputPaths << gradebook.platformGradebook->path;
    if (isCodeName(path) && isPathWithin(path, grade.source.paths.value(0)))
        inputPaths << path;
    return checkOutputsAreNotInputs({path}, inputPaths).and_then([&] {
        QDir().mkpath(QFileInfo(path).path());
        return writeFile(path, QJsonDocument(formatGradescopeResults(gradebook, grade)).toJson());
    });
}

CommandResult summarizeGradebook(const Gradebook& gradebook, const CommandArguments& arguments)
{
    QStringList lines{formatStatusCounts(gradebook)};
    if (!gradebook.similarWork.empty())
        lines << Tr::tr("similar pairs: %1").arg(gradebook.similarWork.size());
    if (arguments.options.isSet("output"))
        lines << arguments.formatDisplayPath(gradebook.directory + '/' + indexFileName);
    if (gradebook.platformGradebook)
        lines << arguments.formatDisplayPath(gradebook.directory + '/' + platformGradebookFileName);
    if (const QString path = arguments.options.value("gradescope"); !path.isEmpty()) {
        if (const Result<void> written = writeGradescopeResults(gradebook, getAbsolutePath(path)); !written)
            return CommandResult::makeInputError(written.error());
        lines << path;
    }
    return {collectWarnings(gradebook), lines.join('\n') + '\n', formatGradesJson(gradebook)};
}

CommandResult runGrade(const CommandArguments& arguments)
{
    const QCommandLineParser& options = arguments.options;
    if (const QString message = findGradeUsageError(options); !message.isEmpty())
        return CommandResult::makeUsageError(message);
    const auto scene = openScene({options, arguments.inputs.first(1)});
    if (!scene)
        return scene.error();
    if (const Diagnostics errors = scene->computeOverrideErrors(); !errors.empty())
        return {errors};

    const InterruptScope interruptScope;
    std::optional<QTemporaryDir> discardedReport;
    if (options.value("output").isEmpty() && !discardedReport.emplace().isValid())
        return CommandResult::makeInputError(makeError(
            {QDir::tempPath()}, Tr::tr("cannot write to the directory: %1").arg(discardedReport->errorString())));
    GradingRequest request{
        .reference = scene->job.project,
        .submissions = arguments.inputs.mid(1),
        .outputDirectory = discardedReport ? discardedReport->path() : options.value("output"),
        .options = {std::chrono::milliseconds(qint64(*parseNumber(options.value("patience")) * 1000)),
                    interruptScope.getStopToken()},
        .gradebookPath = options.value("gradebook"),
        .gradebookColumn = options.value("gradebook-column"),
        .dueTime = parseDueTime(options.value("due")),
        .requiresSingleSubmission = options.isSet("gradescope")};
    QElapsedTimer progressTimer;
    progressTimer.start();
    request.onProgress = [&](int gradedCount, int totalCount) {
        if (!progressTimer.hasExpired(2000))
            return;
        progressTimer.start();
        QTextStream(stderr) << Tr::tr("graded %1 of %2").arg(gradedCount).arg(totalCount) << '\n';
    };
    const Result<Gradebook> gradebook = gradeClass(request);
    CommandResult commandResult =
        gradebook ? summarizeGradebook(*gradebook, arguments) : CommandResult::makeInputError(gradebook.error());
    mergeDiagnostics(commandResult.diagnostics, request.reference.warnings);
    return commandResult;
}

} // namespace

Command createGradeCommand()
{
    const QList<QCommandLineOption> commandOptions{
        {QStringList{"o", "output"}, Tr::tr("output directory of the report"), "DIRECTORY"},
        {"gradebook", Tr::tr("fill in this gradebook of Canvas, Moodle or Blackboard, as gradebook.csv"),
         "FILE.csv"},
        {"gradebook-column", Tr::tr("the assignment's column, if the gradebook has several"), "NAME"},
        {"due", Tr::tr("show Blackboard attempts after this date and time as late"), "TIME"},
        {"gradescope", Tr::tr("write Gradescope's results for one submission; -o is then optional"), "FILE.json"},
        {"patience", Tr::tr("render timeout per submission, 4 by default"), "SECONDS", "4"},
    };
    return {"grade",
            "REFERENCE SUBMISSION… -o DIRECTORY",
            Tr::tr("grade submissions against a reference"),
            commandOptions + createSceneOptions(),
            2,
            runGrade};
}

} // namespace lampwork
