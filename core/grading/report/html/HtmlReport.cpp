#include "core/grading/report/html/HtmlReport.h"

#include "core/base/Translate.h"
#include "core/files/FileWriter.h"
#include "core/grading/report/ReportAssetWriter.h"
#include "core/grading/report/exports/GradebookExport.h"
#include "core/grading/report/html/HtmlElements.h"
#include "core/grading/report/html/IndexPage.h"

#include <QDir>
#include <QSaveFile>

namespace lampwork {
namespace {

QString formatStudentPage(const Gradebook& gradebook, const SubmissionGrade& grade, const QString& directory)
{
    const FinalGrade result = computeFinalGrade(gradebook, grade);
    const auto createDataUrl = [&](const QString& name) {
        return "data:image/png;base64," + QString::fromLatin1(readReportFile(directory, name).toBase64());
    };
    QString html =
        formatPageHeader(gradebook.title + " – " +
                         (grade.source.student ? grade.getDisplayName() : QFileInfo(grade.key).fileName())) +
        "<p class='summary'>" + formatStatusBadge(result.status) + formatLateBadge(grade) + ' ' +
        (result.score ? Tr::tr("Score %1 of 1").arg(formatPoints(result.score)) : Tr::tr("Not graded yet"))
            .toHtmlEscaped() +
        "</p>\n" + formatNotes(gradebook, grade);
    for (size_t index = 0; index < gradebook.tasks.size(); ++index) {
        const ExerciseTask& task = gradebook.tasks[index];
        const FinalGrade::TaskScore& taskScore = result.taskScores[index];
        const TaskGrade& taskGrade = grade.tasks[index];
        if (gradebook.hasTasks())
            html += formatTextElement("h2", task.name) + formatTextElement("p", task.description) + "<p>" +
                    formatStatusBadge(taskScore.status) + ' ' + formatTaskPoints(task, taskScore).toHtmlEscaped() +
                    "</p>";
        html += formatTextElement("p class='message'", taskScore.message) +
                formatFigures(taskGrade.studentImages, createDataUrl);
        if (taskScore.status == GradeStatus::Differs && taskGrade.status == GradeStatus::Differs &&
            taskGrade.studentImages.difference.isEmpty() && !taskGrade.teacherImages.difference.isEmpty())
            html += formatTextElement(
                "p class='note'",
                Tr::tr("This view matches, but the submission differs with another camera, light or uniform "
                       "value. Look for a hard-coded number that should come from a uniform."));
    }
    return html + formatTextElement("h2", Tr::tr("Submitted source")) +
           formatTextElement("pre", QString::fromUtf8(readReportFile(directory, getListingFileName(grade)))) +
           "</body></html>\n";
}

} // namespace

Result<void> writeReportPages(const Gradebook& gradebook, std::span<const SubmissionGrade> studentGrades,
                              const QString& assetDirectory, const QString& outputDirectory)
{
    QDir(outputDirectory).mkdir(studentPageDirectoryName);
    for (const SubmissionGrade& grade : studentGrades)
        if (Result<void> written = writeReportFile(outputDirectory + '/' + getStudentPageName(grade),
                                                   formatStudentPage(gradebook, grade, assetDirectory).toUtf8());
            !written)
            return written;

    QSaveFile page(outputDirectory + '/' + indexFileName);
    if (page.open(QIODevice::WriteOnly))
        writeIndexPage(page, gradebook, assetDirectory);
    if (!page.isOpen() || !page.flush() || !page.commit())
        return makeFailure({page.fileName()}, Tr::tr("cannot write the file: %1").arg(page.errorString()));
    std::vector<FileContent> spreadsheets{{outputDirectory + '/' + csvFileName, formatGradesCsv(gradebook)}};
    if (gradebook.platformGradebook)
        spreadsheets.push_back({outputDirectory + '/' + platformGradebookFileName, exportGradebook(gradebook).csv});
    return writeFiles(spreadsheets);
}

QString describeSimilarWork(const Gradebook& gradebook, const SimilarWork& work)
{
    constexpr size_t maxNamedTaskCount = 4;
    QString degree = work.isIdentical ? Tr::tr("Identical") : Tr::tr("%1% similar").arg(int(work.similarity * 100));
    if (!gradebook.hasTasks())
        return degree;
    QStringList taskNames;
    for (const size_t taskIndex : work.taskIndices)
        taskNames << gradebook.tasks[taskIndex].name;
    return degree + ": " +
           (work.taskIndices.size() > maxNamedTaskCount ? Tr::tr("%1 tasks").arg(taskNames.size())
                                                        : taskNames.join(", "));
}

QString formatWarning(const Diagnostic& warning)
{
    QString location = QFileInfo(warning.location.file).fileName();
    if (warning.location.line > 0)
        location += ':' + QString::number(warning.location.line);
    return "⚠ " + (location.isEmpty() ? location : location + ": ") + warning.formatText();
}

} // namespace lampwork
