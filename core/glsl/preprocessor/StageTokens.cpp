#include "core/glsl/preprocessor/StageTokens.h"

#include "core/glsl/preprocessor/Version.h"

#include <algorithm>

namespace lampwork::glsl {
namespace {

/// Returns 0 far into a line, so that locating every token of a minified file takes linear time.
int computeColumn(const QByteArray& text, int offset)
{
    constexpr int maxLineLength = 2000;
    int column = 1;
    for (int i = offset - 1; i >= 0 && text[i] != '\n'; --i) {
        if (offset - i > maxLineLength)
            return 0;
        column += (text[i] & 0xC0) != 0x80;
    }
    return column;
}

} // namespace

StageSet StageSet::fromLetters(std::string_view letters)
{
    constexpr std::string_view allLetters = "VCEGFK";
    StageSet set;
    set.m_bits = 0;
    for (size_t i = 0; i < allLetters.size(); ++i)
        set.m_bits |= int(letters.contains(allLetters[i])) << i;
    return set;
}

bool StageTokens::isEs() const
{
    return isEsVersion(declaredVersion);
}

int StageTokens::getConversionVersion() const
{
    return isEs() ? 100 : declaredVersion == 0 ? version : std::min(declaredVersion, version);
}

std::string_view StageTokens::storeText(QByteArray text)
{
    const QByteArray& stored = storedTexts.emplace_back(std::move(text));
    return {stored.constData(), size_t(stored.size())};
}

std::vector<CodeToken> StageTokens::createTokens(QByteArray text, TokenOrigin origin)
{
    storeText(std::move(text));
    std::vector<CodeToken> tokens;
    for (const Token& token : tokenizeText(storedTexts.back()))
        if (token.kind != TokenKind::Comment)
            tokens.push_back({token.text, origin, token.kind});
    return tokens;
}

void StageTokens::enableExtension(std::string_view extension)
{
    if (std::ranges::none_of(directives, [&](const CodeToken& line) { return line.text.contains(extension); }))
        directives.push_back({storeText("#extension " + toBytes(extension) + " : enable")});
}

Location StageTokens::locate(const CodeToken& token) const
{
    if (token.origin.isGenerated())
        return {name};
    const SourceFile& file = files[token.origin.file];
    return {file.name, token.origin.line, computeColumn(file.text, token.origin.offset)};
}

std::string_view StageTokens::addAlias(std::string_view original, QByteArray compiledName)
{
    const std::string_view stored = storeText(std::move(compiledName));
    const auto earlier = userNames.find(original);
    userNames[stored] = earlier == userNames.end() ? original : earlier->second;
    return stored;
}

QString StageTokens::getUserName(std::string_view compiledName) const
{
    const auto found = userNames.find(compiledName);
    return toString(found == userNames.end() ? compiledName : found->second);
}

QByteArray formatTokens(TokenSpan tokens)
{
    QByteArray text;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const bool isAttached = i == 0 || isOneOf(tokens[i].text, {",", ";", ")", "]", "[", "."}) ||
                                isOneOf(tokens[i - 1].text, {"(", "[", "."}) ||
                                (tokens[i] == "(" && tokens[i - 1].isWord());
        if (!isAttached)
            text += ' ';
        text += QByteArrayView(tokens[i].text);
    }
    return text;
}

} // namespace lampwork::glsl
