#pragma once

// Checks that a handout ships no solution outside the correctly marked regions, which get starter code.

#include "core/grading/bundle/PackContents.h"
#include "core/grading/evaluation/Submission.h"

namespace lampwork {

/// Fails at the first line of `files` that is a misplaced region marker, or that resembles a marker and is not one.
Result<void> checkShaderMarkers(std::span<const ShaderFile> files);

/// Inspects the text that a handout ships. `teacherFiles` are the shaders before their solutions were stripped.
/// Fails at a marker that stripping did not handle. Otherwise returns one warning for each solution that an item
/// repeats: more than half of its code, ignoring white space and the lines that the starter code has too.
Result<Diagnostics> auditHandout(std::span<const PackItem> items, std::span<const ShaderFile> teacherFiles);

} // namespace lampwork
