#pragma once

#include "core/glsl/semantic/BuiltIns.h"

#include <unordered_map>

namespace lampwork::glsl {

/// The names that are in scope at the point that the analysis has reached.
class SymbolTable {
public:
    struct Entry {
        std::vector<Symbol*> declarations; ///< Variables and types; the innermost is last. They hide the rest.
        std::vector<Symbol*> overloads;    ///< The user's functions.
        std::span<const BuiltIn* const> builtIns;
    };

    /// `endToken` is the index after the last token of the scope.
    void pushScope(size_t endToken);
    void popScope();
    bool isGlobalScope() const { return m_scopes.size() == 1; }

    /// Adds `symbol` to the innermost scope, where it is visible from `firstToken`. Functions are always global.
    void declare(Symbol& symbol, size_t firstToken);
    const Entry& lookUp(std::string_view name) { return getEntry(name); }
    /// Returns null if the struct or block `structure` has no member called `name`.
    const Symbol* findMember(const Symbol& structure, std::string_view name);

private:
    struct Scope {
        size_t endToken;
        size_t firstDeclaration; ///< An index into m_declared.
    };

    Entry& getEntry(std::string_view name);

    std::unordered_map<std::string_view, Entry> m_entries;
    std::unordered_map<const Symbol*, std::unordered_map<std::string_view, const Symbol*>> m_members;
    std::vector<Entry*> m_declared;
    std::vector<Scope> m_scopes;
};

} // namespace lampwork::glsl
