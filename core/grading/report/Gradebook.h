#pragma once

#include "core/grading/evaluation/Evaluation.h"
#include "core/grading/lms/PlatformGradebook.h"
#include "core/grading/lms/SubmissionSource.h"
#include "core/grading/similarity/SimilaritySearch.h"

namespace lampwork {

/// The report's image file names for one view. Any may be empty.
struct ViewImageNames {
    QString expected;
    QString actual;
    QString difference;
    int viewIndex = 0;
};

struct TaskGrade {
    GradeStatus status = GradeStatus::Error;
    QString message;
    double matchingFraction = 0;
    ViewImageNames teacherImages; ///< The first view that differs, if any does.
    ViewImageNames studentImages; ///< Never a hidden view.
    QString teacherDetail;        ///< As Judgement::teacherDetail.
};

/// The automatic result for one submission. It holds no image or source, so memory use stays small.
struct SubmissionGrade {
    QString submission;  ///< As SubmissionSource::name.
    QString key;         ///< Of its manual grade: its path from the report directory, or Student::formatKey().
    QString fileStem;    ///< The base name of its files in the report.
    QString fingerprint; ///< A hash of its shaders.
    std::vector<TaskGrade> tasks;
    SubmissionSource source;
    QStringList notes; ///< What was submitted but not graded.

    QString getDisplayName() const;
    bool isLate() const { return source.student && source.student->isLate; }
};

struct SimilarWork : SimilarPair {
    QString firstCode; ///< In the tasks of the pair.
    QString secondCode;
};

/// Submissions that fail one task in the same way: with the same error, or with the same image.
struct CommonMistake {
    size_t taskIndex = 0;
    std::vector<size_t> submissionIndices;
    QString exampleCode;        ///< Of the first submission.
    bool isStarterCode = false; ///< The task was not attempted.
};

/// The teacher's points and comment for one submission. They override the automatic result.
struct ManualGrade {
    std::map<QString, double> points; ///< By task name; an empty name holds the score of a plain preset.
    QString comment;
    QString fingerprint;        ///< SubmissionGrade::fingerprint when the points were entered.
    QStringList rejections;     ///< Why parts of its entries in `marks.json` are not applied.
    QStringList undecidedTasks; ///< Tasks whose points are out of range or contradictory, so they need review.

    bool isOutdatedBy(const SubmissionGrade& grade) const
    {
        return !points.empty() && !fingerprint.isEmpty() && fingerprint != grade.fingerprint;
    }
    bool operator==(const ManualGrade&) const = default;
};

using ManualGradeMap = std::map<QString, ManualGrade>; ///< By SubmissionGrade::key.

/// The grades of a class, and the directory of its report.
struct Gradebook {
    QString directory;
    QString title;
    QString renderer;
    std::vector<ExerciseTask> tasks; ///< A preset without tasks has one task with an empty name.
    std::vector<SubmissionGrade> grades;
    ManualGradeMap manualGrades;
    Diagnostics manualGradeWarnings; ///< One for each part of `marks.json` that is not applied.
    Diagnostics inputWarnings;       ///< As SubmissionList::warnings.
    std::vector<SimilarWork> similarWork;
    std::vector<CommonMistake> commonMistakes;                  ///< The most common first.
    std::shared_ptr<const PlatformGradebook> platformGradebook; ///< Null unless one is to be filled in.
    std::shared_ptr<const GradingReference> reference;

    bool hasTasks() const { return !tasks.front().name.isEmpty(); }
    double computeMaxPoints() const;
    ManualGrade getManualGrade(const SubmissionGrade& grade) const;
};

/// A SubmissionGrade with its ManualGrade applied.
struct FinalGrade {
    struct TaskScore {
        GradeStatus status = GradeStatus::Error;
        std::optional<double> points; ///< Empty while the task needs manual review.
        QString message;
    };

    GradeStatus status = GradeStatus::Error;
    std::optional<double> score; ///< From 0 to 1.
    QString message;
    std::vector<TaskScore> taskScores; ///< By task.
    double decidedPoints = 0;          ///< The sum over the tasks that need no review.
};

FinalGrade computeFinalGrade(const Gradebook& gradebook, const SubmissionGrade& grade);
std::map<GradeStatus, int> countStatuses(const Gradebook& gradebook);
/// For example, "12 pass, 3 differs".
QString formatStatusCounts(const Gradebook& gradebook);

/// UTF-8 with a byte-order mark, as spreadsheets need it. No cell can be taken for a formula.
QByteArray formatGradesCsv(const Gradebook& gradebook);
/// Inserts an apostrophe wherever a spreadsheet could take a part of `text` for a formula.
QString escapeFormulas(QString text);
QString formatPoints(const std::optional<double>& points);

} // namespace lampwork
