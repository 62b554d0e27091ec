#pragma once

#include <QByteArray>

#include <string_view>
#include <vector>

namespace lampwork::glsl {

enum class TokenKind : quint8 {
    Word, ///< An identifier or a keyword.
    Number,
    Symbol, ///< An operator or punctuation, "#" and "##" included.
    Quoted, ///< Text in double quotes, as after #include.
    Comment,
    Stray, ///< One character that GLSL does not allow.
};

struct Token {
    std::string_view text; ///< Points into the scanned text.
    int line = 0;          ///< From 1.
    TokenKind kind = TokenKind::Word;
    bool startsLine = false;  ///< Only spaces and comments precede it on its logical line.
    bool isContinued = false; ///< `text` contains a backslash and a line break; see removeContinuations().

    bool operator==(std::string_view spelling) const { return text == spelling; }
};

/// Whether a backslash at the end of a `//` comment continues the comment. It always continues code.
enum class CommentContinuation { Off, On };

/// Splits any text into tokens. Unicode spaces count as spaces. `text` must outlive the tokens.
std::vector<Token> tokenizeText(const QByteArray& text,
                                CommentContinuation continuation = CommentContinuation::Off);

QByteArray removeContinuations(std::string_view text);

inline qsizetype getOffset(const Token& token, const QByteArray& text)
{
    return token.text.data() - text.constData();
}

} // namespace lampwork::glsl
