#pragma once

#include "core/glsl/ide/SourceAnalysis.h"

namespace lampwork::glsl::ide {

/// Whether GLSL requires a constant wherever the edited file's number at `sourceToken` ends up, in at least one
/// position. A number in a macro's body or arguments can end up in several.
bool isRequiredConstant(const SourceAnalysis& analysis, int sourceToken);

/// Whether the global constant or macro whose name is declared at `nameToken`, and whose value has a number at
/// `numberToken`, is used where GLSL requires a constant. This includes uses in conditions and in inactive arms.
/// `analysis` is of `input`, with all blocks.
bool isUsedAsConstant(const EditedSource& input, const SourceAnalysis& analysis, int nameToken, int numberToken);

} // namespace lampwork::glsl::ide
