#include "core/glsl/semantic/Analyzer.h"

namespace lampwork::glsl {

void Analyzer::analyzeRoot()
{
    m_unit.tree.root().type = getUnknownType();
    // The scope extends past the last token, so that a query at the end of the text finds the globals.
    m_symbols.pushScope(m_unit.tokens.code.size() + 1);
    // All passes over one declaration run together, while its nodes are in the CPU cache.
    for (Node& declaration : m_unit.tree.root().children()) {
        for (Node& node : declaration.subtree())
            node.type = getUnknownType();
        analyzeStatement(declaration);
        recordAccess(declaration);
    }
}

void Analyzer::analyzeStatement(Node& statement)
{
    switch (statement.kind) {
    case NodeKind::Declaration: analyzeDeclaration(statement, SymbolKind::Variable); break;
    case NodeKind::Function: analyzeFunction(statement); break;
    case NodeKind::QualifierDeclaration:
        analyzeQualifiers(getQualifiers(statement));
        for (Node& name : statement.children().next(1)) {
            analyzeExpression(name);
            name.access = Access::None;
        }
        break;
    case NodeKind::Block:
    case NodeKind::For:
    case NodeKind::While:
        m_symbols.pushScope(getScopeEnd(statement));
        for (Node& child : statement.children())
            analyzeStatement(child);
        m_symbols.popScope();
        break;
    case NodeKind::If:
    case NodeKind::DoWhile:
    case NodeKind::Switch:
        for (Node& child : statement.children())
            analyzeInOwnScope(child);
        break;
    case NodeKind::ExpressionStatement:
    case NodeKind::CaseLabel:
    case NodeKind::Return:
        if (Node* value = statement.firstChild()) {
            analyzeExpression(*value);
            constexpr int returnConversionVersion = 420;
            if (statement.kind == NodeKind::Return && m_returnType)
                convertValue(*value, *m_returnType, returnConversionVersion);
        }
        break;
    default:
        if (statement.isExpression())
            analyzeExpression(statement);
    }
}

void Analyzer::analyzeInOwnScope(Node& statement)
{
    m_symbols.pushScope(statement.range().end);
    analyzeStatement(statement);
    m_symbols.popScope();
}

/// A scope that is still open at the end of the text includes the position after its last token.
size_t Analyzer::getScopeEnd(const Node& statement) const
{
    const size_t end = statement.range().end;
    return end + (end == m_unit.tokens.code.size() && getTokenText(m_unit.tokens.code, end - 1) != "}");
}

void Analyzer::recordAccess(const Node& declaration)
{
    for (const Node& node : declaration.subtree()) {
        const bool isReference = node.kind == NodeKind::Identifier || node.kind == NodeKind::Member;
        if (!isReference || !node.symbol || node.symbol->kind == SymbolKind::Function)
            continue;
        const Symbol* owner = node.symbol->owner;
        if (node.symbol->isGlobal || (owner && (owner->kind == SymbolKind::Block || owner->builtIn))) {
            Access& access = m_unit.globalAccess[node.symbol];
            access = access | node.access;
        }
    }
}

void Analyzer::reportError(SemanticErrorKind kind, const Node& node, const Type* expectedType)
{
    if (m_unit.errors.size() < maxSemanticErrorCount)
        m_unit.errors.push_back({kind, &node, expectedType});
}

} // namespace lampwork::glsl
