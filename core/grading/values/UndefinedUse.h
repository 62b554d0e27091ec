#pragma once

// Undefined behavior that a submission has and the solution avoids.

#include "core/grading/evaluation/CandidateRenderer.h"

namespace lampwork {

/// For each debugger::CheckKind, the largest number of operations of that kind that are undefined in an accepted
/// solution of `expectation`.
Result<UndefinedCounts> countSolutionUndefinedUses(Engine& engine, const GradingReference& reference,
                                                   const TaskExpectation& expectation,
                                                   const WaitOptions& waitOptions);

/// An operation of `candidate` that is undefined in one of `views`, if it has more of that kind than the solution.
/// Nothing is rendered if every operation that could be undefined is computed as in the solution.
Result<std::optional<Diagnostic>> findAvoidableUndefinedUse(Engine& engine, const GradingReference& reference,
                                                            const TaskExpectation& expectation,
                                                            const Candidate& candidate,
                                                            std::span<const PlannedView> views,
                                                            const WaitOptions& waitOptions);

} // namespace lampwork
