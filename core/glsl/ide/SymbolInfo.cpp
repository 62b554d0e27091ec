#include "core/glsl/ide/SymbolInfo.h"

#include "core/base/Translate.h"
#include "core/glsl/ide/SymbolLookup.h"
#include "core/glsl/semantic/TypeRules.h"

namespace lampwork::glsl::ide {
namespace {

const Node* findCall(const Reference& reference)
{
    return reference.node && reference.node->isCallee() ? reference.node->parent() : nullptr;
}

/// Returns null unless overload resolution succeeded with a known type for every argument.
const Symbol* findSelectedOverload(const Reference& reference)
{
    if (reference.node && reference.node->kind == NodeKind::Function)
        return reference.symbol;
    const Node* call = findCall(reference);
    const auto isUnknown = [](const Node& argument) { return argument.type->isUnknown(); };
    return call && std::ranges::none_of(getArguments(*call), isUnknown) ? call->symbol : nullptr;
}

/// Lower is better. The argument list of `call` can be incomplete.
int computeMismatch(const Symbol& function, const Node& call)
{
    const auto argumentCount = size_t(call.countChildren() - 1);
    int mismatch = function.parameters.size() < argumentCount ? 4 : int(function.parameters.size() > argumentCount);
    for (const auto& [argument, parameter] : std::views::zip(getArguments(call), function.parameters))
        if (!argument.type->isUnknown() && !findConversionVersion(*argument.type, *parameter->type))
            mismatch += 2;
    return mismatch;
}

void sortOverloads(std::vector<const Symbol*>& overloads, const Reference& reference)
{
    const Node* call = findCall(reference);
    const Symbol* selected = findSelectedOverload(reference);
    std::ranges::stable_sort(overloads, {}, [&](const Symbol* overload) {
        return overload == selected ? -1 : call ? computeMismatch(*overload, *call) : 0;
    });
}

/// The user's overloads of the function that `reference` names, with the best match first.
std::vector<const Symbol*> getUserOverloads(const TranslationUnit& unit, const Reference& reference)
{
    std::vector<const Symbol*> overloads;
    for (const Symbol& symbol : unit.symbols)
        if (symbol.kind == SymbolKind::Function && symbol.name == reference.symbol->name && !symbol.scope.empty())
            overloads.push_back(&symbol);
    sortOverloads(overloads, reference);
    return overloads;
}

QString explainAvailability(const SourceAnalysis& analysis, const BuiltIn& builtIn)
{
    if (!builtIn.stages.intersects(analysis.unit().tokens.stages))
        return Tr::tr("Not available in the %1.").arg(getStageDisplayName(*analysis.stage()));
    const LanguageProfile profile(analysis);
    if (builtIn.origin != BuiltInOrigin::Core || profile.versionHasBuiltIn(builtIn))
        return {};
    if (profile.isEs() && builtIn.esVersion > 0)
        return Tr::tr("Requires #version %1.").arg("300 es");
    return Tr::tr("Requires #version %1.").arg(builtIn.version);
}

SymbolInfo describeBuiltInFunction(const SourceAnalysis& analysis, const Reference& reference)
{
    const BuiltIn& builtIn = *reference.symbol->builtIn;
    const LanguageProfile profile(analysis);
    SymbolInfo info{createGenericSignatures(builtIn, profile)};
    const QString genericTypes = explainGenericTypes(info.signatures);
    if (info.signatures.empty()) {
        std::vector<const Symbol*> overloads = getCommonOverloads(builtIn, profile);
        sortOverloads(overloads, reference);
        for (const Symbol* overload : overloads)
            info.signatures.push_back(createSignature(*overload, analysis.unit()));
    }
    if (const Symbol* selected = findSelectedOverload(reference)) {
        const Signature signature = createSignature(*selected, analysis.unit());
        std::erase(info.signatures, signature);
        info.signatures.insert(info.signatures.begin(), signature);
    }
    info.description =
        (toString(builtIn.description) + ' ' + genericTypes + ' ' + explainAvailability(analysis, builtIn))
            .simplified();
    return info;
}

QString getUniformName(const TranslationUnit& unit, const Reference& reference)
{
    const Node* root = reference.node;
    if (!root || root->kind != NodeKind::Member)
        return reference.symbol->isGlobal && reference.symbol->storage == Storage::Uniform
                   ? toString(reference.symbol->name)
                   : QString();
    while (root->kind == NodeKind::Member || root->kind == NodeKind::Index)
        root = root->firstChild();
    const bool isUniform = root->symbol && root->symbol->storage == Storage::Uniform;
    return isUniform ? QString::fromUtf8(unit.format(*reference.node)).remove(' ') : QString();
}

std::optional<SymbolInfo> describeReference(const SourceAnalysis& analysis, const Reference& reference)
{
    if (reference.macro)
        return SymbolInfo{{createMacroSignature(*reference.macro)},
                          getDocumentation(analysis, reference.macro->macro.origin)};
    if (!reference.symbol)
        return std::nullopt;
    const Symbol& symbol = *reference.symbol;
    const TranslationUnit& unit = analysis.unit();
    if (symbol.kind != SymbolKind::Function) {
        QString description = getDocumentation(analysis, symbol);
        if (symbol.builtIn && symbol.kind == SymbolKind::Variable)
            description += ' ' + explainAvailability(analysis, *symbol.builtIn);
        return SymbolInfo{{createSignature(symbol, unit)}, description.trimmed(), getUniformName(unit, reference)};
    }
    if (!symbol.declaration)
        return describeBuiltInFunction(analysis, reference);
    const std::vector<const Symbol*> overloads = getUserOverloads(unit, reference);
    SymbolInfo info{.description = getDocumentation(analysis, *overloads.front())};
    for (const Symbol* overload : overloads)
        info.signatures.push_back(createSignature(*overload, unit));
    return info;
}

/// Returns nullopt if the word at `sourceToken` cannot be called, or is being declared.
std::optional<SymbolInfo> describeCallee(const SourceAnalysis& analysis, int sourceToken)
{
    const Reference reference = resolveWord(analysis, sourceToken);
    if ((reference.node && reference.node->kind == NodeKind::Function) ||
        analysis.source()[sourceToken - 1] == "define")
        return std::nullopt;
    std::optional<SymbolInfo> info = describeReference(analysis, reference);
    const Symbol* symbol = reference.symbol;
    if (symbol && symbol->kind == SymbolKind::Struct)
        info->signatures = {createConstructorSignature(*symbol, analysis.unit())};
    else if (symbol && symbol->kind != SymbolKind::Function && symbol->type->isOpaque() && symbol->type->structure)
        info->signatures = {createSignature(*symbol->type->structure, analysis.unit())}; // A subroutine uniform.
    return info && info->signatures.front().isCallable ? info : std::nullopt;
}

} // namespace

std::optional<SymbolInfo> findSymbolInfo(const SourceAnalysis& analysis, qsizetype offset)
{
    const std::optional<int> token = analysis.source().findWordOrNumber(offset);
    return token ? describeReference(analysis, resolveWord(analysis, *token)) : std::nullopt;
}

std::optional<Location> findDefinition(const SourceAnalysis& analysis, qsizetype offset)
{
    const TokenizedSource& source = analysis.source();
    const qsizetype line = source.text().left(offset).count('\n') + 1;
    for (const IncludeDirective& include : analysis.record().includes)
        if (include.line == line)
            return Location{include.path, 1};

    const TranslationUnit& unit = analysis.unit();
    const Reference reference = resolveWord(analysis, source.findWordOrNumber(offset).value_or(-1));
    Location location;
    if (reference.macro) {
        location = unit.tokens.locate({.origin = reference.macro->macro.origin});
    } else if (const Symbol* symbol = reference.symbol; symbol && symbol->declaration) {
        if (symbol->kind == SymbolKind::Function)
            symbol = getUserOverloads(unit, reference).front();
        location = unit.locate(*symbol->declaration);
    }
    return location.file.isEmpty() ? std::nullopt : std::optional(location);
}

/// The parentheses and commas are those of the text, since the tree has no node for a macro's call.
std::optional<CallInfo> findEnclosingCall(const SourceAnalysis& analysis, qsizetype offset)
{
    constexpr int maxBracketCount = 64;
    const TokenizedSource& source = analysis.source();
    if (source.isInComment(offset))
        return std::nullopt;
    const int last = source.findTokenBefore(offset);
    std::optional<int> bracket = source.findOpenBracket(last);
    for (int count = 0; bracket && count < maxBracketCount;
         ++count, bracket = source.findOpenBracket(*bracket - 1)) {
        std::optional<SymbolInfo> callee =
            source[*bracket] == "(" ? describeCallee(analysis, *bracket - 1) : std::nullopt;
        if (!callee)
            continue;
        const int argumentIndex = source.countCommas(*bracket, last);
        std::ranges::stable_partition(callee->signatures, [&](const Signature& signature) {
            return signature.parameters.size() > argumentIndex;
        });
        return CallInfo{*callee, source.getStart(*bracket - 1), argumentIndex};
    }
    return std::nullopt;
}

} // namespace lampwork::glsl::ide
