#pragma once

#include "core/glsl/syntax/Keywords.h"
#include "core/glsl/syntax/SyntaxTree.h"

#include <unordered_set>

namespace lampwork::glsl {

/// An error-tolerant recursive-descent parser. Use it through the functions in SyntaxTree.h.
/// Each parseX function appends exactly one subtree, unless its comment says otherwise.
class Parser {
public:
    Parser(TokenSpan tokens, int keywordVersion);

    SyntaxTree parseRoot();
    SyntaxTree parseRootExpression();

private:
    /// The start of a node that is being parsed.
    struct Marker {
        size_t node;
        size_t token;
    };

    enum class DeclarationContext { Global, Local, Member, Parameter, Condition };

    // Parser.cpp: tokens, nodes and error recovery.
    std::string_view peek(size_t distance = 0) const { return getTokenText(m_tokens, m_position + distance); }
    bool atEnd() const { return m_position >= m_tokens.size(); }
    bool isWord(size_t index) const { return index < m_tokens.size() && m_tokens[index].isWord(); }
    const Keyword* getKeyword(size_t index) const { return index < m_tokens.size() ? m_keywords[index] : nullptr; }
    bool isKeyword(size_t index, KeywordKind kind) const;
    bool isIdentifier(size_t index) const { return isWord(index) && !m_keywords[index]; }
    bool startsLine(size_t index) const;
    bool accept(std::string_view text);
    bool expect(std::string_view text);
    bool acceptName();
    void expectSemicolon();
    size_t openBracket();
    void closeBracket(size_t openingToken, std::string_view closer);
    void reportError(SyntaxErrorKind kind, std::string_view expected = {}, size_t openingToken = 0);
    void skipUnexpectedToken();
    void checkDepth();
    Marker createMarker() const { return {m_tree.nodes.size(), m_position}; }
    Node& finishNode(Marker start, NodeKind kind, size_t token);
    Node& finishNode(Marker start, NodeKind kind) { return finishNode(start, kind, start.token); }

    // ExpressionParser.cpp
    void parseExpression();
    void parseAssignment();
    void parseBinary(int minPrecedence);
    void parseUnary();
    void parsePrimary();
    void parseInitializer();
    bool isAtTypeName() const;
    size_t skipArraySizes(size_t index) const;

    // DeclarationParser.cpp
    bool isAtDeclaration() const;
    bool isAtFunctionDefinition();
    void parseDeclaration(DeclarationContext context);
    void parseQualifiers();
    void parseQualifierArguments(NodeKind itemKind);
    void parseTypeSpecifier(bool allowsBlock);
    void parseMembers();
    void parseArraySizes();
    void parseDeclarator(Marker start);
    void parseParameters();

    // StatementParser.cpp
    void parseStatement();
    void parseSimpleStatement();
    void parseBlock();
    void parseCondition();
    void parseParenthesizedCondition();
    void parseForHeader();

    TokenSpan m_tokens;
    int m_keywordVersion;
    std::vector<const Keyword*> m_keywords; ///< For each token; null for one that is not a keyword.
    std::unordered_set<std::string_view> m_structNames;
    SyntaxTree m_tree;
    size_t m_position = 0;
    size_t m_nextBoundary = 0; ///< The cached result of the search in isAtFunctionDefinition().
    int m_bracketDepth = 0;
    int m_recursionDepth = 0;
};

} // namespace lampwork::glsl
