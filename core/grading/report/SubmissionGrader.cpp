#include "core/grading/report/SubmissionGrader.h"

#include "core/base/Translate.h"
#include "core/grading/similarity/TaskCode.h"

namespace lampwork {
namespace {

constexpr int maxErrorTextLength = 400;
constexpr int maxListedFileCount = 10;

/// Makes paths relative to the submission, so that `text` reveals no path of the teacher's machine.
QString removeDirectories(QString text, const QString& referencePath, const QFileInfo& submission)
{
    text.remove(referencePath + '/').remove(referencePath);
    if (submission.filePath().isEmpty())
        return text;
    text.replace(submission.filePath() + '/', "").replace(submission.filePath(), submission.fileName());
    return submission.dir().isRoot() ? text : text.remove(submission.path() + '/');
}

QString formatErrorWithLocation(const Diagnostic& error)
{
    const Location& location = error.location;
    return location.file + (location.line > 0 ? ':' + QString::number(location.line) : QString()) +
           (location.file.isEmpty() ? "" : ": ") + error.formatText();
}

Result<Submission> checkLineCount(Submission submission)
{
    qsizetype lineCount = 0;
    for (const ShaderFile& file : submission.files)
        lineCount += file.text.count('\n');
    if (lineCount > maxGradedLineCount)
        return makeFailure({}, Tr::tr("the submission exceeds the limit of %1 lines").arg(maxGradedLineCount));
    return submission;
}

QStringList describeUngradedFiles(const SubmissionSource& source, const StagedSubmission& staged)
{
    QStringList notes;
    if (source.earlierAttemptCount > 0)
        notes << Tr::tr("The latest of %1 attempts is graded.").arg(source.earlierAttemptCount + 1);
    if (!staged.skippedNames.isEmpty())
        notes << Tr::tr("Skipped: %1")
                     .arg(staged.skippedNames.mid(0, maxListedFileCount).join(", ") +
                          (staged.skippedNames.size() > maxListedFileCount ? ", …" : ""));
    for (const Diagnostic& warning : staged.warnings | std::views::take(maxListedFileCount))
        notes << Tr::tr("Skipped: %1").arg(formatErrorWithLocation(warning));
    return notes;
}

} // namespace

Result<StagedSubmission> stageSubmission(const SubmissionSource& source, const GradingReference& reference,
                                         const std::stop_token& stopToken)
{
    QStringList referenceFileNames;
    for (const ShaderFile& file : reference.files)
        referenceFileNames << file.name.section('/', -1);
    return stageSubmission(source, referenceFileNames, stopToken);
}

SubmissionGrader::SubmissionGrader(Gradebook& gradebook, EvaluationOptions options, const QString& draftDirectory)
    : m_gradebook(gradebook), m_options(std::move(options)), m_assetWriter(draftDirectory),
      m_analyzer(gradebook, draftDirectory)
{
}

void SubmissionGrader::gradeSubmission(Engine& engine, size_t submissionIndex)
{
    SubmissionGrade& grade = m_gradebook.grades[submissionIndex];
    const GradingReference& reference = *m_gradebook.reference;
    const Result<StagedSubmission> staged = stageSubmission(grade.source, reference, m_options.stopToken);
    const Result<Submission> submission =
        staged.and_then([](const StagedSubmission& files) { return readSubmission(files.path); })
            .and_then(checkLineCount);
    if (staged)
        grade.notes = describeUngradedFiles(grade.source, *staged);
    const QByteArray listing = submission ? formatSourceListing(*submission) : QByteArray();
    grade.fingerprint = computeShortHash(listing);
    m_assetWriter.storeListing(grade, listing);

    QByteArrayList taskCodes;
    for (const TaskExpectation& expectation : reference.expectations) {
        const EvaluationResult evaluation =
            !submission ? EvaluationResult{.error = submission.error()}
            : !staged->hasCode && grade.source.hasEarlierCode
                ? EvaluationResult{GradeStatus::Review,
                                   Tr::tr("the latest attempt contains no shader, but an earlier one does")}
                : evaluateSubmission(engine, reference, expectation, *submission, m_options);
        grade.tasks.push_back(createTaskGrade(evaluation, staged ? staged->path : grade.source.paths.value(0)));
        taskCodes << (submission ? extractSubmittedCode(reference, expectation, *submission) : QByteArray());
    }
    m_analyzer.addSubmission(submissionIndex, taskCodes);
}

TaskGrade SubmissionGrader::createTaskGrade(const EvaluationResult& evaluation, const QString& submissionPath)
{
    TaskGrade taskGrade{evaluation.status, evaluation.message, evaluation.matchingFraction};
    if (evaluation.error)
        taskGrade.message = removeDirectories(formatErrorWithLocation(*evaluation.error),
                                              m_gradebook.reference->project.path, QFileInfo(submissionPath))
                                .left(maxErrorTextLength) +
                            (evaluation.message.isEmpty() ? "" : "; ") + evaluation.message;
    if (!evaluation.teacherDetail.isEmpty())
        taskGrade.teacherDetail =
            Tr::tr("Not shown to the student: %1").arg(evaluation.teacherDetail.left(maxErrorTextLength));
    const std::vector<ViewResult>& views = evaluation.views;
    const auto firstMismatch = std::ranges::find(views, false, &ViewResult::isMatch);
    const int viewIndex = firstMismatch == views.end() ? 0 : int(firstMismatch - views.begin());
    if (!views.empty()) {
        taskGrade.teacherImages = m_assetWriter.storeView(viewIndex, views[viewIndex]);
        taskGrade.studentImages =
            viewIndex < visibleViewCount ? taskGrade.teacherImages : m_assetWriter.storeView(0, views[0]);
    }
    return taskGrade;
}

Result<void> SubmissionGrader::finishGradebook()
{
    return m_assetWriter.getWriteResult().transform([&] {
        m_gradebook.similarWork = m_analyzer.findSimilarWork();
        m_gradebook.commonMistakes = m_analyzer.findCommonMistakes();
    });
}

} // namespace lampwork
