#pragma once

#include "core/grading/evaluation/Evaluation.h"

namespace lampwork {

/// A faulty variant of a solution that would get all the points of its task.
struct SurvivingMutation {
    QString taskName;
    Location location; ///< In the teacher's own file.
    QString description;

    Diagnostic createDiagnostic(Severity severity) const;
};

struct MutationReport {
    int mutationCount = 0; ///< The variants that were graded.
    std::vector<SurvivingMutation> survivors;
};

/// Grades every variant of generateMutations() for each task of `reference` that is not graded manually. A variant
/// that passes is a survivor unless it computes the values of an accepted solution whatever the uniforms are.
Result<MutationReport> testMutations(Engine& engine, const GradingReference& reference,
                                     const EvaluationOptions& options);

} // namespace lampwork
