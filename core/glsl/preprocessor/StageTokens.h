#pragma once

#include "core/base/Diagnostic.h"
#include "core/base/Stage.h"
#include "core/glsl/lexer/Token.h"

#include <map>

namespace lampwork::glsl {

/// A token's position in the user's text. A token from a macro's body has the position of the macro's use.
struct TokenOrigin {
    int file = -1;  ///< An index into StageTokens::files; -1 for a generated token.
    int line = 0;   ///< From 1.
    int offset = 0; ///< In bytes, from the start of the file.

    bool isGenerated() const { return file < 0; }
};

/// A token after preprocessing: a Word, a Number or a Symbol.
struct CodeToken {
    std::string_view text; ///< Kept alive by the StageTokens that it belongs to, and by every copy of that.
    TokenOrigin origin;
    TokenKind kind = TokenKind::Word;
    bool isFromMacro = false;

    bool isWord() const { return kind == TokenKind::Word; }
    bool operator==(std::string_view spelling) const { return text == spelling; }
};

using TokenSpan = std::span<const CodeToken>;

/// The tokens from `begin` up to but not including `end`.
struct TokenRange {
    size_t begin = 0;
    size_t end = 0;

    bool empty() const { return begin >= end; }
    bool contains(size_t index) const { return index >= begin && index < end; }
    TokenSpan sliceTokens(TokenSpan tokens) const
    {
        return empty() ? TokenSpan() : tokens.subspan(begin, end - begin);
    }
};

/// A set of GLSL's six shader stages. By default it has all of them.
class StageSet {
public:
    StageSet() = default;
    explicit StageSet(Stage stage) : m_bits(1 << int(stage)) {}

    /// `letters` are from "VCEGFK": vertex, tessellation control and evaluation, geometry, fragment and compute.
    static StageSet fromLetters(std::string_view letters);

    bool intersects(StageSet other) const { return (m_bits & other.m_bits) != 0; }
    bool operator==(const StageSet&) const = default;

private:
    int m_bits = 0x3F;
};

struct SourceFile {
    QString name;
    QByteArray text;
};

/// One stage with its includes and macros expanded. In a Program it is core-profile GLSL, whatever was written.
/// Names that a transform adds or changes begin with "lw_".
struct StageTokens {
    StageSet stages;           ///< Determines the built-in names. One stage, unless the stage is not known.
    int version = 0;           ///< Of the compiled copy.
    int declaredVersion = 0;   ///< From the user's #version; 0 without one.
    bool hasMainImage = false; ///< It is a fragment shader in Shadertoy's form.
    /// The #version line, then the #extension and #pragma lines, each as one token.
    std::vector<CodeToken> directives;
    std::vector<CodeToken> code;
    std::vector<SourceFile> files;
    QString name; ///< Of the stage's own text; empty for a generated stage.
    std::map<std::string_view, std::string_view> userNames; ///< The user's name for each changed name.
    std::vector<QByteArray> storedTexts;

    bool isEs() const;
    /// Whether the text may be written for WebGL, which initializes every variable to zero.
    bool isWebDialect() const { return isEs() || hasHostNames(); }
    /// Whether the names that Shadertoy and three.js declare can be used without a declaration.
    bool hasHostNames() const { return declaredVersion == 0 || hasMainImage; }
    /// A word that became a keyword after this version can be an identifier.
    int getKeywordVersion() const { return declaredVersion < 330 ? 110 : declaredVersion; }
    /// The latest version whose implicit conversions both the declared and the compiled version have.
    int getConversionVersion() const;

    /// Keeps `text` alive for tokens to point into.
    std::string_view storeText(QByteArray text);
    /// Tokenizes `text`, which is GLSL without directives, and gives each token this `origin`.
    std::vector<CodeToken> createTokens(QByteArray text, TokenOrigin origin = {});
    /// Adds `#extension NAME : enable`, unless a directive already names the extension.
    void enableExtension(std::string_view extension);
    /// For a generated token, returns the stage's name and line 0.
    Location locate(const CodeToken& token) const;
    /// Records that `original` is `compiledName` in the compiled copy. Returns the stored `compiledName`.
    std::string_view addAlias(std::string_view original, QByteArray compiledName);
    /// The user's spelling of a name in the compiled copy.
    QString getUserName(std::string_view compiledName) const;
};

inline QString toString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline QByteArray toBytes(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

inline bool isOneOf(std::string_view text, std::initializer_list<std::string_view> spellings)
{
    return std::find(spellings.begin(), spellings.end(), text) != spellings.end();
}

/// Returns an empty text if `index` is out of range.
inline std::string_view getTokenText(TokenSpan tokens, size_t index)
{
    return index < tokens.size() ? tokens[index].text : std::string_view();
}

/// 1 for an opening bracket of any shape, -1 for a closing one, and otherwise 0.
inline int getNestingDelta(const CodeToken& token)
{
    switch (token.text.front()) {
    case '(':
    case '[':
    case '{': return 1;
    case ')':
    case ']':
    case '}': return -1;
    default: return 0;
    }
}

/// Joins `tokens` into one line of readable GLSL.
QByteArray formatTokens(TokenSpan tokens);

} // namespace lampwork::glsl
