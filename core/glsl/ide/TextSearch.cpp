#include "core/glsl/ide/TextSearch.h"

#include <QRegularExpression>

namespace lampwork::glsl::ide {
namespace {

QString expandReplacement(const QString& replacement, const QRegularExpressionMatch& match)
{
    QString text;
    for (qsizetype index = 0; index < replacement.size(); ++index) {
        if (replacement[index] != '\\' || index + 1 == replacement.size())
            text += replacement[index];
        else if (const QChar next = replacement[++index]; next.isDigit())
            text += match.captured(next.digitValue());
        else
            text += next == 'n' ? QChar('\n') : next;
    }
    return text;
}

} // namespace

std::expected<std::vector<TextEdit>, QString> findAllMatches(const QByteArray& text, const SearchQuery& query)
{
    std::vector<TextEdit> matches;
    if (query.pattern.isEmpty())
        return matches;
    QString pattern = query.isRegularExpression ? query.pattern : QRegularExpression::escape(query.pattern);
    if (query.matchesWholeWords)
        pattern = R"((?<!\w)(?:)" + pattern + R"()(?!\w))";
    QRegularExpression::PatternOptions options = QRegularExpression::MultilineOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !query.isCaseSensitive);
    const QRegularExpression expression(pattern, options);
    if (!expression.isValid())
        return std::unexpected(expression.errorString());

    // The space keeps a byte-order mark at the start from being dropped, which would shift every offset.
    const QString characters = QString::fromUtf8(' ' + text).sliced(1);
    qsizetype characterOffset = 0;
    qsizetype byteOffset = 0;
    for (const QRegularExpressionMatch& match : expression.globalMatch(characters)) {
        if (match.capturedLength() == 0)
            continue;
        byteOffset += QStringView(characters)
                          .sliced(characterOffset, match.capturedStart() - characterOffset)
                          .toUtf8()
                          .size();
        characterOffset = match.capturedStart();
        const QByteArray matchedText = match.capturedView().toUtf8();
        if (byteOffset + matchedText.size() > text.size())
            break; // Decoding replaced invalid UTF-8 with longer sequences.
        matches.push_back(
            {byteOffset, matchedText,
             (query.isRegularExpression ? expandReplacement(query.replacement, match) : query.replacement)
                 .toUtf8()});
    }
    return matches;
}

} // namespace lampwork::glsl::ide
