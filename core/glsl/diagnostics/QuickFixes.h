#pragma once

// Builds the edits of the user's text that carry out a suggestion. A function that takes tokens returns nothing if
// they are not written out there, as when a transform or a macro produced them.

#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// Returns an edit that covers the text of `range` and changes nothing.
std::optional<SourceEdit> findWrittenText(const StageTokens& tokens, TokenRange range);

QuickFixes createReplaceFix(const StageTokens& tokens, size_t tokenIndex, const QString& replacement);
/// Inserts `text` directly after the token at `tokenIndex`.
QuickFixes createInsertFix(const StageTokens& tokens, size_t tokenIndex, std::string_view text);
/// Replaces `expression` with `format`, in which `%1`, `%2` and so on are the texts of `operands`.
QuickFixes createRewriteFix(const StageTokens& tokens, const Node& expression, const QString& format,
                            const std::vector<const Node*>& operands);
/// Replaces the name in the declaration of `symbol` and in each of its uses.
QuickFixes createRenameFix(const TranslationUnit& unit, const Symbol& symbol, const QString& newName);
/// Declares the function `definition` before the global declaration that contains `use`.
QuickFixes createPrototypeFix(const TranslationUnit& unit, const Node& definition, const Node& use);
/// Changes the number of a desktop `#version` directive.
QuickFixes createVersionFix(const StageTokens& tokens, int version);

} // namespace lampwork::glsl
