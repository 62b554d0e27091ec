#pragma once

#include "core/grading/evaluation/Candidate.h"
#include "core/grading/similarity/SimilaritySearch.h"

namespace lampwork {

/// The code that the student wrote for `expectation`: its regions or, for a preset without tasks, every shader.
/// Long code is truncated.
QByteArray extractSubmittedCode(const GradingReference& reference, const TaskExpectation& expectation,
                                const Submission& submission);

/// The starter code of the task's regions.
QByteArray extractStarterCode(const GradingReference& reference, const ExerciseTask& task);

/// The features of the teacher's code for `task`, and an empty answer for each of `submissionCount` submissions.
TaskAnswers createTaskAnswers(const GradingReference& reference, const ExerciseTask& task, size_t submissionCount);

} // namespace lampwork
