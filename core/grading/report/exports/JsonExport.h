#pragma once

#include "core/grading/report/Gradebook.h"

namespace lampwork {

/// The keys of `grade --json`.
QJsonObject formatGradesJson(const Gradebook& gradebook);

/// Gradescope's `results.json` for `grade`, with a test per task. It has only what the student's page has.
QJsonObject formatGradescopeResults(const Gradebook& gradebook, const SubmissionGrade& grade);

} // namespace lampwork
