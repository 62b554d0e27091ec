#include "core/glsl/ide/Outline.h"

#include "core/glsl/ide/Signature.h"

namespace lampwork::glsl::ide {
namespace {

QString formatSymbolDetail(const Symbol& symbol, const TranslationUnit& unit)
{
    if (symbol.kind == SymbolKind::Struct)
        return "struct";
    if (symbol.kind == SymbolKind::Function || symbol.kind == SymbolKind::SubroutineType)
        return '(' + createSignature(symbol, unit).parameters.join(", ") + "): " + symbol.type->name();
    const Node* declaration = findAncestor(*symbol.declaration, NodeKind::Declaration);
    QStringList words;
    for (const Node& qualifier : getQualifiers(*declaration).children())
        if (qualifier.text != "layout")
            words << toString(qualifier.text);
    if (symbol.kind != SymbolKind::Block)
        words << symbol.type->name();
    return words.join(' ');
}

OutlineKind getOutlineKind(const Symbol& symbol)
{
    switch (symbol.kind) {
    case SymbolKind::Function: return OutlineKind::Function;
    case SymbolKind::Struct:
    case SymbolKind::Block:
    case SymbolKind::SubroutineType: return OutlineKind::Type;
    default: return OutlineKind::Variable;
    }
}

} // namespace

std::vector<OutlineItem> computeOutline(const SourceAnalysis& analysis)
{
    const TranslationUnit& unit = analysis.unit();
    const int editedFile = analysis.record().editedFile;
    std::vector<OutlineItem> items;
    for (const MacroDefinition& definition : analysis.record().macros)
        if (const TokenOrigin& origin = definition.macro.origin; origin.file == editedFile)
            items.push_back({OutlineKind::Macro, toString(definition.name), "#define", origin.line, origin.offset});
    for (const Symbol& symbol : unit.symbols) {
        // A function that has a prototype is one symbol, which is declared at its definition.
        if (symbol.name.empty() || symbol.declaration->symbol != &symbol ||
            !(symbol.owner ? symbol.owner->isGlobal && !symbol.owner->name.empty() : symbol.isGlobal))
            continue;
        if (const TokenOrigin& origin = unit.tokens.code[symbol.declaration->token()].origin;
            origin.file == editedFile)
            items.push_back({getOutlineKind(symbol), toString(symbol.name), formatSymbolDetail(symbol, unit),
                             origin.line, origin.offset, symbol.owner != nullptr});
    }
    std::ranges::stable_sort(items, {}, &OutlineItem::offset);
    return items;
}

} // namespace lampwork::glsl::ide
