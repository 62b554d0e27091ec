#pragma once

// The HTML pages of the report. They need no network access, and all text from a submission is escaped.

#include "core/grading/report/Gradebook.h"

namespace lampwork {

/// Writes index.html, the spreadsheets and a page for each of `studentGrades` to `outputDirectory`. Images and
/// listings are read from the report in `assetDirectory`. A student's page embeds its own images, and has nothing
/// of other submissions, hidden views or solutions.
Result<void> writeReportPages(const Gradebook& gradebook, std::span<const SubmissionGrade> studentGrades,
                              const QString& assetDirectory, const QString& outputDirectory);

/// For example, "Identical: diffuse, shine" or "85% similar".
QString describeSimilarWork(const Gradebook& gradebook, const SimilarWork& work);

/// As `⚠ file:line: text`, without the directory of the file.
QString formatWarning(const Diagnostic& warning);

} // namespace lampwork
