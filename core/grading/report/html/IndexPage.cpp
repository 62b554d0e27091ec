#include "core/grading/report/html/IndexPage.h"

#include "core/base/Translate.h"
#include "core/grading/report/ReportAssetWriter.h"
#include "core/grading/report/exports/GradebookExport.h"
#include "core/grading/report/html/HtmlElements.h"
#include "core/grading/report/html/HtmlReport.h"

namespace lampwork {
namespace {

QString getAssetUrl(const QString& name)
{
    return formatRelativeUrl(assetDirectoryName, name);
}

/// report.js opens the details for a link of this form.
QString formatDetailsLink(const Gradebook& gradebook, size_t submissionIndex, size_t taskIndex)
{
    return formatTextElement(QString("a href='#submission-%1-%2'").arg(submissionIndex).arg(taskIndex),
                             gradebook.grades[submissionIndex].getDisplayName());
}

QString formatSection(const QString& id, const QString& title, size_t count, const QString& content)
{
    return "<details class='section' id='" + id + "'>" +
           formatTextElement("summary", title + QString(" (%1)").arg(count)) + content + "</details>\n";
}

QString formatSummary(const Gradebook& gradebook)
{
    QString html = "<p class='summary'>";
    for (const auto& [status, count] : countStatuses(gradebook))
        html += "<span>" + formatStatusBadge(status) + ' ' + QString::number(count) + "</span>";
    if (const auto lateCount = std::ranges::count_if(gradebook.grades, &SubmissionGrade::isLate))
        html += "<span>" + formatTextElement("span class='badge late'", Tr::tr("late")) + ' ' +
                QString::number(lateCount) + "</span>";
    html += "</p>";
    if (const auto& platform = gradebook.platformGradebook)
        html += "<p>" +
                formatTextElement("a href='" + platformGradebookFileName + '\'', platformGradebookFileName) + ": " +
                Tr::tr("%1 of %2 students filled in, in the column \"%3\".")
                    .arg(exportGradebook(gradebook).filledCount)
                    .arg(platform->rows.size())
                    .arg(platform->column.header)
                    .toHtmlEscaped() +
                "</p>";
    html += "<div class='warnings'>";
    for (const Diagnostic& warning : collectWarnings(gradebook))
        html += "<details>" + formatTextElement("summary", formatWarning(warning)) + "</details>";
    return html + "</div>\n";
}

QString formatCommonMistakes(const Gradebook& gradebook)
{
    QString html;
    for (const CommonMistake& mistake : gradebook.commonMistakes) {
        const TaskGrade& example = gradebook.grades[mistake.submissionIndices.front()].tasks[mistake.taskIndex];
        QStringList links;
        for (const size_t index : mistake.submissionIndices)
            links << formatDetailsLink(gradebook, index, mistake.taskIndex);
        html +=
            "<details><summary>" +
            formatTextElement("strong",
                              QString("%1 × %2").arg(links.size()).arg(gradebook.tasks[mistake.taskIndex].name)) +
            ' ' +
            (mistake.isStarterCode ? Tr::tr("the starter code is unchanged") : example.message).toHtmlEscaped() +
            (gradebook.hasTasks() ? formatTextElement("code", mistake.exampleCode.simplified().left(120))
                                  : QString()) +
            "</summary>" + formatFigures(example.teacherImages, getAssetUrl) +
            formatTextElement("pre", mistake.exampleCode) + "<p class='note'>" + links.join("; ") +
            "</p></details>\n";
    }
    return html.isEmpty()
               ? html
               : formatSection("mistakes", Tr::tr("Common mistakes"), gradebook.commonMistakes.size(), html);
}

QString formatSimilarWork(const Gradebook& gradebook)
{
    if (gradebook.similarWork.empty())
        return {};
    QString html = formatTextElement(
        "p class='note'",
        Tr::tr("These pairs have nearly the same code, apart from names, comments and formatting. "
               "That is a reason to look, and changes no grade."));
    for (size_t index = 0; const SimilarWork& work : gradebook.similarWork) {
        html += QString("<details id='pair-%1'><summary>").arg(index++) +
                formatTextElement("strong", gradebook.grades[work.firstIndex].getDisplayName() + " ≈ " +
                                                gradebook.grades[work.secondIndex].getDisplayName()) +
                ' ' + describeSimilarWork(gradebook, work).toHtmlEscaped() + "</summary><div class='pair'>";
        for (const auto& [submissionIndex, code] :
             {std::pair{work.firstIndex, work.firstCode}, {work.secondIndex, work.secondCode}})
            html += "<div>" + formatDetailsLink(gradebook, submissionIndex, work.taskIndices.front()) +
                    formatTextElement("pre", code) + "</div>";
        html += "</div></details>\n";
    }
    return formatSection("similar", Tr::tr("Similar work"), gradebook.similarWork.size(), html);
}

QString formatGridHeader(const Gradebook& gradebook)
{
    QString html = "<p class='filters'><input type='search' placeholder=\"" +
                   Tr::tr("Filter by name").toHtmlEscaped() + "\"> <select>" +
                   formatTextElement("option value=''", Tr::tr("All results"));
    for (const auto& [status, count] : countStatuses(gradebook))
        html += formatTextElement("option value='" + getStatusKey(status) + '\'', getStatusTitle(status));
    html += "</select> " +
            formatTextElement("span class='note'",
                              Tr::tr("Click a cell for its images and source; the arrow keys move on. Each name "
                                     "links to that student's page.")) +
            "</p>\n<table><thead><tr>";
    for (const QString& column : {Tr::tr("Submission"), Tr::tr("Result"), Tr::tr("Score")})
        html += "<th scope='col'>" + formatTextElement("button", column) + "</th>";
    for (const ExerciseTask& task : gradebook.tasks)
        if (gradebook.hasTasks())
            html += "<th scope='col' class='task' title=\"" + task.name.toHtmlEscaped() + "\">" +
                    formatTextElement("button", task.name) + "</th>";
    return html + "</tr></thead><tbody>\n";
}

/// The content of the side panel. A template's images are not loaded until it is shown.
QString formatSubmissionDetails(const Gradebook& gradebook, const SubmissionGrade& grade, const FinalGrade& result,
                                const QString& assetDirectory)
{
    QString html = "<template>" + formatTextElement("h2", grade.getDisplayName()) + formatNotes(gradebook, grade);
    if (gradebook.getManualGrade(grade).isOutdatedBy(grade))
        html += formatTextElement("p class='comment'", Tr::tr("The submission has changed since it was graded."));
    for (const auto& [task, taskGrade, taskScore] :
         std::views::zip(gradebook.tasks, grade.tasks, result.taskScores)) {
        html += "<section data-task=\"" + task.name.toHtmlEscaped() + "\"><p>" +
                formatTextElement("strong", task.name) + ' ' + formatStatusBadge(taskScore.status) + ' ' +
                formatTaskPoints(task, taskScore).toHtmlEscaped() + "</p>";
        for (const QString& message : {taskScore.message, taskGrade.teacherDetail})
            if (!message.isEmpty())
                html += formatTextElement("p class='message'", message);
        html += formatFigures(taskGrade.teacherImages, getAssetUrl) + "</section>";
    }
    return html +
           formatTextElement("pre", QString::fromUtf8(readReportFile(assetDirectory, getListingFileName(grade)))) +
           "</template>";
}

QString formatGridRow(const Gradebook& gradebook, size_t index, const QString& pairLink,
                      const QString& assetDirectory)
{
    const SubmissionGrade& grade = gradebook.grades[index];
    const FinalGrade result = computeFinalGrade(gradebook, grade);
    const auto formatSortKey = [](const std::optional<double>& number) {
        return "td data-number='" + formatPoints(number.value_or(-1)) + '\'';
    };
    const bool isOutdated = gradebook.getManualGrade(grade).isOutdatedBy(grade);
    QString html =
        QString("<tr data-index='%1' data-status='%2'><th scope='row'>")
            .arg(index)
            .arg(getStatusKey(result.status)) +
        formatTextElement("a href='" + formatRelativeUrl(studentPageDirectoryName, grade.fileStem + ".html") +
                              "' title=\"" + grade.getDisplayName().toHtmlEscaped() + '"',
                          grade.getDisplayName()) +
        formatLateBadge(grade) + pairLink +
        (isOutdated ? ' ' + formatTextElement("span class='badge flag'", Tr::tr("changed")) : QString()) +
        "</th><td tabindex='0'>" + formatStatusBadge(result.status) + "</td>" +
        formatTextElement(formatSortKey(result.score), formatPoints(result.score));
    for (const FinalGrade::TaskScore& taskScore : result.taskScores)
        if (gradebook.hasTasks())
            html += formatTextElement(formatSortKey(taskScore.points) + " class='" +
                                          getStatusKey(taskScore.status) + '\'',
                                      !taskScore.points || taskScore.status == GradeStatus::Error
                                          ? getStatusTitle(taskScore.status).left(1)
                                          : formatPoints(std::round(*taskScore.points * 100) / 100));
    return html + formatSubmissionDetails(gradebook, grade, result, assetDirectory) + "</tr>\n";
}

} // namespace

void writeIndexPage(QIODevice& output, const Gradebook& gradebook, const QString& assetDirectory)
{
    const QString script = readPageResource("report.js");
    output.write((formatPageHeader(gradebook.title, script) + formatSummary(gradebook) +
                  formatCommonMistakes(gradebook) + formatSimilarWork(gradebook) + formatGridHeader(gradebook))
                     .toUtf8());
    std::map<size_t, QString> pairLinks;
    for (size_t pairIndex = 0; const SimilarWork& work : gradebook.similarWork) {
        const QString link =
            ' ' +
            formatTextElement(QString("a class='badge flag' href='#pair-%1'").arg(pairIndex++), Tr::tr("similar"));
        pairLinks.insert({{work.firstIndex, link}, {work.secondIndex, link}});
    }
    for (size_t index = 0; index < gradebook.grades.size(); ++index)
        output.write(formatGridRow(gradebook, index, pairLinks[index], assetDirectory).toUtf8());
    output.write(("</tbody></table>\n" +
                  formatTextElement("p class='note'", Tr::tr("Renderer: %1").arg(gradebook.renderer)) +
                  "<aside hidden>" + formatTextElement("button", Tr::tr("Close")) +
                  "<div></div></aside>\n<script>" + script + "</script></body></html>\n")
                     .toUtf8());
}

} // namespace lampwork
