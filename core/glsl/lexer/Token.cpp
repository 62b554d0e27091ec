#include "core/glsl/lexer/Token.h"

#include "core/platform/LargePages.h"

#include <QString>

#include <algorithm>

namespace lampwork::glsl {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || isDigit(c);
}

size_t measureNumber(std::string_view rest)
{
    const bool isHexadecimal = rest.starts_with("0x") || rest.starts_with("0X");
    size_t length = 1;
    for (; length < rest.size(); ++length) {
        const char c = rest[length];
        const bool isExponentSign = !isHexadecimal && (c == '+' || c == '-') && (rest[length - 1] | 0x20) == 'e';
        if (!isWordCharacter(c) && c != '.' && !isExponentSign)
            break;
    }
    return length;
}

size_t measureSymbol(std::string_view rest)
{
    using namespace std::string_view_literals;
    const char first = rest[0];
    const char second = rest.size() > 1 ? rest[1] : '\0';
    if (second == first && "<>"sv.find(first) != std::string_view::npos)
        return rest.size() > 2 && rest[2] == '=' ? 3 : 2;
    if (second == first && "+-&|^#"sv.find(first) != std::string_view::npos)
        return 2;
    if (second == '=' && "+-*/%&|^<>=!"sv.find(first) != std::string_view::npos)
        return 2;
    return "(){}[];,.+-*/%&|^<>=!~?:#"sv.find(first) != std::string_view::npos ? 1 : 0;
}

size_t measureCharacter(std::string_view rest)
{
    size_t length = 1;
    while (length < rest.size() && (rest[length] & 0xC0) == 0x80)
        ++length;
    return length;
}

bool isUnicodeSpace(std::string_view character)
{
    if (character == "\xEF\xBB\xBF") // fromUtf8 would drop a byte-order mark
        return true;
    const QChar decoded = QString::fromUtf8(character.data(), qsizetype(character.size())).front();
    return decoded.isSpace() || decoded.category() == QChar::Other_Format;
}

std::pair<TokenKind, size_t> scanToken(std::string_view rest)
{
    if (isDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigit(rest[1])))
        return {TokenKind::Number, measureNumber(rest)};
    if (isWordCharacter(rest[0]))
        return {TokenKind::Word, std::ranges::find_if_not(rest, isWordCharacter) - rest.begin()};
    if (rest.starts_with("//"))
        return {TokenKind::Comment, std::min(rest.find('\n'), rest.size())};
    if (rest.starts_with("/*"))
        return {TokenKind::Comment, std::min(rest.find("*/", 2), rest.size() - 2) + 2};
    if (const size_t length = measureSymbol(rest))
        return {TokenKind::Symbol, length};
    if (rest[0] == '"')
        if (const size_t end = rest.find_first_of("\"\n", 1); end != std::string_view::npos && rest[end] == '"')
            return {TokenKind::Quoted, end + 1};
    return {TokenKind::Stray, measureCharacter(rest)};
}

/// Returns the length of the token at the start of `rest`, whose first `length` bytes precede a line continuation.
size_t measureContinuedToken(std::string_view rest, size_t length, TokenKind& kind)
{
    constexpr size_t maxLength = 2048;
    const std::string_view sourceText = rest.substr(0, maxLength);
    const QByteArray joined = removeContinuations(sourceText);
    const auto [joinedKind, joinedLength] = scanToken({joined.constData(), size_t(joined.size())});
    if (joinedLength <= length || joinedKind > TokenKind::Symbol)
        return length;
    kind = joinedKind;
    size_t end = 0;
    for (size_t count = 0; count < joinedLength; ++count, ++end)
        while (sourceText.substr(end).starts_with("\\\n"))
            end += 2;
    return end;
}

/// Returns the length of the `//` comment at the start of `rest`, with the lines that continue it.
size_t measureContinuedComment(std::string_view rest, size_t length)
{
    while (length < rest.size() && rest[length - 1] == '\\')
        length = std::min(rest.find('\n', length + 1), rest.size());
    return length;
}

} // namespace

QByteArray removeContinuations(std::string_view text)
{
    return QByteArray(text.data(), qsizetype(text.size())).replace("\\\n", "");
}

std::vector<Token> tokenizeText(const QByteArray& text, CommentContinuation continuation)
{
    std::vector<Token> tokens;
    reserveInLargePages(tokens, text.size() / 4);
    std::string_view rest(text.constData(), text.size());
    int line = 1;
    bool startsLine = true;
    while (!rest.empty()) {
        size_t length = 1;
        if (rest[0] == '\n') {
            ++line;
            startsLine = true;
        } else if (rest.starts_with("\\\n")) {
            ++line;
            length = 2;
        } else if (rest[0] != ' ' && (rest[0] < '\t' || rest[0] > '\r')) {
            Token token{{}, line, {}, startsLine};
            std::tie(token.kind, length) = scanToken(rest);
            const size_t firstLineLength = length;
            if (token.kind <= TokenKind::Symbol && rest.substr(length).starts_with("\\\n"))
                length = measureContinuedToken(rest, length, token.kind);
            else if (continuation == CommentContinuation::On && rest.starts_with("//"))
                length = measureContinuedComment(rest, length);
            token.isContinued = length > firstLineLength;
            token.text = rest.substr(0, length);
            if (token.kind != TokenKind::Stray || !isUnicodeSpace(token.text)) {
                tokens.push_back(token);
                if (token.kind == TokenKind::Comment || token.isContinued)
                    line += int(std::ranges::count(token.text, '\n'));
                startsLine = startsLine && token.kind == TokenKind::Comment;
            }
        }
        rest.remove_prefix(length);
    }
    return tokens;
}

} // namespace lampwork::glsl
