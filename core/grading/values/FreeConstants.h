#pragma once

// `@free`: fits the constants of a solution to what a submission renders.

#include "core/grading/evaluation/Candidate.h"

namespace lampwork {

/// The uniforms of `plan` that have `@free`. Fails unless each is a plain `float`.
Result<std::vector<FreeConstant>> findFreeConstants(const FramePlan& plan);

/// The value of each uniform that `text` initializes with a number.
std::map<QString, double> collectUniformInitializers(const QByteArray& text);

/// If the author of `candidate` set a free constant outside its range and `plan` uses it, says so.
QString describeOutOfRangeConstant(const TaskExpectation& expectation, const Candidate& candidate,
                                   const FramePlan& plan);

struct FittedSolution {
    RenderedViews views;
    QString description; ///< The values, as in `shininess = 64`.
};

/// Renders the solution `acceptedName` with the values of its free constants, each within its range, that come
/// closest to `actual`, the views of `candidate`. Only the task's own regions get those values.
Result<FittedSolution> fitFreeConstants(Engine& engine, const GradingReference& reference,
                                        const TaskExpectation& expectation,
                                        const std::optional<QString>& acceptedName, const Candidate& candidate,
                                        const RenderedViews& actual, const WaitOptions& waitOptions);

} // namespace lampwork
