#include "core/glsl/syntax/Parser.h"

#include <QScopedValueRollback>

namespace lampwork::glsl {

/// Consumes nothing if no statement can start at the current token.
void Parser::parseStatement()
{
    const QScopedValueRollback depth(m_recursionDepth, m_recursionDepth + 1);
    checkDepth();
    const Marker start = createMarker();
    if (peek() == "{") {
        parseBlock();
    } else if (!isKeyword(m_position, KeywordKind::Statement) || isAtDeclaration()) {
        parseSimpleStatement();
    } else if (accept("if")) {
        parseParenthesizedCondition();
        parseStatement();
        if (accept("else"))
            parseStatement();
        finishNode(start, NodeKind::If);
    } else if (accept("for")) {
        parseForHeader();
        parseStatement();
        finishNode(start, NodeKind::For);
    } else if (accept("while")) {
        parseParenthesizedCondition();
        parseStatement();
        finishNode(start, NodeKind::While);
    } else if (accept("do")) {
        parseStatement();
        if (expect("while")) {
            parseParenthesizedCondition();
            expectSemicolon();
        } else {
            finishNode(createMarker(), NodeKind::MissingExpression);
        }
        finishNode(start, NodeKind::DoWhile);
    } else if (accept("switch")) {
        parseParenthesizedCondition();
        parseBlock();
        finishNode(start, NodeKind::Switch);
    } else if (accept("case") || accept("default")) {
        if (m_tokens[start.token] == "case")
            parseExpression();
        expect(":");
        finishNode(start, NodeKind::CaseLabel);
    } else if (accept("return")) {
        if (peek() != ";")
            parseExpression();
        expectSemicolon();
        finishNode(start, NodeKind::Return);
    } else if (accept("break") || accept("continue") || accept("discard")) {
        expectSemicolon();
        finishNode(start, NodeKind::Jump);
    } else {
        reportError(SyntaxErrorKind::UnexpectedToken);
        finishNode(start, NodeKind::Empty);
    }
}

/// A declaration, an expression statement or an empty statement.
void Parser::parseSimpleStatement()
{
    const Marker start = createMarker();
    if (accept(";")) {
        finishNode(start, NodeKind::Empty);
    } else if (isAtFunctionDefinition()) {
        reportError(SyntaxErrorKind::UnexpectedToken);
        finishNode(start, NodeKind::Empty);
    } else if (isAtDeclaration()) {
        parseDeclaration(DeclarationContext::Local);
    } else {
        parseExpression();
        expectSemicolon();
        finishNode(start, NodeKind::ExpressionStatement);
    }
}

/// A function definition ends every open block, so that a missing `}` loses no later function.
void Parser::parseBlock()
{
    const Marker start = createMarker();
    if (peek() == "{") {
        openBracket();
        while (!atEnd() && peek() != "}" && !isAtFunctionDefinition()) {
            const size_t position = m_position;
            parseStatement();
            if (m_position == position)
                skipUnexpectedToken();
        }
        closeBracket(start.token, "}");
    } else {
        reportError(SyntaxErrorKind::MissingToken, "{");
    }
    finishNode(start, NodeKind::Block);
}

void Parser::parseCondition()
{
    if (isAtDeclaration() && !isKeyword(m_position, KeywordKind::Statement) && !isAtFunctionDefinition())
        parseDeclaration(DeclarationContext::Condition);
    else
        parseExpression();
}

void Parser::parseParenthesizedCondition()
{
    if (peek() != "(") {
        reportError(SyntaxErrorKind::MissingToken, "(");
        finishNode(createMarker(), NodeKind::MissingExpression);
        return;
    }
    const size_t opening = openBracket();
    parseCondition();
    closeBracket(opening, ")");
}

/// Appends the initial statement, the condition and the increment.
void Parser::parseForHeader()
{
    if (peek() != "(") {
        reportError(SyntaxErrorKind::MissingToken, "(");
        for (int part = 0; part < 3; ++part)
            finishNode(createMarker(), NodeKind::Empty);
        return;
    }
    const size_t opening = openBracket();
    parseSimpleStatement();
    if (peek() == ";")
        finishNode(createMarker(), NodeKind::Empty);
    else
        parseCondition();
    if (!expect(";") || peek() == ")")
        finishNode(createMarker(), NodeKind::Empty);
    else
        parseExpression();
    closeBracket(opening, ")");
}

} // namespace lampwork::glsl
