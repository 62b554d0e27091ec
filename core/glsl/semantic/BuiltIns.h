#pragma once

// The built-in functions and variables of every GLSL version, read from resources/glsl/builtins.txt.

#include "core/glsl/semantic/Symbol.h"

#include <deque>
#include <mutex>

namespace lampwork::glsl {

enum class BuiltInOrigin {
    Core,
    Compatibility, ///< Not in the core profile, so a transform replaces it.
    Shadertoy,     ///< Declared by that host, so a transform declares it.
    ThreeJs,
};

/// One name in one row of the table. A name has several rows if its meaning depends on the stage or version.
struct BuiltIn {
    std::string_view name;
    SymbolKind kind = SymbolKind::Variable; ///< Variable, Function or Struct.
    BuiltInOrigin origin = BuiltInOrigin::Core;
    int version = 110; ///< The first desktop version that has it.
    int esVersion = 0; ///< The first ES version that has it; 0 if ES 3.00 does not.
    StageSet stages;
    std::vector<std::string_view> declarations; ///< As in the table, so with placeholders such as `T`.
    std::string_view description;

    /// The variable or struct, or every overload of the function. They are created on the first call.
    std::span<const Symbol* const> getSymbols() const;

    bool isHostName() const { return origin == BuiltInOrigin::Shadertoy || origin == BuiltInOrigin::ThreeJs; }

private:
    friend class BuiltInExpander;

    mutable std::once_flag m_expansionFlag;
    mutable std::vector<const Symbol*> m_symbols;
    mutable std::vector<std::shared_ptr<const void>> m_storage; ///< Owns the symbols, parameters and array types.
};

const std::deque<BuiltIn>& getBuiltIns();
/// The rows of `name` for all stages and versions.
std::span<const BuiltIn* const> findBuiltIns(std::string_view name);

} // namespace lampwork::glsl
