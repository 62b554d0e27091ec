#include "core/glsl/ide/SymbolLookup.h"

#include "core/glsl/ide/LanguageProfile.h"
#include "core/glsl/semantic/TypeRules.h"

namespace lampwork::glsl::ide {
namespace {

const Symbol* findMember(const Type& type, std::string_view name)
{
    if (!type.isStruct())
        return nullptr;
    const auto found = std::ranges::find(type.structure->members, name, &Symbol::name);
    return found == type.structure->members.end() ? nullptr : *found;
}

const Type& estimateNestedType(const Node& node, int depth);

/// Operators and generic functions return the type of their vector operand. Returns null if there is none.
const Type* findVectorOperand(const Node& node, int depth)
{
    for (const Node& operand : node.children())
        if (const Type& type = estimateNestedType(operand, depth + 1); type.isVector())
            return &type;
    return nullptr;
}

const Type& estimateNestedType(const Node& node, int depth)
{
    constexpr int maxDepth = 32;
    if (!node.type->isUnknown() || !node.firstChild() || depth > maxDepth)
        return *node.type;
    const Node& first = *node.firstChild();
    const Type* type = nullptr;
    switch (node.kind) {
    case NodeKind::Parentheses:
    case NodeKind::Prefix: return estimateNestedType(first, depth + 1);
    case NodeKind::Binary:
    case NodeKind::Conditional: type = findVectorOperand(node, depth); break;
    case NodeKind::Index:
        if (const Type& operand = estimateNestedType(first, depth + 1); !operand.isStruct() && !operand.isScalar())
            type = getPartType(operand, 0);
        break;
    case NodeKind::Member: {
        const Type& operand = estimateNestedType(first, depth + 1);
        const Symbol* member = findMember(operand, node.text);
        type = member ? member->type : findSwizzleType(operand, node.text);
        break;
    }
    case NodeKind::Call:
        if (const Symbol* function = first.symbol; function && function->kind == SymbolKind::Function) {
            const bool isGeneric = function->builtIn && function->builtIn->declarations.front().starts_with("T ");
            type = isGeneric ? findVectorOperand(node, depth) : function->type;
        }
        break;
    default: break;
    }
    return type ? *type : *node.type;
}

/// Prefers the definition that is in effect at `offset` to any other.
const MacroDefinition* findMacro(const PreprocessRecord& record, std::string_view name, qsizetype offset)
{
    const MacroDefinition* found = nullptr;
    for (const MacroDefinition& definition : record.macros)
        if (definition.name == name && (!found || definition.scope.contains(offset)))
            found = &definition;
    return found;
}

/// Prefers a row that the profile has, then one of the stage, so that hover can explain why a name is unavailable.
const Symbol* findBuiltInSymbol(const SourceAnalysis& analysis, std::string_view name)
{
    const LanguageProfile profile(analysis);
    const auto getRank = [&](const BuiltIn* row) {
        return int(profile.hasBuiltIn(*row)) + int(row->stages.intersects(analysis.unit().tokens.stages));
    };
    const std::span<const BuiltIn* const> rows = findBuiltIns(name);
    if (rows.empty())
        return nullptr;
    const BuiltIn& row = **std::ranges::max_element(rows, {}, getRank);
    return row.isHostName() && !profile.hasBuiltIn(row) ? nullptr : row.getSymbols().front();
}

const Symbol* findSymbolByName(const SourceAnalysis& analysis, std::string_view name, qsizetype offset)
{
    const TranslationUnit& unit = analysis.unit();
    const std::vector<const Symbol*> visible = unit.findVisibleSymbols(analysis.findScopeToken(offset));
    if (const auto found = std::ranges::find(visible, name, &Symbol::name); found != visible.end())
        return *found;
    // A function can be defined after a call that has no prototype yet.
    const Symbol* function = unit.findFunction(name);
    return function ? function : findBuiltInSymbol(analysis, name);
}

} // namespace

Reference resolveWord(const SourceAnalysis& analysis, int sourceToken)
{
    const TokenizedSource& source = analysis.source();
    const std::string_view name = source[sourceToken].text;
    if (!source.isWord(sourceToken))
        return {};
    if (const MacroDefinition* enclosing = findEnclosingMacro(analysis, sourceToken);
        enclosing && enclosing->macro.parameters && std::ranges::contains(*enclosing->macro.parameters, name) &&
        source[sourceToken - 1] != ".")
        return {};

    const Node* node = analysis.findNamedNode(sourceToken);
    if (node && node->symbol)
        return {.symbol = node->symbol, .node = node};
    if (node && node->kind == NodeKind::Member)
        return {.symbol = findMember(estimateType(*node->firstChild()), name), .node = node};
    if (node && node->kind == NodeKind::LayoutItem)
        return {};
    const qsizetype offset = source.getStart(sourceToken);
    const MacroDefinition* macro = findMacro(analysis.record(), name, offset);
    if (macro && macro->scope.contains(offset))
        return {.macro = macro};
    const Symbol* symbol = source[sourceToken - 1] == "." ? nullptr : findSymbolByName(analysis, name, offset);
    return {symbol ? nullptr : macro, symbol, node};
}

const MacroDefinition* findEnclosingMacro(const SourceAnalysis& analysis, int sourceToken)
{
    const std::optional<int> directive = analysis.source().findDirective(sourceToken);
    if (!directive)
        return nullptr;
    const PreprocessRecord& record = analysis.record();
    const qsizetype nameOffset = analysis.source().getStart(*directive + 2);
    const auto found = std::ranges::find_if(record.macros, [&](const MacroDefinition& definition) {
        return definition.macro.origin.file == record.editedFile && definition.macro.origin.offset == nameOffset;
    });
    return found == record.macros.end() ? nullptr : &*found;
}

const Type& estimateType(const Node& expression)
{
    return estimateNestedType(expression, 0);
}

} // namespace lampwork::glsl::ide
