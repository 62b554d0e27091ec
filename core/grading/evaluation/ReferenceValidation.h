#pragma once

// Rejects a reference with which submissions could not be graded as its author intends.

#include "core/grading/evaluation/GradingReference.h"

namespace lampwork {

/// Checks the markers in `files`, the shaders of `project`, against its `tasks`.
Result<void> checkRegions(const Project& project, std::span<const ShaderFile> files,
                          std::span<const ExerciseTask> tasks);

/// Fails if a check or test does not compile, if a solution fails a check, or if starter code passes its task.
Result<void> checkExpectations(Engine& engine, const GradingReference& reference, const WaitOptions& waitOptions);

} // namespace lampwork
