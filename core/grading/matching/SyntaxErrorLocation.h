#pragma once

#include "core/grading/evaluation/Candidate.h"

namespace lampwork {

/// A driver reports a syntax error where parsing stops, which may be far past the region that causes it. If `plan`
/// has one, returns it at the student's own line: at an unmatched bracket in a region, or else at the last
/// submitted line before `error` if that is in the reference's code. `error` is located in the text of `candidate`.
std::optional<Diagnostic> relocateSyntaxError(const Diagnostic& error, const FramePlan& plan,
                                              const Candidate& candidate);

/// The suggestion of `error` with the submitted line in place of the line of `candidate` that it names, if any.
/// Returns nothing if that line is not the student's.
QString mapSuggestedLine(const Diagnostic& error, const Candidate& candidate);

} // namespace lampwork
