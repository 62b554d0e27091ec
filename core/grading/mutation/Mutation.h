#pragma once

// The mistakes that students make, as edits of a solution's syntax tree.

#include "core/grading/values/TaskScope.h"

namespace lampwork {

/// One faulty variant of a solution.
struct Mutation {
    Location location; ///< In the text of the solution's Candidate, like `edit`.
    TextEdit edit;
    QString description; ///< The expression, and what replaces it.
};

/// The variants of the code of `scope` in `solution`, in source order: a dropped normalization, clamp, term,
/// factor, divide or update; swapped operands; a uniform replaced by its value in `plan`, the plan of its first
/// view.
std::vector<Mutation> generateMutations(const Candidate& solution, const TaskScope& scope, const FramePlan& plan);

} // namespace lampwork
