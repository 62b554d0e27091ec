#pragma once

#include "core/glsl/lexer/Token.h"

namespace lampwork::glsl::ide {

/// Follows the statements and braces of code that is not preprocessed, to give each line its indentation level.
class Nesting {
public:
    /// Whether `token`, the next one, continues a statement instead of starting a statement or a block's line.
    bool continuesStatement(const Token& token) const;
    /// The level of a line that starts with `token`. For a continuation, that of its statement.
    int computeLevel(const Token& token) const;
    /// `lineLevel` is the level of the line that contains `token`.
    void consumeToken(const Token& token, int lineLevel);

    bool isAtStatementStart() const { return !m_isInStatement; }
    /// Whether a `:` would end a `case` or `default` label.
    bool isInLabel() const { return m_isInStatement && isLabel(m_firstWord) && m_bracketDepth == 0; }

private:
    /// An `if`, `else`, loop or `switch` whose body has not ended.
    struct Header {
        std::string_view keyword;
        int level = 0;
    };

    struct Block {
        int level = -1; ///< Of its braces.
        bool hasLabel = false;
        std::vector<Header> headers;
    };

    static bool isLabel(std::string_view word) { return word == "case" || word == "default"; }
    bool opensBlock(const Token& token) const;
    /// The header that `token` continues after its body, as `else` continues an `if`.
    const Header* findContinuedHeader(const Token& token) const;
    void startStatement(const Token& token, int lineLevel);
    void endStatement();
    void consumeBrace(const Token& token);

    std::vector<Block> m_blocks{{}};
    std::string_view m_firstWord; ///< Of the current statement.
    std::string_view m_previous;
    int m_statementLevel = 0;
    int m_bracketDepth = 0;
    int m_initializerDepth = 0; ///< The braces among the brackets.
    bool m_isInStatement = false;
    bool m_hasBodyEnded = false; ///< The headers of the innermost block remain only for findContinuedHeader().
};

} // namespace lampwork::glsl::ide
