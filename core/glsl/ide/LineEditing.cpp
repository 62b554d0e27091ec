#include "core/glsl/ide/LineEditing.h"

#include "core/glsl/ide/TokenizedSource.h"

namespace lampwork::glsl::ide {
namespace {

QByteArray getLineIndentation(const QByteArray& text, qsizetype offset)
{
    const qsizetype start = findLineStart(text, offset);
    qsizetype end = start;
    while (end < text.size() && (text[end] == ' ' || text[end] == '\t'))
        ++end;
    return text.sliced(start, end - start);
}

/// Returns the token before `token`, skipping directives.
int findPreviousCodeToken(const TokenizedSource& source, int token)
{
    while (const std::optional<int> directive = source.findDirective(--token))
        token = *directive;
    return token;
}

/// Returns the first token of the statement that contains `token`, or of the `if` or loop that it is the body of.
int findStatementStart(const TokenizedSource& source, int token)
{
    while (true) {
        if (source[token] == ")" || source[token] == "]")
            token = std::min(token, source.findMatchingBracket(token).value_or(token));
        const int previous = findPreviousCodeToken(source, token);
        if (previous < 0 || source.endsStatement(previous) || (source[previous] == ":" && source[token].startsLine))
            return token;
        token = previous;
    }
}

bool expectsBody(const TokenizedSource& source, int token)
{
    const Token& keyword =
        source[token] == ")" ? source[source.findMatchingBracket(token).value_or(0) - 1] : source[token];
    return isOneOf(keyword.text, {"if", "for", "while", "else", "do"});
}

} // namespace

std::vector<TextEdit> toggleComments(const QByteArray& lines)
{
    std::vector<TextEdit> removals;
    std::vector<TextEdit> insertions;
    qsizetype column = lines.size();
    qsizetype start = 0;
    for (const QByteArray& line : lines.split('\n')) {
        const qsizetype indentLength = getLineIndentation(line, 0).size();
        if (const QByteArray rest = line.sliced(indentLength); !rest.isEmpty()) {
            column = std::min(column, indentLength);
            insertions.push_back({start, {}, "// "});
            if (rest.startsWith("//"))
                removals.push_back({start + indentLength, rest.startsWith("// ") ? "// " : "//", {}});
        }
        start += line.size() + 1;
    }
    if (insertions.empty())
        return {{lines.size(), {}, "// "}};
    for (TextEdit& insertion : insertions)
        insertion.offset += column;
    return removals.size() == insertions.size() ? removals : insertions;
}

QByteArray computeIndentation(const QByteArray& text, qsizetype offset, const QByteArray& indentUnit)
{
    const qsizetype start = findLineStart(text, offset);
    const TokenizedSource source(text.left(findLineEnd(text, offset)));
    const int first = source.findTokenBefore(start) + 1;
    const int previous = findPreviousCodeToken(source, first);
    const auto getTokenIndentation = [&](int token) { return getLineIndentation(text, source.getStart(token)); };
    if (previous < 0 || source.isInComment(start))
        return start > 0 ? getLineIndentation(text, start - 1) : QByteArray();
    if (const std::optional<int> openingBracket =
            source[first] == "}" ? source.findMatchingBracket(first) : std::nullopt)
        return getTokenIndentation(
            source[*openingBracket].startsLine ? *openingBracket : findStatementStart(source, *openingBracket));
    if (source[previous] == "{")
        return getTokenIndentation(source[previous].startsLine ? previous : findStatementStart(source, previous)) +
               indentUnit;
    if (expectsBody(source, previous) ||
        (source[previous] == ":" && source[findStatementStart(source, previous)] == "case"))
        return getTokenIndentation(previous) + (source[first] == "{" ? QByteArray() : indentUnit);
    if (const std::optional<int> openingBracket = source.findOpenBracket(previous);
        openingBracket && source[*openingBracket].line == source[previous].line)
        return getTokenIndentation(previous) + indentUnit;
    return getTokenIndentation(source[previous] == ";" ? findStatementStart(source, previous) : previous);
}

QByteArray detectIndentUnit(const QByteArray& text)
{
    for (qsizetype brace = text.indexOf("{\n"); brace >= 0; brace = text.indexOf("{\n", brace + 1)) {
        const QByteArray outer = getLineIndentation(text, brace);
        const QByteArray inner = getLineIndentation(text, brace + 2);
        if (inner.size() > outer.size() && inner.size() <= outer.size() + 8)
            return inner.endsWith('\t') ? "\t" : inner.sliced(outer.size());
    }
    return "    ";
}

} // namespace lampwork::glsl::ide
