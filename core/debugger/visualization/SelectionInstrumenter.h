#pragma once

#include "core/debugger/visualization/ValueForwarding.h"
#include "core/debugger/visualization/VisualizationStages.h"

namespace lampwork::debugger {

/// The tokens of the occurrence of `expression` that is nearest to its location. Empty if the code has none.
glsl::TokenRange findSelectedTokens(const glsl::StageTokens& tokens, const VisualizedExpression& expression);

/// Passes each value of `expression`, which is at `selection`, to the GLSL function `lw_visualize`. Returns the
/// statements that must run before and after `main`.
Result<ValueCode> instrumentSelection(const glsl::TranslationUnit& unit, glsl::TokenRange selection,
                                      const VisualizedExpression& expression, glsl::Rewrite& rewrite);

} // namespace lampwork::debugger
