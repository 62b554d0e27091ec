#include "core/glsl/syntax/Parser.h"

namespace lampwork::glsl {

bool Parser::isAtDeclaration() const
{
    if (!isWord(m_position))
        return false;
    const Keyword* keyword = m_keywords[m_position];
    if (keyword && keyword->kind != KeywordKind::Type)
        return keyword->kind == KeywordKind::Qualifier || peek() == "struct" || peek() == "precision";
    const size_t next = skipArraySizes(m_position + 1);
    if (keyword)
        return getTokenText(m_tokens, next) != "(";
    // An incomplete expression is not the type of a name on the next line.
    return isWord(next) && (!startsLine(next) || isAtTypeName());
}

/// Whether the tokens up to the next `;` or brace look like `type name(…) {`.
bool Parser::isAtFunctionDefinition()
{
    size_t index = m_position;
    while (isKeyword(index, KeywordKind::Qualifier) && index < m_position + 2)
        ++index;
    if (!isWord(index) || isKeyword(index, KeywordKind::Statement))
        return false;
    const size_t name = skipArraySizes(index + 1);
    if (!isIdentifier(name) || getTokenText(m_tokens, name + 1) != "(")
        return false;
    m_nextBoundary = std::max(m_nextBoundary, name);
    while (m_nextBoundary < m_tokens.size() && !isOneOf(m_tokens[m_nextBoundary].text, {";", "{", "}"}))
        ++m_nextBoundary;
    return getTokenText(m_tokens, m_nextBoundary) == "{" && m_tokens[m_nextBoundary - 1] == ")" &&
           (m_keywords[index] || !startsLine(name) || m_structNames.contains(m_tokens[index].text));
}

/// The current token must be a word. Consumes at least that token.
void Parser::parseDeclaration(DeclarationContext context)
{
    const Marker start = createMarker();
    const bool isStatement = context == DeclarationContext::Global || context == DeclarationContext::Local;
    if (getKeyword(m_position) && accept("precision")) {
        for (const KeywordKind kind : {KeywordKind::Qualifier, KeywordKind::Type})
            m_position += isKeyword(m_position, kind);
        expectSemicolon();
        finishNode(start, NodeKind::PrecisionDeclaration);
        return;
    }

    parseQualifiers();
    const bool hasQualifiers = m_position > start.token;
    const bool isAtNameList = isIdentifier(m_position) && !isAtTypeName() && isOneOf(peek(1), {";", ","});
    if (isStatement && hasQualifiers && (peek() == ";" || isAtNameList)) {
        for (bool hasName = isAtNameList; hasName; hasName = accept(",") && isIdentifier(m_position)) {
            const Marker name = createMarker();
            ++m_position;
            finishNode(name, NodeKind::Identifier);
        }
        expectSemicolon();
        finishNode(start, NodeKind::QualifierDeclaration);
        return;
    }

    parseTypeSpecifier(hasQualifiers && context == DeclarationContext::Global);
    const Node* definition = m_tree.nodes.back().firstChild();
    const bool definesType = definition && definition->kind != NodeKind::ArraySize;
    const Marker name = createMarker();
    if (acceptName()) {
        if (isStatement && peek() == "(") {
            parseParameters();
            if (peek() == "{" && context == DeclarationContext::Global) {
                parseBlock();
            } else {
                finishNode(createMarker(), NodeKind::Empty);
                expectSemicolon();
            }
            finishNode(start, NodeKind::Function, name.token);
            return;
        }
        parseDeclarator(name);
        while (context != DeclarationContext::Parameter && accept(",")) {
            const Marker nextName = createMarker();
            if (acceptName())
                parseDeclarator(nextName);
            else
                reportError(SyntaxErrorKind::MissingName);
        }
    } else if (!definesType && context != DeclarationContext::Parameter && peek() != ";") {
        reportError(SyntaxErrorKind::MissingName);
    }
    if (isStatement || context == DeclarationContext::Member)
        expectSemicolon();
    finishNode(start, NodeKind::Declaration);
}

void Parser::parseQualifiers()
{
    const Marker start = createMarker();
    while (isKeyword(m_position, KeywordKind::Qualifier)) {
        const Marker qualifier = createMarker();
        const std::string_view keyword = m_tokens[m_position++].text;
        if (peek() == "(" && (keyword == "layout" || keyword == "subroutine"))
            parseQualifierArguments(keyword == "layout" ? NodeKind::LayoutItem : NodeKind::Identifier);
        finishNode(qualifier, NodeKind::Qualifier);
    }
    finishNode(start, NodeKind::Qualifiers);
}

/// Appends one node of `itemKind` for each argument.
void Parser::parseQualifierArguments(NodeKind itemKind)
{
    const size_t opening = openBracket();
    do {
        const Marker item = createMarker();
        if (!isWord(m_position) || (getKeyword(m_position) && peek() != "shared")) {
            reportError(SyntaxErrorKind::MissingName);
            break;
        }
        ++m_position;
        if (itemKind == NodeKind::LayoutItem && accept("="))
            parseAssignment();
        finishNode(item, itemKind);
    } while (accept(","));
    closeBracket(opening, ")");
}

void Parser::parseTypeSpecifier(bool allowsBlock)
{
    const Marker start = createMarker();
    if (accept("struct")) {
        const bool hasName = acceptName();
        if (hasName)
            m_structNames.insert(m_tokens[m_position - 1].text);
        parseMembers();
        Node& specifier = finishNode(start, NodeKind::StructSpecifier, start.token + hasName);
        if (!hasName)
            specifier.text = {};
    } else if (allowsBlock && isIdentifier(m_position) && peek(1) == "{") {
        ++m_position;
        parseMembers();
        finishNode(start, NodeKind::BlockSpecifier);
    } else if (isIdentifier(m_position) || isKeyword(m_position, KeywordKind::Type)) {
        ++m_position;
    } else {
        reportError(SyntaxErrorKind::UnexpectedToken);
    }
    parseArraySizes();
    finishNode(start, NodeKind::TypeSpecifier);
}

/// Appends one Declaration for each member declaration between the braces.
void Parser::parseMembers()
{
    if (peek() != "{") {
        reportError(SyntaxErrorKind::MissingToken, "{");
        return;
    }
    const size_t opening = openBracket();
    while (!atEnd() && peek() != "}" && !isAtFunctionDefinition()) {
        if ((isAtDeclaration() || isIdentifier(m_position)) && peek() != "precision")
            parseDeclaration(DeclarationContext::Member);
        else
            skipUnexpectedToken();
    }
    closeBracket(opening, "}");
}

/// Appends one ArraySize for each `[…]`.
void Parser::parseArraySizes()
{
    while (peek() == "[") {
        const Marker start = createMarker();
        openBracket();
        if (peek() != "]")
            parseAssignment();
        closeBracket(start.token, "]");
        finishNode(start, NodeKind::ArraySize);
    }
}

/// `start` is at the name, which has been consumed.
void Parser::parseDeclarator(Marker start)
{
    parseArraySizes();
    if (accept("="))
        parseInitializer();
    finishNode(start, NodeKind::Declarator);
}

void Parser::parseParameters()
{
    const Marker start = createMarker();
    openBracket();
    if (peek() == "void" && peek(1) == ")")
        ++m_position;
    for (bool hasParameter = peek() != ")"; hasParameter; hasParameter = accept(",")) {
        const bool isAtWord = isWord(m_position) && !isKeyword(m_position, KeywordKind::Literal) &&
                              (!isKeyword(m_position, KeywordKind::Statement) || peek() == "struct");
        if (isAtWord && !isAtFunctionDefinition())
            parseDeclaration(DeclarationContext::Parameter);
        else
            reportError(SyntaxErrorKind::MissingName);
    }
    closeBracket(start.token, ")");
    finishNode(start, NodeKind::Parameters);
}

} // namespace lampwork::glsl
