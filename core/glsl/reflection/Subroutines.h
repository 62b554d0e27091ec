#pragma once

#include "core/glsl/Program.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// Appends the subroutine uniforms of `unit` that have a compatible function to those of `program`.
void reflectSubroutineUniforms(const TranslationUnit& unit, Stage stage, Program& program);

} // namespace lampwork::glsl
