#pragma once

#include "core/grading/report/Gradebook.h"

namespace lampwork {

/// Gradebook::platformGradebook with the points filled in. Each list has names of students or submissions.
struct GradebookExport {
    QByteArray csv;
    int filledCount = 0;
    // The cells of these stay as they were.
    QStringList withoutSubmission;
    QStringList withoutRow;
    QStringList needingReview;
    QStringList locked;    ///< See PlatformGradebook::Row::isLocked.
    QStringList ambiguous; ///< Several submissions match the row.
    // The cells of these are filled in.
    QStringList replaced; ///< The cell had another number.
    QStringList outdated; ///< See ManualGrade::isOutdatedBy().
};

/// A student's points are the score times the column's maximum. `gradebook.platformGradebook` must be set.
GradebookExport exportGradebook(const Gradebook& gradebook);

/// Sets the students' full names and lateness from `gradebook.platformGradebook`, if it is set.
void applyPlatformDetails(Gradebook& gradebook);

/// The warnings about the inputs, `marks.json` and the platform's gradebook.
Diagnostics collectWarnings(const Gradebook& gradebook);

} // namespace lampwork
