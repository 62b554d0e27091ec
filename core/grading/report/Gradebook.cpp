#include "core/grading/report/Gradebook.h"

#include "core/base/Translate.h"

#include <QRegularExpression>

namespace lampwork {
namespace {

/// A submission that differs never gets a full score, however few of its pixels are wrong.
constexpr double maxDifferingScore = 0.99;

FinalGrade::TaskScore computeTaskScore(const ExerciseTask& task, const TaskGrade& grade,
                                       const ManualGrade& manualGrade)
{
    if (const auto manualPoints = manualGrade.points.find(task.name); manualPoints != manualGrade.points.end())
        return {manualPoints->second >= task.points ? GradeStatus::Pass : GradeStatus::Differs,
                manualPoints->second, Tr::tr("graded manually")};
    if (manualGrade.undecidedTasks.contains(task.name))
        return {GradeStatus::Review, std::nullopt, Tr::tr("the manual grade needs review")};
    if (grade.status == GradeStatus::Review)
        return {grade.status, std::nullopt, grade.message};
    const double partialScore = task.name.isEmpty() ? std::min(grade.matchingFraction, maxDifferingScore)
                                : task.gradingMode == GradingMode::Checks ? task.points * grade.matchingFraction
                                                                          : 0;
    return {grade.status, grade.status == GradeStatus::Pass ? task.points : partialScore, grade.message};
}

QString formatCsvCell(const QString& value)
{
    static const QRegularExpression separators("[\",;\t\r\n]");
    QString text = escapeFormulas(value);
    return text.contains(separators) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QString SubmissionGrade::getDisplayName() const
{
    const std::optional<Student>& student = source.student;
    return !student || student->name.isEmpty() ? submission
           : student->id.isEmpty()             ? student->name
                                               : student->name + " (" + student->id + ')';
}

double Gradebook::computeMaxPoints() const
{
    return std::ranges::fold_left(tasks | std::views::transform(&ExerciseTask::points), 0.0, std::plus());
}

ManualGrade Gradebook::getManualGrade(const SubmissionGrade& grade) const
{
    const auto manualGrade = manualGrades.find(grade.key);
    return manualGrade == manualGrades.end() ? ManualGrade() : manualGrade->second;
}

FinalGrade computeFinalGrade(const Gradebook& gradebook, const SubmissionGrade& grade)
{
    const ManualGrade manualGrade = gradebook.getManualGrade(grade);
    FinalGrade result{GradeStatus::Pass};
    QStringList messages;
    const double maxPoints = gradebook.computeMaxPoints();
    bool needsReview = false;
    for (size_t index = 0; index < gradebook.tasks.size(); ++index) {
        const ExerciseTask& task = gradebook.tasks[index];
        const FinalGrade::TaskScore& taskScore =
            result.taskScores.emplace_back(computeTaskScore(task, grade.tasks[index], manualGrade));
        result.status = std::max(result.status, taskScore.status);
        needsReview = needsReview || !taskScore.points;
        result.decidedPoints += taskScore.points.value_or(0);
        if (!taskScore.message.isEmpty())
            messages << (gradebook.tasks.size() > 1 ? task.name + ": " : QString()) + taskScore.message;
    }
    const auto hasSameMessage = [&](const FinalGrade::TaskScore& taskScore) {
        return taskScore.message == result.taskScores[0].message;
    };
    if (!messages.isEmpty() && std::ranges::all_of(result.taskScores, hasSameMessage))
        messages = QStringList(result.taskScores[0].message);
    if (needsReview)
        result.status = GradeStatus::Review;
    else
        result.score = maxPoints > 0 ? std::clamp(result.decidedPoints / maxPoints, 0.0, 1.0)
                                     : double(result.status == GradeStatus::Pass);
    if (grade.isLate())
        messages.prepend(Tr::tr("submitted late"));
    if (manualGrade.isOutdatedBy(grade))
        messages << Tr::tr("the submission has changed since it was graded");
    for (const QString& reason : manualGrade.rejections)
        messages << Tr::tr("a manual grade is not applied: %1").arg(reason);
    if (!manualGrade.comment.isEmpty())
        messages << manualGrade.comment;
    result.message = messages.join("; ");
    return result;
}

std::map<GradeStatus, int> countStatuses(const Gradebook& gradebook)
{
    std::map<GradeStatus, int> counts;
    for (const SubmissionGrade& grade : gradebook.grades)
        ++counts[computeFinalGrade(gradebook, grade).status];
    return counts;
}

QString formatStatusCounts(const Gradebook& gradebook)
{
    QStringList counts;
    for (const auto& [status, count] : countStatuses(gradebook))
        counts << formatStatusCount(status, count);
    return counts.join(", ");
}

QString escapeFormulas(QString text)
{
    static const QRegularExpression leadingFormula(R"(^[\t\r]|^\s*[-=+@＝＋－＠])");
    // Where the list separator is ";", a spreadsheet sees the quotes in the middle of a cell, and ignores them.
    static const QRegularExpression embeddedFormula(R"(([;\t\r\n][\s"]*+)([-=+@＝＋－＠]))");
    text.replace(embeddedFormula, "\\1'\\2");
    return text.contains(leadingFormula) ? '\'' + text : text;
}

QString formatPoints(const std::optional<double>& points)
{
    return points ? QString::number(std::round(*points * 1000) / 1000, 'g', 10) : QString();
}

QByteArray formatGradesCsv(const Gradebook& gradebook)
{
    QStringList header{"submission", "result", "score", "message"};
    for (const ExerciseTask& task : gradebook.tasks)
        if (gradebook.hasTasks())
            header << formatCsvCell(task.name);
    QByteArray csv = "\xEF\xBB\xBF" + header.join(',').toUtf8() + "\r\n";
    for (const SubmissionGrade& grade : gradebook.grades) {
        const FinalGrade result = computeFinalGrade(gradebook, grade);
        QStringList row{formatCsvCell(grade.submission), getStatusKey(result.status), formatPoints(result.score),
                        formatCsvCell(result.message.simplified())};
        for (const FinalGrade::TaskScore& taskScore : result.taskScores)
            if (gradebook.hasTasks())
                row << formatPoints(taskScore.points);
        csv += row.join(',').toUtf8() + "\r\n";
    }
    return csv;
}

} // namespace lampwork
