#include "core/glsl/syntax/Parser.h"

#include <QScopedValueRollback>

namespace lampwork::glsl {
namespace {

bool isAssignmentOperator(std::string_view text)
{
    return text.ends_with('=') && !isOneOf(text, {"==", "!=", "<=", ">="});
}

/// A higher value binds more tightly. Returns 0 if `text` is not a binary operator.
int getPrecedence(std::string_view text)
{
    if (text.empty() || isAssignmentOperator(text))
        return 0;
    const bool isDoubled = text.size() == 2 && text[0] == text[1];
    switch (text[0]) {
    case '|': return isDoubled ? 1 : 4;
    case '^': return isDoubled ? 2 : 5;
    case '&': return isDoubled ? 3 : 6;
    case '=':
    case '!': return text.size() == 2 ? 7 : 0;
    case '<':
    case '>': return isDoubled ? 9 : 8;
    case '+':
    case '-': return isDoubled ? 0 : 10;
    case '*':
    case '/':
    case '%': return 11;
    default: return 0;
    }
}

} // namespace

void Parser::parseExpression()
{
    const Marker start = createMarker();
    parseAssignment();
    while (peek() == ",") {
        const size_t comma = m_position++;
        parseAssignment();
        finishNode(start, NodeKind::Binary, comma);
    }
}

void Parser::parseAssignment()
{
    const QScopedValueRollback depth(m_recursionDepth, m_recursionDepth + 1);
    checkDepth();
    const Marker start = createMarker();
    parseBinary(1);
    const size_t operatorToken = m_position;
    if (accept("?")) {
        parseExpression();
        if (expect(":"))
            parseAssignment();
        else
            finishNode(createMarker(), NodeKind::MissingExpression);
        finishNode(start, NodeKind::Conditional, operatorToken);
    } else if (isAssignmentOperator(peek())) {
        ++m_position;
        parseAssignment();
        finishNode(start, NodeKind::Assignment, operatorToken);
    }
}

void Parser::parseBinary(int minPrecedence)
{
    const Marker start = createMarker();
    parseUnary();
    for (int precedence = getPrecedence(peek()); precedence >= minPrecedence; precedence = getPrecedence(peek())) {
        const size_t operatorToken = m_position++;
        parseBinary(precedence + 1);
        finishNode(start, NodeKind::Binary, operatorToken);
    }
}

void Parser::parseUnary()
{
    const size_t firstPrefix = m_position;
    while (!atEnd() && m_tokens[m_position].kind == TokenKind::Symbol &&
           isOneOf(peek(), {"-", "+", "!", "~", "++", "--"}))
        ++m_position;

    const Marker start = createMarker();
    parsePrimary();
    const bool isMissing = m_position == start.token;
    while (!isMissing) {
        const size_t token = m_position;
        if (peek() == "(") {
            openBracket();
            if (peek() == "void" && peek(1) == ")")
                ++m_position;
            for (bool hasArgument = peek() != ")"; hasArgument; hasArgument = accept(","))
                parseAssignment();
            closeBracket(token, ")");
            finishNode(start, NodeKind::Call, token);
        } else if (peek() == "[") {
            openBracket();
            parseExpression();
            closeBracket(token, "]");
            finishNode(start, NodeKind::Index, token);
        } else if (accept(".")) {
            const bool startsStatement = startsLine(m_position) && (isAtDeclaration() || getKeyword(m_position));
            if (isWord(m_position) && !startsStatement) {
                finishNode(start, NodeKind::Member, m_position++);
            } else {
                reportError(SyntaxErrorKind::MissingName);
                finishNode(start, NodeKind::Member, token).text = {};
            }
        } else if (accept("++") || accept("--")) {
            finishNode(start, NodeKind::Postfix, token);
        } else {
            break;
        }
    }
    for (size_t prefix = start.token; prefix-- > firstPrefix;)
        finishNode({start.node, prefix}, NodeKind::Prefix);
}

void Parser::parsePrimary()
{
    const Marker start = createMarker();
    if (peek() == "(") {
        openBracket();
        parseExpression();
        closeBracket(start.token, ")");
        finishNode(start, NodeKind::Parentheses);
    } else if (isKeyword(m_position, KeywordKind::Literal) ||
               (!atEnd() && m_tokens[m_position].kind == TokenKind::Number)) {
        ++m_position;
        finishNode(start, NodeKind::Literal);
    } else if (isAtTypeName() && getTokenText(m_tokens, skipArraySizes(m_position + 1)) == "(") {
        ++m_position;
        parseArraySizes();
        finishNode(start, NodeKind::TypeSpecifier);
    } else if (isIdentifier(m_position) && !(isWord(m_position + 1) && startsLine(m_position) && isAtTypeName())) {
        ++m_position;
        finishNode(start, NodeKind::Identifier);
    } else {
        reportError(SyntaxErrorKind::MissingExpression);
        finishNode(start, NodeKind::MissingExpression);
    }
}

void Parser::parseInitializer()
{
    if (peek() != "{") {
        parseAssignment();
        return;
    }
    const Marker start = createMarker();
    openBracket();
    do
        parseInitializer();
    while (accept(",") && peek() != "}");
    closeBracket(start.token, "}");
    finishNode(start, NodeKind::InitializerList);
}

bool Parser::isAtTypeName() const
{
    return isKeyword(m_position, KeywordKind::Type) || (!m_structNames.empty() && m_structNames.contains(peek()));
}

/// Returns the index of the token after the `[…]` groups that start at `index`. The lookahead is bounded, so that
/// unclosed brackets cannot make parsing quadratic.
size_t Parser::skipArraySizes(size_t index) const
{
    constexpr size_t maxLookahead = 256;
    const TokenSpan tokens = m_tokens.first(std::min(index + maxLookahead, m_tokens.size()));
    while (getTokenText(tokens, index) == "[") {
        for (int depth = 1; depth > 0;) {
            ++index;
            if (index >= tokens.size() || tokens[index] == ";")
                return m_tokens.size();
            depth += getNestingDelta(tokens[index]);
        }
        ++index;
    }
    return index;
}

} // namespace lampwork::glsl
