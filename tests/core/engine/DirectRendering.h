#pragma once

// Compiles and renders stage texts in the renderer process, with no front end in between.

#include "core/glsl/Program.h"
#include "core/ipc/Response.h"

namespace lampwork::test {

/// Prepares `stages` for the driver. Each file is named "/" and its getStageKey(). Fails the test on an error.
glsl::Program prepareForDriver(const std::map<Stage, QByteArray>& stages);
ProgramText getProgramText(const glsl::Program& program);

/// Fails the test, with the driver's log, unless the program links.
CompileResponse compileDirectly(const CompileRequest& request);

/// Draws one triangle, whose clip-space corners are the attribute `position`, over a square floating-point image
/// of `generatedImageSize`. Returns four numbers per pixel; -1 where the fragment was discarded.
std::vector<float> renderDirectly(const ProgramText& program, const std::vector<UniformData>& uniforms = {});

} // namespace lampwork::test
