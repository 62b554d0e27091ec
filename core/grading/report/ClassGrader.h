#pragma once

#include "core/grading/report/Gradebook.h"

namespace lampwork {

struct GradingRequest {
    Project reference;
    QStringList submissions;
    QString outputDirectory;
    EvaluationOptions options;
    /// Called from any grading thread; calls never overlap.
    std::function<void(int gradedCount, int totalCount)> onProgress = [](int, int) {};
    QString baseDirectory; ///< For relative paths in `submissions`. Empty means the working directory.
    QString gradebookPath; ///< A course platform's CSV, to be filled in as `gradebook.csv`. Optional.
    QString gradebookColumn;
    QDateTime dueTime; ///< If valid, an attempt with a later Student::submissionTime is late.
    bool requiresSingleSubmission = false;
};

/// Grades every submission, on all cores, and writes the report to `request.outputDirectory`. An error in a
/// submission becomes its grade; a returned error concerns the reference or the directory. An error or cancellation
/// leaves an older report intact. Never replaces or deletes an input, or a file that an earlier run did not write.
Result<Gradebook> gradeClass(const GradingRequest& request);

/// Stores `manualGrades`, which are by submission index, and updates the report. `gradebook` gets each grade only
/// after it is written to disk.
Result<void> setManualGrades(Gradebook& gradebook, const std::map<size_t, ManualGrade>& manualGrades);

} // namespace lampwork
