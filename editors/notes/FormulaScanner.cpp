#include "editors/notes/FormulaScanner.h"

#include "editors/notes/math/MathParser.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include <map>

namespace lampwork {
namespace {

constexpr size_t maxFormulaCount = 2000;

/// Maps the offset of each unescaped dollar sign that Markdown displays as prose to the number of its block.
/// Each sign is tagged with its offset, so that the Markdown parser decides what is code.
std::map<qsizetype, int> findProseDollars(const QString& markdown)
{
    static const QRegularExpression dollarOrEscape(R"(\\.|\$)");
    static const QRegularExpression tag(R"(\$\x{F8F0}(\d+)\x{F8F1})");
    QString tagged;
    qsizetype copiedEnd = 0;
    for (const QRegularExpressionMatch& match : dollarOrEscape.globalMatch(markdown))
        if (match.capturedLength() == 1) {
            tagged += markdown.mid(copiedEnd, match.capturedEnd() - copiedEnd) +
                      QString("\uF8F0%1\uF8F1").arg(match.capturedStart());
            copiedEnd = match.capturedEnd();
        }
    QTextDocument document;
    setNotesMarkdown(document, tagged + markdown.mid(copiedEnd));
    std::map<qsizetype, int> blockNumbers;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage))
            continue;
        const QString text = block.text();
        for (const QTextLayout::FormatRange& run : block.textFormats())
            if (!run.format.fontFixedPitch())
                for (const QRegularExpressionMatch& match : tag.globalMatch(text.mid(run.start, run.length)))
                    if (const qsizetype offset = match.captured(1).toLongLong(); markdown.mid(offset, 1) == "$")
                        blockNumbers[offset] = block.blockNumber();
    }
    return blockNumbers;
}

/// Whether `source` is the text between two unrelated dollar signs, as in "$5 or 5$" and "$HOME/$1".
bool isProse(const QString& source)
{
    static const QRegularExpression mathSyntax(R"([\\^_=+])");
    static const QRegularExpression wordBesideSpace(
        R"(\p{L}{2}\s+[\p{L}\d]|[\p{L}\d][.,;]?\s+\p{L}{2}|^\s+\p{L}{2,}\s+$)");
    return source.trimmed().isEmpty() || source.contains('`') || source.endsWith('/') ||
           (!source.contains(mathSyntax) && source.contains(wordBesideSpace));
}

std::optional<FormulaSpan> matchFormula(const QString& markdown, qsizetype start)
{
    // An inline formula has no space inside its signs, and no ASCII word outside. Neither kind has a blank line.
    static const QRegularExpression pattern(
        R"(\G(?<!\$)\$\$((?:[^$\\\n]++|\\.|\\?\n(?![ \t>]*\n))++)\$\$(?!\$))"
        R"(|\G(?<![A-Za-z0-9$])\$(?!\s)((?:[^$\\]++|\\.)++)(?<!\s)\$(?![A-Za-z0-9{$]))");
    static const QRegularExpression quoteMarker(R"(\n[ \t]*(?:> ?)+)");
    // Each match validates the rest of its subject, so that is kept short.
    const qsizetype lookbehindLength = start > 0 && !markdown[start - 1].isSurrogate() ? 1 : 0;
    const QString subject = markdown.mid(start - lookbehindLength, 2 * qsizetype(math::maxFormulaLength));
    const QRegularExpressionMatch match =
        pattern.match(subject.back().isHighSurrogate() ? subject.chopped(1) : subject, lookbehindLength);
    const bool isDisplay = match.capturedLength(1) > 0;
    QString source = match.captured(isDisplay ? 1 : 2);
    if (isProse(source))
        return std::nullopt;
    if (QStringView(markdown).mid(markdown.lastIndexOf('\n', start) + 1).startsWith('>'))
        source.replace(quoteMarker, "\n");
    return FormulaSpan{start, match.capturedLength(), source.trimmed(), isDisplay};
}

} // namespace

void setNotesMarkdown(QTextDocument& document, const QString& markdown)
{
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
}

std::vector<FormulaSpan> findFormulas(const QString& markdown)
{
    std::vector<FormulaSpan> formulas;
    if (markdown.count('$') < 2)
        return formulas;
    const std::map<qsizetype, int> blockNumbers = findProseDollars(markdown);
    for (const auto& [offset, blockNumber] : blockNumbers) {
        if (formulas.size() == maxFormulaCount)
            break;
        if (!formulas.empty() && offset < formulas.back().start + formulas.back().length)
            continue;
        const std::optional<FormulaSpan> formula = matchFormula(markdown, offset);
        if (!formula)
            continue;
        // A line of a display formula can look like the start of a Markdown block, as "- x" does.
        if (const auto closing = blockNumbers.find(offset + formula->length - 1);
            formula->isDisplay || (closing != blockNumbers.end() && closing->second == blockNumber))
            formulas.push_back(*formula);
    }
    return formulas;
}

} // namespace lampwork
