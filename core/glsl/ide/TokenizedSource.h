#pragma once

#include "core/glsl/preprocessor/StageTokens.h"

#include <optional>

namespace lampwork::glsl::ide {

/// The tokens of one text as written, with matched brackets and without comments. The text can be invalid.
class TokenizedSource {
public:
    explicit TokenizedSource(const QByteArray& text) : TokenizedSource(text, tokenizeText(text)) {}
    /// `tokens` point into `text`.
    TokenizedSource(QByteArray text, std::vector<Token> tokens);

    const QByteArray& text() const { return m_text; }
    int size() const { return int(m_tokens.size()); }
    /// Returns an empty token if `index` is out of range.
    const Token& operator[](int index) const;
    bool isWord(int index) const { return (*this)[index].kind == TokenKind::Word; }
    qsizetype getStart(int index) const;
    qsizetype getEnd(int index) const { return getStart(index) + qsizetype((*this)[index].text.size()); }

    /// The last token that starts before `offset`, or -1.
    int findTokenBefore(qsizetype offset) const;
    /// The word or number that contains or touches `offset`.
    std::optional<int> findWordOrNumber(qsizetype offset) const;
    std::optional<int> findMatchingBracket(int index) const;
    /// The innermost `(` or `[` of this statement that is still open after the token at `index`.
    std::optional<int> findOpenBracket(int index) const;
    /// The number of commas after `bracket`, up to and including `index`, that are not in nested brackets.
    int countCommas(int bracket, int index) const;
    /// The `#` of the directive that contains the token at `index`.
    std::optional<int> findDirective(int index) const;
    /// Whether the token is `;` or a brace.
    bool endsStatement(int index) const { return isOneOf((*this)[index].text, {";", "{", "}"}); }
    /// The last token of the logical line.
    int findLastTokenOfLine(int index) const;

    bool isInComment(qsizetype offset) const;
    /// The text of the comment on `line`, or else of the comments directly above it.
    QByteArray getDocumentation(int line) const;

private:
    QByteArray m_text;
    std::vector<Token> m_tokens;
    std::vector<Token> m_comments;
    std::vector<int> m_partners;
};

/// The offset of the first character, and of the line break, of the line that contains `offset`.
qsizetype findLineStart(const QByteArray& text, qsizetype offset);
qsizetype findLineEnd(const QByteArray& text, qsizetype offset);

} // namespace lampwork::glsl::ide
