#include "core/glsl/lexer/StrayCharacter.h"

#include "core/base/Translate.h"
#include "core/glsl/preprocessor/StageTokens.h"

namespace lampwork::glsl {

QByteArray findAsciiOperator(std::string_view token)
{
    if (isOneOf(token, {"\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"}))
        return "-";
    return isOneOf(token, {"\u00B7", "\u00D7", "\u2217", "\u22C5"}) ? "*" : "";
}

QString describeStrayCharacter(std::string_view token)
{
    const char32_t character = toString(token).toUcs4().value(0, QChar::ReplacementCharacter);
    const QString codePoint = "U+" + QString::number(character, 16).toUpper().rightJustified(4, '0');
    const QString displayText =
        QChar::isPrint(character) ? QString("%1 (%2)").arg(QString::fromUcs4(&character, 1), codePoint) : codePoint;
    const auto isAmong = [character](std::u32string_view set) { return set.find(character) != set.npos; };

    if (character == '#')
        return Tr::tr("# is allowed only at the start of a line");
    if (isAmong(U"\"'"))
        return Tr::tr("the quote %1 is not allowed in code: GLSL has no strings").arg(displayText);
    if (isAmong(U"\u2018\u2019\u201A\u201C\u201D\u201E"))
        return Tr::tr("the curly quote %1 is not allowed outside a comment").arg(displayText);
    if (findAsciiOperator(token) == "-")
        return Tr::tr("the typographic minus or dash %1 is not allowed in code; type - instead").arg(displayText);
    if (findAsciiOperator(token) == "*")
        return Tr::tr("the multiplication sign %1 is not allowed in code; type * instead").arg(displayText);
    if (character == QChar::ReplacementCharacter)
        return Tr::tr("an invalid UTF-8 byte is not allowed outside a comment");
    return Tr::tr("the character %1 is not allowed outside a comment").arg(displayText);
}

} // namespace lampwork::glsl
