#pragma once

// `marks.json` in a report directory. Grading reads it and never writes it.

#include "core/grading/report/Gradebook.h"

namespace lampwork {

/// Sets `gradebook.manualGrades` from the file, if it exists. Each entry that does not apply to the submissions and
/// tasks of `gradebook` adds to `gradebook.manualGradeWarnings`. Fails if the file violates the documented schema.
Result<void> loadManualGrades(Gradebook& gradebook);

/// Fails if any points of `manualGrade` are outside their task's range.
Result<void> checkManualGrade(const Gradebook& gradebook, const ManualGrade& manualGrade);

/// Writes the differences between `manualGrade` and the one that `gradebook` has for `grade`, and reloads.
/// The rest of the file is kept, including unknown keys and changes that another program has made meanwhile.
Result<void> storeManualGrade(Gradebook& gradebook, const SubmissionGrade& grade, const ManualGrade& manualGrade);

} // namespace lampwork
