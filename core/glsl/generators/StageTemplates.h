#pragma once

#include "core/glsl/Program.h"

namespace lampwork::glsl {

/// The image that the template of a compute stage writes.
inline constexpr auto computeTemplateImageName = "computed";

/// Generates editable text for a `stage` that the user has not written, which works in `program`. A vertex stage
/// transforms the mesh and writes the next stage's inputs, a fragment stage outputs gray, and the others pass
/// through.
QByteArray generateStageTemplate(const Program& program, Stage stage);

/// Generates a commented tessellation or geometry `stage` that forwards every output of the previous stage in
/// `program`, and so leaves the image unchanged.
QByteArray generatePassThroughStage(const Program& program, Stage stage);

} // namespace lampwork::glsl
