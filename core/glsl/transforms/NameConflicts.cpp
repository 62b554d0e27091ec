#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/syntax/Keywords.h"
#include "core/glsl/transforms/Dialect.h"

namespace lampwork::glsl {
namespace {

bool isLaterKeyword(const Symbol& symbol, int keywordVersion)
{
    const Keyword* keyword = findKeyword(symbol.name);
    return keyword && keyword->version > keywordVersion;
}

/// On Mesa a user's function hides every built-in overload of its name, which it does not in ES. A variable called
/// `texture` would hide the function that replaces `texture2D`.
bool hidesBuiltInFunction(const Symbol& symbol)
{
    if (symbol.kind != SymbolKind::Function &&
        (symbol.kind == SymbolKind::Member || !symbol.name.starts_with("texture")))
        return false;
    return std::ranges::contains(findBuiltIns(symbol.name), SymbolKind::Function, &BuiltIn::kind);
}

bool usesCompatibilityVariable(const TranslationUnit& unit)
{
    return std::ranges::any_of(unit.tree.nodes, [](const Node& node) {
        return node.symbol && node.symbol->builtIn && node.symbol->builtIn->origin == BuiltInOrigin::Compatibility;
    });
}

/// A uniform or input of that name is the one that the transform would declare, so it can be shared.
bool hidesImplicitDeclaration(const Symbol& symbol)
{
    const bool isShared = symbol.isGlobal && (symbol.storage == Storage::Uniform || symbol.storage == Storage::In);
    return !isShared && symbol.kind != SymbolKind::Member && isImplicitlyDeclaredName(symbol.name);
}

} // namespace

void renameConflictingSymbols(const TranslationUnit& unit, Rewrite& rewrite)
{
    const int keywordVersion = unit.tokens.getKeywordVersion();
    const bool isLegacy = keywordVersion == 110;
    const bool hasImplicitNames = usesCompatibilityVariable(unit);
    SymbolNames newNames;
    for (const Symbol& symbol : unit.symbols) {
        // A zero initializer calls the constructor of a struct, also where a variable has the struct's name.
        if (symbol.kind == SymbolKind::Struct && symbol.isShadowed && unit.tokens.isWebDialect())
            newNames[&symbol] = "lw_struct" + QByteArray::number(newNames.size());
        else if (isLaterKeyword(symbol, keywordVersion) || (isLegacy && hidesBuiltInFunction(symbol)) ||
                 (hasImplicitNames && hidesImplicitDeclaration(symbol)))
            newNames[&symbol] = "lw_" + toBytes(symbol.name);
    }
    renameSymbols(unit, newNames, rewrite);
}

} // namespace lampwork::glsl
