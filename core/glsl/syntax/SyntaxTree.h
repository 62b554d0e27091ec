#pragma once

#include "core/glsl/syntax/Node.h"

namespace lampwork::glsl {

enum class SyntaxErrorKind {
    MissingToken, ///< SyntaxError::expected is missing.
    MissingName,
    MissingExpression,
    UnclosedBracket, ///< The bracket at SyntaxError::openingToken is not closed.
    UnexpectedToken,
    KeywordAsName,
    NestingTooDeep, ///< The parser skips the rest of the input.
};

struct SyntaxError {
    SyntaxErrorKind kind = SyntaxErrorKind::UnexpectedToken;
    size_t token = 0; ///< The token at which the parser stopped; the token count at the end of the input.
    std::string_view expected;
    size_t openingToken = 0;
};

struct SyntaxTree {
    std::vector<Node> nodes;         ///< In post-order, so the root is last.
    std::vector<SyntaxError> errors; ///< In token order; at most the first 100.

    auto& root(this auto& self) { return self.nodes.back(); }
};

/// Parses a whole stage. Any input gives a tree: an incomplete statement or declaration loses only itself.
/// A word that became a keyword after `keywordVersion` is an identifier once `tokens` declares it as one.
SyntaxTree parseTranslationUnit(TokenSpan tokens, int keywordVersion);
/// Parses `tokens` as one expression, which is then the root.
SyntaxTree parseExpression(TokenSpan tokens);

/// Returns the deepest node under `root` whose range contains the token at `tokenIndex`, or `root`.
const Node& findInnermostNode(const Node& root, size_t tokenIndex);

} // namespace lampwork::glsl
