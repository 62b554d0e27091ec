#include "core/grading/report/ClassGrader.h"

#include "core/base/TaskScheduler.h"
#include "core/base/Translate.h"
#include "core/engine/Engine.h"
#include "core/engine/InputFiles.h"
#include "core/grading/report/ManualGradeFile.h"
#include "core/grading/report/ReportAssetWriter.h"
#include "core/grading/report/ReportDirectory.h"
#include "core/grading/report/SubmissionGrader.h"
#include "core/grading/report/exports/GradebookExport.h"
#include "core/grading/report/html/HtmlReport.h"
#include "core/platform/PathComparison.h"
#include "core/platform/PathConfinement.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

#include <atomic>
#include <mutex>

namespace lampwork {
namespace {

constexpr int maxGraderThreadCount = 8;
/// A driver retains some memory for every compiled program, so each renderer is restarted at this count.
constexpr int maxSubmissionsPerEngine = 10;

/// A portable file name, unique even for keys that differ only in their directories.
QString computeReportFileStem(const QString& key)
{
    static const QRegularExpression unsafeCharacters(R"([^\p{L}\p{M}\p{N}_]+)");
    return QFileInfo(key).completeBaseName().replace(unsafeCharacters, "-").left(40) + '-' +
           computeShortHash(key.toUtf8());
}

bool isWithinDirectory(QString path, const QString& directory)
{
    // The last components may not exist yet, and those that do may be links.
    while (!QFileInfo::exists(path) && path != QFileInfo(path).path())
        path = QFileInfo(path).path();
    const QString canonicalDirectory = getCanonicalPath(directory);
    return !canonicalDirectory.isEmpty() && isPathWithin(getCanonicalPath(path), canonicalDirectory);
}

/// `request.submissions`, without the report entries that a pattern such as `class/*` matches on a second run.
Result<std::vector<SubmissionInput>> selectInputs(const GradingRequest& request, const QString& outputDirectory,
                                                  const ReportDirectory& report)
{
    std::vector<SubmissionInput> inputs;
    for (const QString& name : request.submissions) {
        const QString path = getAbsolutePath(QDir(request.baseDirectory).filePath(name));
        if (report.isReportEntry(path) || (report.containsReport() && isSameFile(path, outputDirectory)) ||
            isSameFile(path, request.gradebookPath))
            continue;
        if (isWithinDirectory(outputDirectory, path)) {
            if (const Result<Submission> submission = readSubmission(path); submission && submission->files.empty())
                continue;
            return makeFailure(
                {path},
                Tr::tr("the report would be written inside this submission; choose another output directory"));
        }
        inputs.push_back({name, path});
    }
    return inputs;
}

Result<void> loadPlatformGradebook(Gradebook& gradebook, const GradingRequest& request)
{
    if (request.gradebookPath.isEmpty())
        return {};
    return readPlatformGradebook(getAbsolutePath(request.gradebookPath), request.gradebookColumn)
        .transform([&](PlatformGradebook platformGradebook) {
            gradebook.platformGradebook = std::make_shared<const PlatformGradebook>(std::move(platformGradebook));
        });
}

Result<void> addSubmissions(Gradebook& gradebook, const GradingRequest& request, SubmissionList list)
{
    if (request.requiresSingleSubmission && list.sources.size() != 1)
        return makeFailure({}, Tr::tr("--gradescope requires one submission, not %1").arg(list.sources.size()));
    gradebook.inputWarnings = std::move(list.warnings);
    for (SubmissionSource& source : list.sources) {
        if (source.student && request.dueTime.isValid() && source.student->submissionTime > request.dueTime)
            source.student->isLate = true;
        const QString key =
            source.student ? source.name : QDir(gradebook.directory).relativeFilePath(source.paths.front());
        gradebook.grades.push_back(
            {.submission = source.name, .key = key, .fileStem = computeReportFileStem(key), .source = source});
    }
    applyPlatformDetails(gradebook);
    return {};
}

/// A gradebook with the manual grades and no results yet. Fails if its report could not be published safely.
Result<Gradebook> createGradebook(const GradingRequest& request, GradingReference reference,
                                  const QString& outputDirectory)
{
    const QString& title = reference.project.preset.title;
    Gradebook gradebook{outputDirectory,
                        title.isEmpty() ? QFileInfo(request.reference.path).completeBaseName() : title,
                        reference.renderer};
    for (const TaskExpectation& expectation : reference.expectations)
        gradebook.tasks.push_back(expectation.task);
    QStringList inputPaths = reference.inputPaths;
    gradebook.reference = std::make_shared<const GradingReference>(std::move(reference));
    const ReportDirectory report(outputDirectory);
    const auto checkOutputs = [&] {
        QStringList pageNames{csvFileName, indexFileName};
        if (gradebook.platformGradebook) {
            inputPaths << gradebook.platformGradebook->path;
            pageNames << platformGradebookFileName;
        }
        for (const SubmissionGrade& grade : gradebook.grades) {
            inputPaths << grade.source.paths;
            pageNames << getStudentPageName(grade);
        }
        return report.checkReplaceable(pageNames).and_then(
            [&] { return checkOutputsAreNotInputs(report.listGeneratedPaths(), inputPaths); });
    };
    return loadPlatformGradebook(gradebook, request)
        .and_then([&] { return selectInputs(request, outputDirectory, report); })
        .and_then([&](const auto& inputs) { return listSubmissions(inputs, request.options.stopToken); })
        .and_then([&](SubmissionList list) { return addSubmissions(gradebook, request, std::move(list)); })
        .and_then(checkOutputs)
        .and_then([&] { return loadManualGrades(gradebook); })
        .transform([&] { return std::move(gradebook); });
}

Result<void> checkDraftDirectory(const QTemporaryDir& draftDirectory, const Gradebook& gradebook)
{
    if (!draftDirectory.isValid())
        return makeFailure({gradebook.directory},
                           Tr::tr("cannot write to the directory: %1").arg(draftDirectory.errorString()));
    return {};
}

/// Calls `grader` for every submission, on all cores. The calling thread grades too, with `firstEngine`.
void gradeConcurrently(SubmissionGrader& grader, const GradingRequest& request, int submissionCount,
                       std::unique_ptr<Engine> firstEngine)
{
    std::atomic<int> nextIndex = 0;
    std::mutex progressMutex;
    int gradedCount = 0;
    const auto processQueue = [&](std::unique_ptr<Engine> engine) {
        for (int iteration = 1; !request.options.stopToken.stop_requested(); ++iteration) {
            const int index = nextIndex++;
            if (index >= submissionCount)
                return;
            if (!engine || iteration % maxSubmissionsPerEngine == 0)
                engine = std::make_unique<Engine>();
            grader.gradeSubmission(*engine, index);
            const std::lock_guard lock(progressMutex);
            request.onProgress(++gradedCount, submissionCount);
        }
    };
    const int workerCount = std::min({QThread::idealThreadCount(), maxGraderThreadCount, submissionCount}) - 1;
    TaskScheduler scheduler(workerCount);
    for (int workerIndex = 0; workerIndex < workerCount; ++workerIndex)
        scheduler.post([&] { processQueue(nullptr); });
    processQueue(std::move(firstEngine));
    scheduler.waitUntilIdle();
}

Result<void> gradeAndPublish(Gradebook& gradebook, const GradingRequest& request, std::unique_ptr<Engine> engine)
{
    const QTemporaryDir draftDirectory(gradebook.directory + "/.grading-XXXXXX");
    if (Result<void> checked = checkDraftDirectory(draftDirectory, gradebook); !checked)
        return checked;
    SubmissionGrader grader(gradebook, request.options, draftDirectory.path());
    gradeConcurrently(grader, request, int(gradebook.grades.size()), std::move(engine));
    if (request.options.stopToken.stop_requested())
        return makeFailure({}, Tr::tr("grading was cancelled"));
    return grader.finishGradebook()
        .and_then([&] {
            return writeReportPages(gradebook, gradebook.grades, draftDirectory.path(), draftDirectory.path());
        })
        .and_then([&] {
            return ReportDirectory(gradebook.directory)
                .publish(draftDirectory.path(), ReportDirectory::StaleFiles::Remove);
        });
}

} // namespace

Result<Gradebook> gradeClass(const GradingRequest& request)
{
    auto engine = std::make_unique<Engine>();
    const QDir outputDirectory(getAbsolutePath(request.outputDirectory));
    Result<GradingReference> reference =
        prepareReference(*engine, request.reference, {.stopToken = request.options.stopToken});
    if (!reference)
        return std::unexpected(reference.error());
    Result<Gradebook> gradebook = createGradebook(request, std::move(*reference), outputDirectory.path());
    if (!gradebook)
        return gradebook;
    const bool isNew = !outputDirectory.exists() && outputDirectory.mkpath(".");
    const Result<void> graded = gradeAndPublish(*gradebook, request, std::move(engine));
    if (!graded && isNew)
        QDir().rmdir(outputDirectory.path());
    return graded.transform([&] { return std::move(*gradebook); });
}

Result<void> setManualGrades(Gradebook& gradebook, const std::map<size_t, ManualGrade>& manualGrades)
{
    std::vector<SubmissionGrade> changedGrades;
    for (const auto& [submissionIndex, manualGrade] : manualGrades) {
        const SubmissionGrade& grade = changedGrades.emplace_back(gradebook.grades[submissionIndex]);
        if (Result<void> stored = storeManualGrade(gradebook, grade, manualGrade); !stored)
            return stored;
    }
    const QTemporaryDir draftDirectory(gradebook.directory + "/.grading-XXXXXX");
    return checkDraftDirectory(draftDirectory, gradebook)
        .and_then(
            [&] { return writeReportPages(gradebook, changedGrades, gradebook.directory, draftDirectory.path()); })
        .and_then([&] {
            return ReportDirectory(gradebook.directory)
                .publish(draftDirectory.path(), ReportDirectory::StaleFiles::Keep);
        });
}

} // namespace lampwork
