#pragma once

#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// An upper bound on the iterations of one execution of `loop`. Returns nullopt unless it is a `for` loop that
/// steps a local counter by a constant toward a constant limit, and nothing else writes the counter.
std::optional<double> computeIterationBound(const Node& loop);

/// An upper bound on the loop iterations of one invocation, counted as llvmpipe does: one more per execution of a
/// loop, one per `switch`, and both arms of every branch, since invocations share a count. Infinite if a loop that
/// `main` can reach has no bound.
double computeMaxIterationCount(const TranslationUnit& unit);

} // namespace lampwork::glsl
