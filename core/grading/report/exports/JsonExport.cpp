#include "core/grading/report/exports/JsonExport.h"

#include "core/base/Translate.h"
#include "core/grading/report/exports/GradebookExport.h"

namespace lampwork {
namespace {

QJsonValue toJsonNumber(const std::optional<double>& number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonObject formatGradeJson(const Gradebook& gradebook, const SubmissionGrade& grade)
{
    const FinalGrade result = computeFinalGrade(gradebook, grade);
    QJsonArray tasks;
    for (const auto& [task, taskScore] : std::views::zip(gradebook.tasks, result.taskScores))
        if (gradebook.hasTasks())
            tasks << QJsonObject{{"name", task.name},
                                 {"result", getStatusKey(taskScore.status)},
                                 {"points", toJsonNumber(taskScore.points)},
                                 {"maxPoints", task.points},
                                 {"message", taskScore.message}};
    QJsonObject json{{"submission", grade.submission},
                     {"result", getStatusKey(result.status)},
                     {"score", toJsonNumber(result.score)},
                     {"points", result.score ? QJsonValue(result.decidedPoints) : QJsonValue()},
                     {"maxPoints", gradebook.computeMaxPoints()},
                     {"message", result.message},
                     {"tasks", tasks},
                     {"notes", QJsonArray::fromStringList(grade.notes)}};
    if (const std::optional<Student>& student = grade.source.student)
        json["student"] = QJsonObject{{"id", student->id}, {"name", student->name}, {"late", student->isLate}};
    return json;
}

QJsonObject formatSimilarWorkJson(const Gradebook& gradebook, const SimilarWork& work)
{
    QJsonArray taskNames;
    for (const size_t taskIndex : work.taskIndices)
        if (gradebook.hasTasks())
            taskNames << gradebook.tasks[taskIndex].name;
    return {{"submissions", QJsonArray{gradebook.grades[work.firstIndex].submission,
                                       gradebook.grades[work.secondIndex].submission}},
            {"tasks", taskNames},
            {"similarity", work.similarity},
            {"identical", work.isIdentical}};
}

} // namespace

QJsonObject formatGradesJson(const Gradebook& gradebook)
{
    QJsonArray grades;
    for (const SubmissionGrade& grade : gradebook.grades)
        grades << formatGradeJson(gradebook, grade);
    QJsonArray similarWork;
    for (const SimilarWork& work : gradebook.similarWork)
        similarWork << formatSimilarWorkJson(gradebook, work);
    QJsonObject json{{"grades", grades}, {"similar", similarWork}};
    if (gradebook.platformGradebook) {
        const GradebookExport result = exportGradebook(gradebook);
        json["gradebook"] = QJsonObject{{"column", gradebook.platformGradebook->column.header},
                                        {"filled", result.filledCount},
                                        {"withoutSubmission", QJsonArray::fromStringList(result.withoutSubmission)},
                                        {"withoutRow", QJsonArray::fromStringList(result.withoutRow)},
                                        {"review", QJsonArray::fromStringList(result.needingReview)}};
    }
    return json;
}

QJsonObject formatGradescopeResults(const Gradebook& gradebook, const SubmissionGrade& grade)
{
    const FinalGrade result = computeFinalGrade(gradebook, grade);
    QJsonArray tests;
    for (const auto& [task, taskScore] : std::views::zip(gradebook.tasks, result.taskScores)) {
        QJsonObject test{{"name", gradebook.hasTasks() ? task.name : gradebook.title},
                         {"max_score", task.points},
                         {"output", taskScore.message},
                         {"output_format", "text"}};
        if (taskScore.points) {
            test["score"] = *taskScore.points;
            test["status"] = taskScore.status == GradeStatus::Pass ? "passed" : "failed";
        } else {
            // Gradescope shows no total to a student while a test is withheld.
            test["visibility"] = "after_published";
        }
        tests << test;
    }
    QStringList output = grade.notes;
    if (!result.score)
        output << Tr::tr("The score does not include the tasks that the teacher has yet to review.");
    if (const QString comment = gradebook.getManualGrade(grade).comment; !comment.isEmpty())
        output << comment;
    return {{"score", result.decidedPoints},
            {"output", output.join('\n')},
            {"output_format", "text"},
            {"tests", tests}};
}

} // namespace lampwork
