#pragma once

// Resolves names and types in code that can be incomplete. Each function uses the front end's result if it has one.

#include "core/glsl/ide/SourceAnalysis.h"
#include "core/glsl/semantic/BuiltIns.h"

namespace lampwork::glsl::ide {

/// What a word refers to. At most one of `macro` and `symbol` is set.
struct Reference {
    const MacroDefinition* macro = nullptr;
    const Symbol* symbol = nullptr; ///< For a function, any one of its overloads.
    const Node* node = nullptr;     ///< Null if the word is not in the tree, as in a directive.
};

Reference resolveWord(const SourceAnalysis& analysis, int sourceToken);
/// Returns the macro whose #define contains `sourceToken`, or null.
const MacroDefinition* findEnclosingMacro(const SourceAnalysis& analysis, int sourceToken);

/// The type of `expression`. If an operand is undeclared, as is common in an included file, returns the most
/// probable type, and Unknown only if there is none.
const Type& estimateType(const Node& expression);

} // namespace lampwork::glsl::ide
