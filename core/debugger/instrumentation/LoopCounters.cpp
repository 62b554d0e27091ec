#include "core/debugger/instrumentation/LoopCounters.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// The operands of the comma operators in `expression` that assign or step a whole variable, last first.
std::vector<const Node*> findVariableWrites(const Node& expression)
{
    std::vector<const Node*> writes;
    for (const Node* remainder = &expression; remainder;) {
        const bool isComma = remainder->kind == NodeKind::Binary && remainder->text == ",";
        const Node* operand = isComma ? remainder->lastChild() : remainder;
        const Node* target = operand->firstChild();
        if (target && target->kind == NodeKind::Identifier && target->symbol && isWritten(target->access) &&
            operand->kind != NodeKind::Call)
            writes.push_back(operand);
        remainder = isComma ? remainder->firstChild() : nullptr;
    }
    return writes;
}

} // namespace

std::vector<LoopCounter> findLoopCounters(const TranslationUnit& unit, const Node& loop)
{
    if (loop.kind != NodeKind::For)
        return {};
    std::unordered_map<const Symbol*, const Node*> increments;
    for (const Node* write : findVariableWrites(loop.child(2)))
        increments.try_emplace(write->firstChild()->symbol, write);

    std::vector<LoopCounter> counters;
    const auto addCounter = [&](const Node& initialization, const Node& name) {
        if (const auto entry = increments.extract(name.symbol))
            counters.push_back({watchVariable(unit, *name.symbol, name.token()), &initialization, entry.mapped()});
    };
    const Node& statement = loop.child(0);
    if (statement.kind == NodeKind::Declaration) {
        for (const Node& declarator : getDeclarators(statement))
            if (findUserInitializer(unit, declarator))
                addCounter(declarator, declarator);
    } else if (statement.kind == NodeKind::ExpressionStatement) {
        for (const Node* write : findVariableWrites(*statement.firstChild()))
            addCounter(*write, *write->firstChild());
        std::ranges::reverse(counters);
    }
    return counters;
}

} // namespace lampwork::debugger
