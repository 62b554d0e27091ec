#pragma once

#include "core/glsl/semantic/Constant.h"
#include "core/glsl/syntax/Node.h"

namespace lampwork::glsl {

struct BuiltIn;

enum class SymbolKind { Variable, Parameter, Member, Function, Struct, Block, SubroutineType };

/// `attribute` and `varying` are In or Out, depending on the stage. A member of a block has the block's storage.
enum class Storage { None, Const, Uniform, In, Out, InOut, Buffer, Shared };

/// A declared name. It belongs to its TranslationUnit, or has static storage duration if it is built in.
struct Symbol {
    SymbolKind kind = SymbolKind::Variable;
    /// Empty for an anonymous struct, an unnamed parameter, and the Variable of a block with no instance name.
    std::string_view name;
    const Type* type = nullptr; ///< For a function, the return type. Never null.
    /// For a Parameter: In, Out or InOut, or Const if a built-in function requires a constant expression.
    Storage storage = Storage::None;
    bool isGlobal = false;
    bool isPatch = false;
    bool isFlat = false;
    bool isShadowed = false; ///< A declaration in an inner scope has the same name.
    std::optional<int> location;

    /// The Declarator, StructSpecifier, BlockSpecifier or Function; for a function, its definition if it has one.
    /// For a block with no instance name, the BlockSpecifier. Null for a built-in symbol.
    const Node* declaration = nullptr;
    /// Of a built-in symbol, and of a declaration that redeclares one, such as `out float gl_ClipDistance[2];`.
    const BuiltIn* builtIn = nullptr;
    int version = 0;  ///< Of a built-in symbol: the first desktop GLSL version that has it.
    TokenRange scope; ///< The tokens that can refer to it by name. Empty for a member that needs a dot.

    const Symbol* owner = nullptr;         ///< The struct or block of a Member.
    std::vector<const Symbol*> members;    ///< Of a Struct or Block.
    std::vector<const Symbol*> parameters; ///< Of a Function or SubroutineType.
    qint64 scalarCount = 0;                ///< Of a Struct or Block; see countScalars().
    int nestingDepth = 0;                  ///< Of a Struct or Block: 1 more than that of its deepest member.
    SharedConstant value;                  ///< The initializer of a constant or uniform, if it can be evaluated.

    /// Whether this is a Variable whose type is a block or an array of blocks.
    bool isBlockInstance() const
    {
        const Symbol* structure = type->getInnermostElement().structure;
        return kind == SymbolKind::Variable && structure && structure->kind == SymbolKind::Block;
    }

    /// Whether this is a Function with a body.
    bool isDefinedFunction() const
    {
        return kind == SymbolKind::Function && declaration && getBody(*declaration).kind == NodeKind::Block;
    }
};

/// Returns the storage that the qualifier `keyword` specifies in every stage.
inline std::optional<Storage> findStorage(std::string_view keyword)
{
    constexpr std::array<std::string_view, 8> keywords{"",    "const", "uniform", "in",
                                                       "out", "inout", "buffer",  "shared"};
    const auto* found = std::ranges::find(keywords, keyword);
    return found == keywords.end() ? std::nullopt : std::optional(Storage(found - keywords.begin()));
}

/// Whether two functions have the same parameter types.
inline bool haveSameParameters(const Symbol& left, const Symbol& right)
{
    return std::ranges::equal(left.parameters, right.parameters,
                              [](const Symbol* a, const Symbol* b) { return *a->type == *b->type; });
}

} // namespace lampwork::glsl
