#include "core/glsl/syntax/Parser.h"

#include "core/base/Limits.h"
#include "core/platform/LargePages.h"

namespace lampwork::glsl {

Parser::Parser(TokenSpan tokens, int keywordVersion)
    : m_tokens(tokens), m_keywordVersion(keywordVersion), m_keywords(tokens.size())
{
    reserveInLargePages(m_tree.nodes, tokens.size() + tokens.size() / 8 + 1);
    for (size_t i = 0; i < tokens.size(); ++i)
        if (const Keyword* keyword = tokens[i].isWord() ? findKeyword(tokens[i].text) : nullptr)
            m_keywords[i] = keyword->kind == KeywordKind::Reserved ? nullptr : keyword;
}

SyntaxTree Parser::parseRoot()
{
    const Marker start = createMarker();
    while (!atEnd()) {
        if (isAtDeclaration() || isIdentifier(m_position))
            parseDeclaration(DeclarationContext::Global);
        else if (peek() == "{") {
            reportError(SyntaxErrorKind::UnexpectedToken);
            parseBlock(); // The body of a function whose header is incomplete; its locals must not become global.
        } else if (!accept(";"))
            skipUnexpectedToken();
    }
    finishNode(start, NodeKind::Root);
    return std::move(m_tree);
}

SyntaxTree Parser::parseRootExpression()
{
    parseExpression();
    if (!atEnd())
        reportError(SyntaxErrorKind::UnexpectedToken);
    return std::move(m_tree);
}

bool Parser::isKeyword(size_t index, KeywordKind kind) const
{
    const Keyword* keyword = getKeyword(index);
    return keyword && keyword->kind == kind;
}

bool Parser::startsLine(size_t index) const
{
    if (index == 0 || index >= m_tokens.size())
        return true;
    const TokenOrigin& previous = m_tokens[index - 1].origin;
    return previous.line != m_tokens[index].origin.line || previous.file != m_tokens[index].origin.file;
}

bool Parser::accept(std::string_view text)
{
    const bool matches = peek() == text;
    m_position += matches;
    return matches;
}

bool Parser::expect(std::string_view text)
{
    const bool matches = accept(text);
    if (!matches)
        reportError(SyntaxErrorKind::MissingToken, text);
    return matches;
}

/// Consumes the name that a declaration introduces. Returns false, without an error, if there is none.
bool Parser::acceptName()
{
    if (!isWord(m_position))
        return false;
    const Keyword* keyword = m_keywords[m_position];
    // Two words at the start of a line begin the next declaration, so this one has no name yet.
    if (startsLine(m_position) && isWord(m_position + 1) && !startsLine(m_position + 1))
        return false;
    if (keyword && keyword->version > m_keywordVersion) {
        if (keyword->name == "layout" && startsLine(m_position) && peek(1) == "(")
            return false;
        // Before a word, a qualifier stays one unless a struct has its name.
        bool isType = keyword->kind == KeywordKind::Type;
        for (size_t i = m_position; i < m_tokens.size(); ++i) {
            if (m_keywords[i] != keyword)
                continue;
            isType = isType || getTokenText(m_tokens, i - 1) == "struct";
            if (isType || !isWord(i + 1))
                m_keywords[i] = nullptr;
        }
    } else if (keyword) {
        if (startsLine(m_position) || !isOneOf(peek(1), {"=", ";", ",", ")", "[", "("}))
            return false;
        reportError(SyntaxErrorKind::KeywordAsName);
    }
    ++m_position;
    return true;
}

/// After an error, skips to the end of the statement or of the line.
void Parser::expectSemicolon()
{
    if (expect(";"))
        return;
    while (!startsLine(m_position) && !isOneOf(peek(), {"{", "}"}) && !accept(";"))
        ++m_position;
}

/// Consumes an opening bracket of any shape and returns its token index.
size_t Parser::openBracket()
{
    const size_t token = m_position;
    ++m_bracketDepth;
    checkDepth();
    m_position = std::min(m_position + 1, m_tokens.size());
    return token;
}

/// After an error, skips to a matching `closer` if the rest of the line and of the statement has one.
void Parser::closeBracket(size_t openingToken, std::string_view closer)
{
    --m_bracketDepth;
    if (accept(closer))
        return;
    constexpr size_t maxLookahead = 256;
    int depth = 0;
    for (size_t i = m_position; i < std::min(m_position + maxLookahead, m_tokens.size()); ++i) {
        if (isOneOf(m_tokens[i].text, {";", "{", "}"}) || (startsLine(i) && i > m_position))
            break;
        if (depth == 0 && m_tokens[i] == closer) {
            reportError(SyntaxErrorKind::MissingToken, closer);
            m_position = i + 1;
            return;
        }
        depth += getNestingDelta(m_tokens[i]);
    }
    reportError(SyntaxErrorKind::UnclosedBracket, closer, openingToken);
}

/// Ignores a second error at one token, which is a consequence of the first.
void Parser::reportError(SyntaxErrorKind kind, std::string_view expected, size_t openingToken)
{
    constexpr size_t maxErrorCount = 100;
    std::vector<SyntaxError>& errors = m_tree.errors;
    if (errors.empty() || (errors.size() < maxErrorCount && errors.back().token != m_position &&
                           errors.back().kind != SyntaxErrorKind::NestingTooDeep))
        errors.push_back({kind, m_position, expected, openingToken});
}

void Parser::skipUnexpectedToken()
{
    reportError(SyntaxErrorKind::UnexpectedToken);
    m_position = std::min(m_position + 1, m_tokens.size());
}

/// Bounds the stack that the parser and every recursive pass over statements use. A chain of `else if`, `?:` or
/// assignments recurses without brackets, and has the higher limit.
void Parser::checkDepth()
{
    if (atEnd() || (m_bracketDepth <= limits::maxNestingDepth && m_recursionDepth <= limits::maxSyntaxDepth))
        return;
    m_tree.errors.push_back({SyntaxErrorKind::NestingTooDeep, m_position});
    m_position = m_tokens.size();
}

/// Appends a node whose children are the subtrees that were appended since `start`.
Node& Parser::finishNode(Marker start, NodeKind kind, size_t token)
{
    std::vector<Node>& nodes = m_tree.nodes;
    const size_t index = nodes.size();
    Node& node = nodes.emplace_back();
    node.kind = kind;
    node.m_token = quint32(token);
    node.m_begin = quint32(start.token);
    node.m_end = quint32(m_position);
    node.m_descendantCount = quint32(index - start.node);
    if (token < m_position) {
        node.text = m_tokens[token].text;
        node.isKeyword = m_keywords[token] != nullptr;
    }
    for (size_t end = index; end > start.node; end -= nodes[end - 1].m_descendantCount + 1) {
        Node& child = nodes[end - 1];
        child.m_parentOffset = quint32(index - (end - 1));
        child.m_siblingOffset = node.m_childOffset ? child.m_parentOffset - node.m_childOffset : 0;
        node.m_childOffset = child.m_parentOffset;
    }
    return node;
}

} // namespace lampwork::glsl
