#include "core/glsl/ide/formatting/Formatter.h"

#include "core/glsl/ide/formatting/Nesting.h"
#include "core/glsl/ide/formatting/Spacing.h"
#include "core/glsl/preprocessor/StageTokens.h"

#include <QByteArrayList>

#include <optional>
#include <ranges>

namespace lampwork::glsl::ide {
namespace {

constexpr int tabWidth = 4;

int measureIndentation(QByteArrayView indentation)
{
    int width = 0;
    for (const char character : indentation)
        width += character == '\t' ? tabWidth - width % tabWidth : 1;
    return width;
}

/// Rewrites the gap before each token.
class Formatter {
public:
    Formatter(const QByteArray& text, const QByteArray& indentUnit)
        : m_text(text), m_indentUnit(indentUnit), m_tokens(tokenizeText(text, CommentContinuation::On))
    {
    }

    std::vector<TextEdit> computeEdits()
    {
        for (m_index = 0; m_index < m_tokens.size(); ++m_index) {
            const Token& token = m_tokens[m_index];
            m_gap = getGap(m_index);
            const qsizetype lineBreak = findLineBreak(m_gap);
            if (lineBreak >= 0 || m_index == 0)
                startLine();
            if (token.startsLine && token == "#")
                startDirective();
            replaceGap(getOffset(token, m_text), computeGap(lineBreak));
            advanceColumns(token.text);
            if (token.kind != TokenKind::Comment && !m_isInDirective)
                consumeCode(token);
        }
        m_gap = getGap(m_tokens.size());
        if (isPlainGap())
            replaceGap(m_text.size(), QByteArray(m_gap.count('\n'), '\n'));
        return std::move(m_edits);
    }

private:
    /// The columns, in bytes, of a comment after code, before and after formatting.
    struct CommentColumns {
        qsizetype before = 0;
        qsizetype after = 0;
    };

    QByteArrayView getGap(size_t index) const
    {
        const char* begin = index == 0 ? m_text.constData() : std::to_address(m_tokens[index - 1].text.end());
        return {begin, index == m_tokens.size() ? m_text.constEnd() : m_tokens[index].text.data()};
    }

    /// Returns -1 unless `gap` ends a logical line.
    static qsizetype findLineBreak(QByteArrayView gap)
    {
        for (qsizetype index = gap.size() - 1; index >= 0; --index)
            if (gap[index] == '\n' && (index == 0 || gap[index - 1] != '\\'))
                return index;
        return -1;
    }

    /// False if it has a line continuation or a Unicode space, or follows a backslash that could become one.
    bool isPlainGap() const
    {
        return std::ranges::all_of(m_gap, [](char c) { return c == ' ' || c == '\t' || c == '\n'; }) &&
               (m_index == 0 || m_tokens[m_index - 1] != "\\");
    }

    void startLine()
    {
        constexpr size_t maxCodeLength = 100;
        m_isInDirective = false;
        size_t length = 0;
        for (size_t i = m_index; i < m_tokens.size() && (i == m_index || findLineBreak(getGap(i)) < 0); ++i)
            length += m_tokens[i].kind == TokenKind::Comment ? 0 : m_tokens[i].text.size();
        m_isLongLine = length > maxCodeLength;
    }

    /// Each branch of a conditional starts with the nesting that precedes the conditional.
    void startDirective()
    {
        m_isInDirective = true;
        const std::string_view keyword = m_index + 1 < m_tokens.size() ? m_tokens[m_index + 1].text : "";
        if (keyword.starts_with("if"))
            m_conditionalNestings.push_back(m_nesting);
        else if (keyword.starts_with("el") && !m_conditionalNestings.empty())
            m_nesting = m_conditionalNestings.back();
        else if (keyword == "endif" && !m_conditionalNestings.empty())
            m_conditionalNestings.pop_back();
    }

    QByteArray computeGap(qsizetype lineBreak)
    {
        const std::optional<CommentColumns> commentAbove = std::exchange(m_trailingComment, std::nullopt);
        if (!isPlainGap())
            return m_gap.toByteArray();
        if (lineBreak < 0 && m_index > 0)
            return computeInlineGap();
        const QByteArrayView indentation = m_gap.sliced(lineBreak + 1);
        const QByteArray lineBreaks(m_gap.count('\n'), '\n');
        if (m_isInDirective)
            return lineBreaks + indentation.toByteArray();
        // A comment that is aligned with the one above continues it, which matters for annotations.
        if (commentAbove && lineBreaks.size() == 1 && m_tokens[m_index].text.starts_with("//") &&
            indentation.size() == commentAbove->before) {
            m_trailingComment = commentAbove;
            return lineBreaks + QByteArray(commentAbove->after, ' ');
        }
        return lineBreaks + computeIndentation(measureIndentation(indentation));
    }

