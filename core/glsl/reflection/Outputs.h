#pragma once

#include "core/glsl/Program.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// Adds the storage blocks of `unit` to `program`, and the access of `unit` to the blocks and images there.
void reflectMemoryAccess(const TranslationUnit& unit, Stage stage, Program& program);
std::vector<FragmentOutput> reflectFragmentOutputs(const TranslationUnit& fragment);

} // namespace lampwork::glsl
