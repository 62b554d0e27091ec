#include "core/debugger/instrumentation/WriteAnalyzer.h"

#include "core/debugger/storage/MemoryUse.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// The indices of one value are reported in one ivec4.
constexpr int maxIndexCount = 4;

bool isUserCall(const Node& node)
{
    if (node.kind != NodeKind::Call || (node.symbol && node.symbol->builtIn))
        return false;
    return node.firstChild()->kind != NodeKind::TypeSpecifier && node.firstChild()->kind != NodeKind::Member;
}

bool isSelector(const Node& node)
{
    return node.kind == NodeKind::Index || node.kind == NodeKind::Member;
}

} // namespace

WatchExpression watchVariable(const TranslationUnit& unit, const Symbol& variable, size_t tokenIndex,
                              ValueRole role)
{
    Type type = *variable.type;
    if (type.isArray())
        type.arraySize = unit.computeArraySize(variable);
    return {
        role, {tokenIndex, tokenIndex + 1}, toBytes(variable.name), unit.tokens.getUserName(variable.name), type};
}

const Node* findUserInitializer(const TranslationUnit& unit, const Node& declarator)
{
    // The `=` decides, because the user's initializer can start with a generated conversion.
    const Node* initializer = findInitializer(declarator);
    return initializer && !unit.tokens.code[initializer->range().begin - 1].origin.isGenerated() ? initializer
                                                                                                 : nullptr;
}

std::vector<const Node*> findWriteTargets(const Node& node)
{
    std::vector<const Node*> targets;
    if (node.isExpression() && !isSelector(node) && node.kind != NodeKind::Parentheses)
        for (const Node& operand : node.children())
            if (isWritten(operand.access))
                targets.push_back(&operand);
    return targets;
}

WriteAnalyzer::WriteAnalyzer(const TranslationUnit& unit) : m_unit(unit)
{
    for (const Node& node : unit.tree.nodes) {
        if (node.kind == NodeKind::Identifier && isWritten(node.access))
            m_writtenNames[node.symbol].push_back(&node);
        if (isUserCall(node))
            m_userCalls.push_back(&node);
        if (!findWriteTargets(node).empty() || isImageWrite(node))
            m_writes.push_back(&node);
    }
}

bool WriteAnalyzer::hasSideEffects(const Node& expression) const
{
    return containsAny(expression, m_writes) || containsAny(expression, m_userCalls);
}

std::optional<WatchExpression> WriteAnalyzer::watchTarget(const Node& write, const Node& target) const
{
    std::vector<const Node*> selectors;
    const Node* root = &skipParentheses(target);
    for (; isSelector(*root); root = &skipParentheses(*root->firstChild()))
        selectors.push_back(root);
    if (root->kind != NodeKind::Identifier || !root->symbol)
        return {};

    WatchExpression watch = watchVariable(m_unit, *root->symbol, root->token());
    watch.tokens.end = skipParentheses(target).range().end;
    for (const Node* selector : selectors | std::views::reverse) {
        const Node& index = *selector->lastChild();
        if (selector->kind == NodeKind::Member && selector->symbol) {
            watch.expression += '.' + toBytes(selector->text);
            watch.name += '.' + m_unit.tokens.getUserName(selector->text);
        } else if (selector->kind == NodeKind::Index && watch.type.isArray() &&
                   watch.indices.size() < maxIndexCount && isStable(index, write)) {
            watch.indices.append(m_unit.format(index));
            watch.expression += '[' + watch.indices.last() + ']';
            watch.name += "[]";
        } else {
            break;
        }
        watch.type = *selector->type;
    }
    return watch;
}

bool WriteAnalyzer::containsAny(const Node& root, const NodeList& nodes)
{
    const auto first = std::ranges::lower_bound(nodes, root.subtree().data());
    return first != nodes.end() && root.contains(**first);
}

/// Whether evaluating `index` again after `write` gives the same value and changes nothing.
bool WriteAnalyzer::isStable(const Node& index, const Node& write) const
{
    const auto canChange = [&](const Node& node) {
        const auto uses =
            node.kind == NodeKind::Identifier ? m_writtenNames.find(node.symbol) : m_writtenNames.end();
        return uses != m_writtenNames.end() && node.symbol &&
               (containsAny(write, uses->second) || (node.symbol->isGlobal && containsAny(write, m_userCalls)));
    };
    return !hasSideEffects(index) && std::ranges::none_of(index.subtree(), canChange);
}

} // namespace lampwork::debugger
