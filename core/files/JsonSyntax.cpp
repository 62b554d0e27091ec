#include "core/files/JsonSyntax.h"

#include "core/base/Translate.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace lampwork {
namespace {

constexpr size_t maxJsonDepth = 1024; // QJsonDocument's limit.
constexpr size_t maxSyntaxWarningCount = 20;

/// Follows the JSON grammar to find the cause of an error, because QJsonParseError reports only its effect, such as
/// "unterminated object" for a comment.
class JsonSyntaxChecker {
public:
    JsonSyntaxChecker(const QString& filePath, const QByteArray& text, Diagnostics& warnings)
        : m_filePath(filePath), m_text(text), m_warnings(warnings)
    {
    }

    /// Returns the first error, if there is any.
    std::optional<Diagnostic> findError()
    {
        for (; m_offset < m_text.size(); ++m_offset) {
            if (QByteArrayView(" \t\r\n").contains(m_text[m_offset]))
                continue;
            if (const QString cause = consumeToken(); !cause.isEmpty())
                return makeSyntaxError(cause);
            m_previousOffset = m_offset;
        }
        if (m_containers.empty())
            return std::nullopt;
        const qsizetype openerOffset = m_containers.back().offset;
        return makeSyntaxError(Tr::tr("the %1 on line %2 is never closed; the file may be truncated")
                                   .arg(m_text[openerOffset])
                                   .arg(locateOffset(m_filePath, m_text, openerOffset).line));
    }

private:
    enum class ExpectedToken { Value, Key, Colon, Separator };
    struct Container {
        qsizetype offset;
        QSet<QString> keys;
    };

    Diagnostic makeSyntaxError(const QString& cause) const
    {
        return makeError(locateOffset(m_filePath, m_text, m_offset), Tr::tr("invalid JSON: %1").arg(cause));
    }

    void addWarning(qsizetype offset, const QString& message)
    {
        if (m_warnings.size() < maxSyntaxWarningCount)
            m_warnings.push_back(makeWarning(locateOffset(m_filePath, m_text, offset), message));
    }

    /// Returns the cause of an error at `m_offset`. If there is none, moves `m_offset` to the token's last byte.
    QString consumeToken()
    {
        const char c = m_text[m_offset], previous = m_text[m_previousOffset];
        if (c == '/' || c == '#')
            return Tr::tr("comments are not allowed");
        if (c == '\'' || uchar(c) >= 0x80)
            return describeInvalidCharacter();
        if (m_containers.empty() && m_expected == ExpectedToken::Separator)
            return Tr::tr("there is more text after the end of the top-level object; check for an extra }");
        const char closer = !m_containers.empty() && m_text[m_containers.back().offset] == '{' ? '}' : ']';
        const bool isCloser = (c == '}' || c == ']') && !m_containers.empty();
        if (isCloser && previous == ',')
            return Tr::tr("a trailing comma is not allowed before %1").arg(c);
        if (isCloser && c == closer &&
            (m_expected == ExpectedToken::Separator || previous == '{' || previous == '[')) {
            m_containers.pop_back();
            m_expected = ExpectedToken::Separator;
            return {};
        }
        switch (m_expected) {
        case ExpectedToken::Separator:
            m_expected = closer == '}' ? ExpectedToken::Key : ExpectedToken::Value;
            return c == ',' ? QString() : Tr::tr("expected a comma or %1").arg(closer);
        case ExpectedToken::Colon:
            m_expected = ExpectedToken::Value;
            return c == ':' ? QString() : Tr::tr("expected a colon after the key");
        case ExpectedToken::Key:
            if (c == '"')
                return consumeString();
            return previous == ',' && isDigit(c) && m_previousOffset + 1 == m_offset
                       ? Tr::tr("a number must have a decimal point, not a decimal comma")
                       : Tr::tr("expected a key in double quotes");
        case ExpectedToken::Value: break;
        }
        if (c != '{' && c != '[')
            return c == '"' ? consumeString() : consumeLiteral();
        m_containers.push_back({m_offset});
        m_expected = c == '{' ? ExpectedToken::Key : ExpectedToken::Value;
        return m_containers.size() > maxJsonDepth
                   ? Tr::tr("arrays and objects are too deeply nested; the limit is %1 levels").arg(maxJsonDepth)
                   : QString();
    }

    static bool isDigit(char c) { return c >= '0' && c <= '9'; }

    QString describeInvalidCharacter() const
    {
        const char32_t codePoint = QString::fromUtf8(m_text.mid(m_offset, 4)).toUcs4().value(0);
        const QString character = QString::fromUcs4(&codePoint, 1);
        if (QString("“”„‘’").contains(character))
            return Tr::tr("%1 is a curly quote; use the straight double quote \"").arg(character);
        if (character == '\'')
            return Tr::tr("a string must be in double quotes, not single quotes");
        return Tr::tr("the character \"%1\" (U+%2) is allowed only in a string")
            .arg(character, QString::number(uint(codePoint), 16).toUpper().rightJustified(4, '0'));
    }

