#pragma once

#include "core/glsl/diagnostics/FixSuggestions.h"

namespace lampwork::glsl {

/// Describes the cause of `error` and how to fix it. The text is empty if that adds nothing to a driver's message.
FixSuggestion describeSemanticError(const SemanticError& error, const TranslationUnit& unit);

QString describeReservedWord(std::string_view word);

} // namespace lampwork::glsl
