#pragma once

#include "core/grading/evaluation/Evaluation.h"

namespace lampwork {

/// Compares the images, wireframes and primitive counts of `actual` with those of `solution`, if the task is graded
/// by them. Otherwise the result is a pass that only holds the images.
EvaluationResult compareViewImages(const GradingReference& reference, const TaskExpectation& expectation,
                                   const RenderedViews& solution, const RenderedViews& actual, Tolerance tolerance);

/// Adds the recorded values, checks and tests to `evaluation`, the result of compareViewImages().
void compareViewValues(const GradingReference& reference, const TaskExpectation& expectation,
                       const RenderedViews& solution, const RenderedViews& actual, Tolerance tolerance,
                       EvaluationResult& evaluation);

/// Sets the status, share and message of `evaluation` from its assertions, as GradingMode::Checks requires.
void scoreAssertions(EvaluationResult& evaluation);

/// The state of `check` over all of `views`.
CheckState getCheckState(const TaskExpectation& expectation, const RegionCheck& check, const RenderedViews& views);

} // namespace lampwork
