#include "core/glsl/semantic/SymbolTable.h"

namespace lampwork::glsl {

void SymbolTable::pushScope(size_t endToken)
{
    m_scopes.push_back({endToken, m_declared.size()});
}

void SymbolTable::popScope()
{
    for (; m_declared.size() > m_scopes.back().firstDeclaration; m_declared.pop_back())
        m_declared.back()->declarations.pop_back();
    m_scopes.pop_back();
}

void SymbolTable::declare(Symbol& symbol, size_t firstToken)
{
    if (symbol.name.empty())
        return;
    Entry& entry = getEntry(symbol.name);
    if (symbol.kind == SymbolKind::Function) {
        symbol.scope = {firstToken, m_scopes.front().endToken};
        entry.overloads.push_back(&symbol);
        return;
    }
    symbol.scope = {firstToken, m_scopes.back().endToken};
    if (!entry.declarations.empty())
        entry.declarations.back()->isShadowed = true;
    entry.declarations.push_back(&symbol);
    m_declared.push_back(&entry);
}

const Symbol* SymbolTable::findMember(const Symbol& structure, std::string_view name)
{
    const auto [members, isNew] = m_members.try_emplace(&structure);
    if (isNew)
        for (const Symbol* member : structure.members)
            members->second.emplace(member->name, member);
    const auto found = members->second.find(name);
    return found == members->second.end() ? nullptr : found->second;
}

SymbolTable::Entry& SymbolTable::getEntry(std::string_view name)
{
    const auto [entry, isNew] = m_entries.try_emplace(name);
    if (isNew)
        entry->second.builtIns = findBuiltIns(name);
    return entry->second;
}

} // namespace lampwork::glsl
