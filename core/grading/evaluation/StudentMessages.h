#pragma once

#include "core/grading/evaluation/Evaluation.h"

namespace lampwork {

/// The diagnostic that a student may see instead of `error`, which came from a candidate that contains hidden code
/// and so may quote its identifiers, types or signatures. The submission is rendered again without hidden code, and
/// the corresponding error of that is returned. If there is none, the result only says where the error is.
Diagnostic computeStudentError(Engine& engine, const GradingReference& reference,
                               const TaskExpectation& expectation, const Submission& submission,
                               const Diagnostic& error, const EvaluationOptions& options);

} // namespace lampwork
