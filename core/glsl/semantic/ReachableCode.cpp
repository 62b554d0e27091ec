#include "core/glsl/semantic/ReachableCode.h"

#include <unordered_set>

namespace lampwork::glsl {

ReachableCode::ReachableCode(const TranslationUnit& unit)
{
    std::vector<const Node*> pending;
    for (const Node& declaration : unit.tree.root().children())
        if (declaration.kind == NodeKind::Declaration ||
            (declaration.kind == NodeKind::Function &&
             (declaration.text == "main" ||
              std::ranges::contains(getQualifiers(declaration).children(), "subroutine", &Node::text))))
            pending.push_back(&declaration);
    std::unordered_set<const Node*> visited(pending.begin(), pending.end());
    const auto visit = [&](const Symbol& function) {
        if (function.isDefinedFunction() && visited.insert(function.declaration).second)
            pending.push_back(function.declaration);
    };
    std::unordered_set<std::string_view> unresolvedNames;
    while (!pending.empty()) {
        const Node& declaration = *pending.back();
        pending.pop_back();
        for (const Node& node : declaration.subtree()) {
            if (node.kind != NodeKind::Identifier || !node.symbol)
                continue;
            if (node.symbol->kind != SymbolKind::Function)
                m_identifiers.push_back(&node);
            else if (node.parent()->symbol && !node.parent()->type->isUnknown())
                visit(*node.symbol);
            else if (unresolvedNames.insert(node.text).second)
                for (const Symbol* overload : unit.functions)
                    if (overload->name == node.text)
                        visit(*overload);
        }
    }
    std::ranges::sort(m_identifiers);
}

std::vector<const Node*> ReachableCode::findReferences(const Symbol& variable) const
{
    const auto isReference = [&](const Node* identifier) {
        const Symbol* symbol = identifier->symbol;
        return symbol == &variable ||
               (variable.name.empty() && symbol->owner && symbol->owner == variable.type->structure);
    };
    return m_identifiers | std::views::filter(isReference) | std::ranges::to<std::vector>();
}

Access ReachableCode::computeMemoryAccess(const Symbol& variable) const
{
    // The entry exists during the search, which therefore ends for a recursive function too.
    const auto [entry, isNew] = m_accessByVariable.try_emplace(&variable, Access::None);
    if (!isNew)
        return entry->second;
    for (const Node* reference : findReferences(variable)) {
        const Node& end = findOutermostAccess(*reference);
        if (end.parent()->isCallee() && end.parent()->text == "length")
            continue;
        entry->second =
            entry->second | (variable.storage == Storage::Buffer ? reference->access : computeImageAccess(end));
    }
    return entry->second;
}

Access ReachableCode::computeImageAccess(const Node& image) const
{
    if (image.type->getInnermostElement().isBasic())
        return Access::None;
    const Node& call = *image.parent();
    if (call.kind != NodeKind::Call || !call.symbol)
        return Access::ReadWrite;
    if (call.symbol->builtIn) {
        const std::string_view name = call.symbol->name;
        return name == "imageLoad"               ? Access::Read
               : name == "imageStore"            ? Access::Write
               : name.starts_with("imageAtomic") ? Access::ReadWrite
                                                 : Access::None;
    }
    if (call.symbol->isDefinedFunction())
        for (const auto& [argument, parameter] : std::views::zip(getArguments(call), call.symbol->parameters))
            if (&argument == &image)
                return computeMemoryAccess(*parameter);
    return Access::ReadWrite;
}

std::vector<const Symbol*> findMemoryVariables(const TranslationUnit& unit)
{
    const auto isMemory = [](const Symbol* variable) {
        return variable->storage == Storage::Buffer || variable->type->getInnermostElement().isImage();
    };
    return {std::from_range, unit.globalVariables | std::views::filter(isMemory)};
}

bool writesMemory(const TranslationUnit& unit)
{
    const std::vector<const Symbol*> variables = findMemoryVariables(unit);
    if (variables.empty())
        return false;
    const ReachableCode code(unit);
    return std::ranges::any_of(
        variables, [&](const Symbol* variable) { return isWritten(code.computeMemoryAccess(*variable)); });
}

const Node& findOutermostAccess(const Node& operand)
{
    const Node* node = &operand;
    for (const Node* parent = node->parent();
         parent->firstChild() == node && !parent->isCallee() &&
         (parent->kind == NodeKind::Member || parent->kind == NodeKind::Index ||
          parent->kind == NodeKind::Parentheses);
         parent = node->parent())
        node = parent;
    return *node;
}

const Node* findDeclaredLayoutItem(const Node& declarator, bool (*isMatch)(std::string_view name))
{
    for (const Node& node : getQualifiers(*findAncestor(declarator, NodeKind::Declaration)).subtree())
        if (node.kind == NodeKind::LayoutItem && isMatch(node.text))
            return &node;
    return nullptr;
}

} // namespace lampwork::glsl
