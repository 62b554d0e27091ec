#pragma once

#include "core/glsl/preprocessor/Preprocessor.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// Null for an absent stage.
using StageUnits = PerStage<SharedUnit>;

/// Preprocesses, parses and analyzes one stage as the user wrote it, before any transform.
/// PreprocessOptions::hasMainImage is determined from the text.
Result<SharedUnit> analyzeStage(std::span<const SourceText> sources, const IncludeReader& readInclude,
                                PreprocessOptions options);

} // namespace lampwork::glsl
