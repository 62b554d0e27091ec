#include "core/grading/report/html/HtmlElements.h"

#include "core/base/Translate.h"

#include <QCryptographicHash>
#include <QUrl>

namespace lampwork {

QString readPageResource(const char* name)
{
    return QString::fromUtf8(
        FileReader().read(QString(":/resources/") + name, limits::maxSourceBytes).value_or(QByteArray()));
}

QString formatTextElement(const QString& tag, const QString& text)
{
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag.section(' ', 0, 0) + '>';
}

QString formatPageHeader(const QString& title, const QString& script)
{
    static const QString style = readPageResource("report.css");
    const QString scriptHash = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
    return "<!doctype html>\n<html><head><meta charset='utf-8'>\n"
           "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
           "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; img-src 'self' file: data:; "
           "style-src 'unsafe-inline'; script-src 'sha256-" +
           scriptHash + "'\">\n" + formatTextElement("title", title) + "\n<style>" + style +
           "</style></head><body>\n" + formatTextElement("h1", title) + '\n';
}

QString formatStatusBadge(GradeStatus status)
{
    return formatTextElement("span class='badge " + getStatusKey(status) + '\'', getStatusTitle(status));
}

QString formatRelativeUrl(QLatin1StringView directory, const QString& name)
{
    return directory + '/' + QString::fromLatin1(QUrl::toPercentEncoding(name));
}

QString formatFigures(const ViewImageNames& names, const std::function<QString(const QString&)>& getImageUrl)
{
    const QString expectedCaption =
        (names.viewIndex < visibleViewCount ? Tr::tr("Expected, view %1") : Tr::tr("Expected, hidden view %1"))
            .arg(names.viewIndex + 1);
    QString html;
    for (const auto& [name, caption] : {std::pair{names.expected, expectedCaption},
                                        {names.actual, Tr::tr("Submitted")},
                                        {names.difference, Tr::tr("Difference")}})
        if (!name.isEmpty())
            html += QString("<figure><img loading='lazy' width='%1' height='%2' alt=\"")
                        .arg(testViewSize.x)
                        .arg(testViewSize.y) +
                    caption.toHtmlEscaped() + "\" src='" + getImageUrl(name) + "'>" +
                    formatTextElement("figcaption", caption) + "</figure>";
    return html.isEmpty() ? html : "<div class='figures'>" + html + "</div>";
}

QString formatTaskPoints(const ExerciseTask& task, const FinalGrade::TaskScore& taskScore)
{
    return taskScore.points ? Tr::tr("%1 of %2").arg(formatPoints(taskScore.points), formatPoints(task.points))
                            : QString();
}

QString formatNotes(const Gradebook& gradebook, const SubmissionGrade& grade)
{
    QString html;
    if (const QString comment = gradebook.getManualGrade(grade).comment; !comment.isEmpty())
        html += formatTextElement("p class='comment'", comment);
    for (const QString& note : grade.notes)
        html += formatTextElement("p class='note'", note);
    return html;
}

QString formatLateBadge(const SubmissionGrade& grade)
{
    return grade.isLate() ? ' ' + formatTextElement("span class='badge late'", Tr::tr("late")) : QString();
}

} // namespace lampwork
