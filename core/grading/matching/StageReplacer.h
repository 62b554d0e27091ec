#pragma once

#include "core/grading/evaluation/Candidate.h"

namespace lampwork {

/// For a reference without tasks: the reference with the stages of `submission` in place of its own.
Result<Candidate> replaceStages(const GradingReference& reference, const Submission& submission);

/// The submitted files that could be `stage` of the main draw call, unless one of `matches` already is.
std::vector<const ShaderFile*> findUnmatchedStageFiles(const GradingReference& reference,
                                                       const Submission& submission,
                                                       std::span<const ShaderFile* const> matches, Stage stage);

} // namespace lampwork