    QString consumeString()
    {
        const qsizetype end = findJsonStringEnd(m_text, m_offset);
        const QByteArrayView literal = QByteArrayView(m_text).sliced(m_offset, end + 1 - m_offset);
        if (end == m_offset || !literal.endsWith('"'))
            return Tr::tr("this string is never closed; the file may be truncated");
        // Qt accepts any character in a string, so a missing quote is evident only from the next token.
        const QByteArrayView remainder = QByteArrayView(m_text).sliced(end + 1).trimmed();
        if (!remainder.isEmpty() && !QByteArrayView(",:]}\"/").contains(remainder.front())) {
            if (const qsizetype curlyQuote = literal.indexOf("”"); curlyQuote >= 0) {
                m_offset += curlyQuote;
                return describeInvalidCharacter();
            }
            if (literal.contains('\n'))
                return Tr::tr("this string has no closing quote on its line");
        }
        for (qsizetype i = 0; (i = literal.indexOf('\\', i)) >= 0; i += 2) {
            const bool isUnicodeEscape = literal[i + 1] == 'u';
            if (isUnicodeEscape
                    ? i + 6 < literal.size() && std::ranges::all_of(literal.sliced(i + 2, 4), isHexDigit)
                    : QByteArrayView("\"\\/bfnrt").contains(literal[i + 1]))
                continue;
            const QString message =
                Tr::tr("this backslash starts no valid escape sequence; in a path, write / or \\\\");
            if (isUnicodeEscape) {
                m_offset += i;
                return message;
            }
            addWarning(m_offset + i, message);
            break;
        }
        if (m_expected == ExpectedToken::Key) {
            const QString key = decodeJsonString(literal.toByteArray());
            if (m_containers.back().keys.contains(key))
                addWarning(m_offset, Tr::tr("the key \"%1\" occurs more than once in this object; only its last "
                                            "value is used")
                                         .arg(key));
            m_containers.back().keys.insert(key);
        }
        m_expected = m_expected == ExpectedToken::Key ? ExpectedToken::Colon : ExpectedToken::Separator;
        m_offset = end;
        return {};
    }

    static bool isHexDigit(char c) { return std::isxdigit(uchar(c)) != 0; }

    QString consumeLiteral()
    {
        qsizetype end = m_offset;
        while (end < m_text.size() &&
               (std::isalnum(uchar(m_text[end])) || QByteArrayView("+-._").contains(m_text[end])))
            ++end;
        const QByteArrayView literal = QByteArrayView(m_text).sliced(m_offset, end - m_offset);
        if (literal.isEmpty())
            return Tr::tr("expected a value");
        bool isNumber = false;
        const bool isFinite = std::isfinite(literal.toDouble(&isNumber));
        const bool isKeyword = literal == "true" || literal == "false" || literal == "null";
        // A literal at the very end is truncated, which findError() reports.
        const bool isTruncated = end == m_text.size() && !m_containers.empty();
        const bool isValidNumber = isNumber && isFinite && !literal.startsWith('+');
        if (!isValidNumber && !isKeyword && !isTruncated)
            return Tr::tr("%1 is not a JSON value; expected a number such as 0.5, true, false, null or a string in "
                          "double quotes")
                .arg(QString::fromLatin1(literal).left(60));
        m_expected = ExpectedToken::Separator;
        m_offset = end - 1;
        return {};
    }

    const QString& m_filePath;
    const QByteArray& m_text;
    Diagnostics& m_warnings;
    qsizetype m_offset = 0;
    qsizetype m_previousOffset = 0; ///< Of the previous token's last byte.
    ExpectedToken m_expected = ExpectedToken::Value;
    std::vector<Container> m_containers;
};

} // namespace

Result<QJsonObject> parseJsonObject(const QString& filePath, const QByteArray& text, Diagnostics& warnings)
{
    if (QByteArrayView(text).trimmed().isEmpty())
        return makeFailure({filePath}, Tr::tr("the file is empty"));
    QJsonParseError parseError;
    const QJsonDocument document = QJsonDocument::fromJson(text, &parseError);
    const std::optional<Diagnostic> syntaxError = JsonSyntaxChecker(filePath, text, warnings).findError();
    if (parseError.error != QJsonParseError::NoError)
        return std::unexpected(
            syntaxError.value_or(makeError(locateOffset(filePath, text, parseError.offset - 1),
                                           Tr::tr("invalid JSON: %1").arg(parseError.errorString()))));
    if (!document.isObject())
        return makeFailure({filePath, 1}, Tr::tr("the file must contain one JSON object"));
    return document.object();
}

qsizetype findJsonStringEnd(const QByteArray& json, qsizetype start)
{
    for (qsizetype quote = start; (quote = json.indexOf('"', quote + 1)) >= 0;) {
        qsizetype backslashCount = 0;
        while (json[quote - 1 - backslashCount] == '\\')
            ++backslashCount;
        if (backslashCount % 2 == 0)
            return quote;
    }
    return json.size() - 1;
}

QString decodeJsonString(const QByteArray& literal)
{
    return literal.contains('\\') ? QJsonDocument::fromJson('[' + literal + ']').array().at(0).toString()
                                  : QString::fromUtf8(literal.mid(1, literal.size() - 2));
}

Location locateOffset(const QString& filePath, const QByteArray& text, qsizetype offset)
{
    const QByteArrayView prefix = QByteArrayView(text).first(std::clamp<qsizetype>(offset, 0, text.size()));
    const QString line = QString::fromUtf8(prefix.sliced(prefix.lastIndexOf('\n') + 1));
    return {filePath, int(prefix.count('\n')) + 1, int(line.size()) + 1};
}

} // namespace lampwork
