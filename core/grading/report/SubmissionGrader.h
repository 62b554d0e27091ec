#pragma once

#include "core/grading/lms/StagedSubmission.h"
#include "core/grading/report/ClassAnalyzer.h"
#include "core/grading/report/ReportAssetWriter.h"

namespace lampwork {

/// As the other overload, with the names of the files of `reference`.
Result<StagedSubmission> stageSubmission(const SubmissionSource& source, const GradingReference& reference,
                                         const std::stop_token& stopToken);

/// Fills in the results of a Gradebook, and writes their images and listings to a draft of its report.
class SubmissionGrader {
public:
    SubmissionGrader(Gradebook& gradebook, EvaluationOptions options, const QString& draftDirectory);

    /// Can be called concurrently for different submissions.
    void gradeSubmission(Engine& engine, size_t submissionIndex);
    /// Adds the results that concern the whole class. Fails if a file could not be written.
    Result<void> finishGradebook();

private:
    TaskGrade createTaskGrade(const EvaluationResult& evaluation, const QString& submissionPath);

    Gradebook& m_gradebook;
    EvaluationOptions m_options;
    ReportAssetWriter m_assetWriter;
    ClassAnalyzer m_analyzer;
};

} // namespace lampwork
