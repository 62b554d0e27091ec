#pragma once

// The parts that the report's pages share. Each function returns HTML and escapes its text, unless it says
// otherwise.

#include "core/grading/report/Gradebook.h"

namespace lampwork {

/// The text of a style sheet or script in `resources`.
QString readPageResource(const char* name);
/// `tag` is a name with any attributes, and is not escaped.
QString formatTextElement(const QString& tag, const QString& text);
/// Everything up to the heading. The page's policy allows no script but `script`.
QString formatPageHeader(const QString& title, const QString& script = {});
QString formatRelativeUrl(QLatin1StringView directory, const QString& name);
QString formatStatusBadge(GradeStatus status);
/// Empty unless `grade` is late.
QString formatLateBadge(const SubmissionGrade& grade);
QString formatFigures(const ViewImageNames& names, const std::function<QString(const QString&)>& getImageUrl);
/// Plain text such as "1 of 2".
QString formatTaskPoints(const ExerciseTask& task, const FinalGrade::TaskScore& taskScore);
/// The teacher's comment, and what was submitted but not graded.
QString formatNotes(const Gradebook& gradebook, const SubmissionGrade& grade);

} // namespace lampwork
