#pragma once

#include "core/glsl/ide/TokenizedSource.h"

namespace lampwork::glsl::ide {

/// What the position of a word in a directive says about it.
enum class NameRole {
    Code, ///< Not in a directive.
    MacroBody,
    MacroDefinition,
    MacroTest, ///< In a condition or an `#undef`.
    ParameterDeclaration,
    ParameterUse,
};

struct WrittenName {
    int token = 0;
    NameRole role = NameRole::Code;
    int directive = -1; ///< The token of its directive's `#`.
    int armOffset = -1; ///< Of the first token in the innermost `#if` branch that contains it; -1 outside any.
};

struct WrittenNames {
    std::vector<WrittenName> names;
    /// The line of each `#include` in an `#if` branch, with that branch's WrittenName::armOffset.
    std::map<int, int> conditionalIncludes;
};

/// Finds the words of `source` that are `baseName`, with or without a stage's output suffix, in all `#if` branches.
WrittenNames findWrittenNames(const TokenizedSource& source, std::string_view baseName);

} // namespace lampwork::glsl::ide
