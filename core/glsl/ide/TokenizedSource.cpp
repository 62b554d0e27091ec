#include "core/glsl/ide/TokenizedSource.h"

#include <QByteArrayList>

#include <algorithm>

namespace lampwork::glsl::ide {
namespace {

std::vector<int> matchBrackets(const std::vector<Token>& tokens)
{
    std::vector<int> partners(tokens.size(), -1);
    std::vector<int> braces;
    std::vector<int> parentheses;
    const auto close = [&](std::vector<int>& open, int index) {
        if (open.empty())
            return;
        partners[index] = open.back();
        partners[open.back()] = index;
        open.pop_back();
    };
    for (int index = 0; index < int(tokens.size()); ++index) {
        if (tokens[index].kind != TokenKind::Symbol)
            continue;
        const char first = tokens[index].text.front();
        if (first == '{' || first == '}')
            parentheses.clear(); // An unclosed call must not match a bracket outside its block.
        if (first == '{')
            braces.push_back(index);
        else if (first == '}')
            close(braces, index);
        else if (first == '(' || first == '[')
            parentheses.push_back(index);
        else if (first == ')' || first == ']')
            close(parentheses, index);
    }
    return partners;
}

QByteArray stripCommentMarkers(std::string_view comment)
{
    if (comment.starts_with("/*") && comment.size() >= 4 && comment.ends_with("*/"))
        comment.remove_suffix(2);
    comment.remove_prefix(std::min(comment.find_first_not_of("/*"), comment.size()));
    return toBytes(comment).replace("\n *", " ").simplified();
}

} // namespace

TokenizedSource::TokenizedSource(QByteArray text, std::vector<Token> tokens)
    : m_text(std::move(text)), m_tokens(std::move(tokens))
{
    std::erase_if(m_tokens, [this](const Token& token) {
        if (token.kind == TokenKind::Comment)
            m_comments.push_back(token);
        return token.kind == TokenKind::Comment;
    });
    m_partners = matchBrackets(m_tokens);
}

const Token& TokenizedSource::operator[](int index) const
{
    static constexpr Token none{{}, 0, TokenKind::Stray, true};
    return index >= 0 && index < size() ? m_tokens[index] : none;
}

qsizetype TokenizedSource::getStart(int index) const
{
    return index < 0 ? 0 : index < size() ? getOffset(m_tokens[index], m_text) : m_text.size();
}

int TokenizedSource::findTokenBefore(qsizetype offset) const
{
    const auto next = std::ranges::partition_point(
        m_tokens, [&](const Token& token) { return getOffset(token, m_text) < offset; });
    return int(next - m_tokens.begin()) - 1;
}

std::optional<int> TokenizedSource::findWordOrNumber(qsizetype offset) const
{
    for (const int index : {findTokenBefore(offset + 1), findTokenBefore(offset)})
        if (getEnd(index) >= offset && (isWord(index) || (*this)[index].kind == TokenKind::Number))
            return index;
    return std::nullopt;
}

std::optional<int> TokenizedSource::findMatchingBracket(int index) const
{
    return index >= 0 && index < size() && m_partners[index] >= 0 ? std::optional(m_partners[index]) : std::nullopt;
}

std::optional<int> TokenizedSource::findOpenBracket(int index) const
{
    for (; index >= 0; --index) {
        const Token& token = (*this)[index];
        if (token == "(" || token == "[")
            return index;
        if (endsStatement(index))
            break;
        if (token == ")" || token == "]")
            index = findMatchingBracket(index).value_or(index);
    }
    return std::nullopt;
}

int TokenizedSource::countCommas(int bracket, int index) const
{
    int commas = 0;
    for (int inner = bracket + 1; inner <= index; ++inner) {
        commas += int((*this)[inner] == ",");
        if ((*this)[inner] == "(" || (*this)[inner] == "[")
            inner = findMatchingBracket(inner).value_or(index);
    }
    return commas;
}

std::optional<int> TokenizedSource::findDirective(int index) const
{
    while (!(*this)[index].startsLine)
        --index;
    return (*this)[index] == "#" ? std::optional(index) : std::nullopt;
}

int TokenizedSource::findLastTokenOfLine(int index) const
{
    while (!(*this)[index + 1].startsLine)
        ++index;
    return index;
}

bool TokenizedSource::isInComment(qsizetype offset) const
{
    const auto next = std::ranges::partition_point(
        m_comments, [&](const Token& token) { return getOffset(token, m_text) < offset; });
    if (next == m_comments.begin())
        return false;
    const Token& comment = *std::prev(next);
    const bool isClosed = comment.text.starts_with("/*") && comment.text.ends_with("*/");
    return offset + int(isClosed) <= getOffset(comment, m_text) + qsizetype(comment.text.size());
}

QByteArray TokenizedSource::getDocumentation(int line) const
{
    auto comment = std::ranges::partition_point(m_comments, [&](const Token& token) { return token.line < line; });
    if (comment != m_comments.end() && comment->line == line)
        return stripCommentMarkers(comment->text);
    QByteArrayList above;
    while (comment != m_comments.begin()) {
        --comment;
        if (!comment->startsLine || comment->line + std::ranges::count(comment->text, '\n') != line - 1)
            break;
        above.prepend(stripCommentMarkers(comment->text));
        line = comment->line;
    }
    return above.join(' ');
}

qsizetype findLineStart(const QByteArray& text, qsizetype offset)
{
    return offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0;
}

qsizetype findLineEnd(const QByteArray& text, qsizetype offset)
{
    const qsizetype found = text.indexOf('\n', offset);
    return found < 0 ? text.size() : found;
}

} // namespace lampwork::glsl::ide