    /// A continuation line keeps its offset from the first line of its statement.
    QByteArray computeIndentation(int oldWidth)
    {
        const Token& token = m_tokens[m_index];
        m_lineLevel = m_nesting.computeLevel(token);
        QByteArray indentation = m_indentUnit.repeated(m_lineLevel);
        if (!m_nesting.continuesStatement(token)) {
            m_oldStatementWidth = oldWidth;
            m_statementIndentation = indentation;
            return indentation;
        }
        if (const int extraWidth = oldWidth - m_oldStatementWidth; extraWidth > 0) {
            const int tabCount = m_indentUnit == "\t" ? extraWidth / tabWidth : 0;
            return m_statementIndentation + QByteArray(tabCount, '\t') +
                   QByteArray(extraWidth - tabCount * tabWidth, ' ');
        }
        // A word after an operand can follow a return type, or a macro that needs no semicolon.
        const bool isFlush =
            isOneOf(token.text, {")", "]", "}", "{"}) || (m_endsOperand && token.kind != TokenKind::Symbol);
        return isFlush ? indentation : indentation + m_indentUnit;
    }

    QByteArray computeInlineGap()
    {
        const Token& left = m_tokens[m_index - 1];
        const Token& right = m_tokens[m_index];
        if (right.text.starts_with("//")) {
            // A comment that is padded keeps its column, so that a column of comments stays aligned.
            const qsizetype column = m_oldColumn + m_gap.size();
            const QByteArray gap =
                m_isInDirective || m_gap.contains('\t')
                    ? m_gap.toByteArray()
                    : QByteArray(m_gap.size() > 1 ? std::max<qsizetype>(column - m_column, 1) : 1, ' ');
            m_trailingComment = {column, m_column + gap.size()};
            return gap;
        }
        if (m_isInDirective || left.kind > TokenKind::Symbol || right.kind > TokenKind::Symbol ||
            left.text.starts_with('#') || right.text.starts_with('#'))
            return m_gap.toByteArray();
        if (m_isLongLine && shouldBreakLine(left, right))
            return '\n' + computeIndentation(m_oldStatementWidth);
        const bool isSpaced =
            needsSpace(left, right, m_isPrefix, m_endsOperand) && !(right == ":" && m_nesting.isInLabel());
        return isSpaced || (!m_gap.isEmpty() && wouldMerge(left, right)) ? " " : "";
    }

    bool shouldBreakLine(const Token& left, const Token& right) const
    {
        if (m_nesting.continuesStatement(right) || right == ";")
            return false;
        return right == "}" || (m_nesting.isAtStatementStart() && (left == ";" || left == "{")) ||
               (left == "}" && right != "else" && m_nesting.isAtStatementStart());
    }

    void consumeCode(const Token& token)
    {
        m_nesting.consumeToken(token, m_lineLevel);
        m_isPrefix = !m_endsOperand;
        m_endsOperand = !m_nesting.isAtStatementStart() && isOperandEnd(token, m_endsOperand);
    }

    static void advanceColumn(qsizetype& column, QByteArrayView text)
    {
        const qsizetype lineBreak = text.lastIndexOf('\n');
        column = lineBreak < 0 ? column + text.size() : text.size() - lineBreak - 1;
    }

    void advanceColumns(QByteArrayView tokenText)
    {
        advanceColumn(m_oldColumn, tokenText);
        advanceColumn(m_column, tokenText);
    }

    /// `end` is the offset after the current gap. The edit leaves the line breaks alone if it can.
    void replaceGap(qsizetype end, const QByteArray& newGap)
    {
        advanceColumn(m_oldColumn, m_gap);
        advanceColumn(m_column, newGap);
        if (m_gap == QByteArrayView(newGap))
            return;
        qsizetype offset = end - m_gap.size();
        const QByteArrayList oldParts = m_gap.toByteArray().split('\n');
        const QByteArrayList newParts = oldParts.size() == 1 ? QByteArrayList{newGap} : newGap.split('\n');
        for (const auto& [oldPart, newPart] : std::views::zip(oldParts, newParts)) {
            if (oldPart != newPart)
                m_edits.push_back({offset, oldPart, newPart});
            offset += oldPart.size() + 1;
        }
    }

    const QByteArray& m_text;
    const QByteArray& m_indentUnit;
    std::vector<Token> m_tokens;
    std::vector<TextEdit> m_edits;
    size_t m_index = 0;
    QByteArrayView m_gap; ///< Before the token at `m_index`.
    Nesting m_nesting;
    std::vector<Nesting> m_conditionalNestings;
    std::optional<CommentColumns> m_trailingComment; ///< Set if the previous token is such a comment.
    qsizetype m_oldColumn = 0;
    qsizetype m_column = 0;
    int m_lineLevel = 0;
    // The indentation of the latest line that is not a continuation, before and after formatting.
    int m_oldStatementWidth = 0;
    QByteArray m_statementIndentation;
    bool m_isInDirective = false;
    bool m_isLongLine = false;
    bool m_endsOperand = false; ///< Of the latest code token.
    bool m_isPrefix = false;    ///< The latest code token follows no operand.
};

} // namespace

std::vector<TextEdit> computeFormatEdits(const QByteArray& text, const QByteArray& indentUnit)
{
    return Formatter(text, indentUnit).computeEdits();
}

} // namespace lampwork::glsl::ide
