#include "core/glsl/transforms/StageReduction.h"

#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::glsl {
namespace {

enum class FunctionPart { Nothing, Prototype, Definition };

bool isFunctionDefinition(const Node& node)
{
    return node.kind == NodeKind::Function && getBody(node).kind == NodeKind::Block;
}

TokenRange getHeaderRange(const Node& function)
{
    return {function.range().begin, getBody(function).range().begin};
}

size_t hashTokens(TokenSpan tokens, size_t seed)
{
    for (const CodeToken& token : tokens)
        seed = qHashBits(token.text.data(), token.text.size(), seed) + 1;
    return seed;
}

/// Copies the stage of `unit`, with the part of each function that `selectPart` returns.
template <class Selector>
StageTokens copyStage(const TranslationUnit& unit, const Selector& selectPart, std::vector<size_t>& sourceIndices)
{
    const StageTokens& source = unit.tokens;
    StageTokens tokens{
        source.stages, source.version, source.declaredVersion, source.hasMainImage, source.directives, {},
        source.files,  source.name,    source.userNames,       source.storedTexts};
    const auto copyRange = [&](TokenRange range) {
        tokens.code.append_range(range.sliceTokens(source.code));
        sourceIndices.append_range(std::views::iota(range.begin, std::max(range.begin, range.end)));
    };
    size_t position = 0;
    for (const Node& node : unit.tree.root().children()) {
        const FunctionPart part = node.kind == NodeKind::Function ? selectPart(node) : FunctionPart::Definition;
        if (part == FunctionPart::Definition || (part == FunctionPart::Prototype && !isFunctionDefinition(node)))
            continue;
        copyRange({position, node.range().begin});
        position = node.range().end;
        if (part == FunctionPart::Prototype) {
            copyRange(getHeaderRange(node));
            tokens.code.push_back({.text = ";", .kind = TokenKind::Symbol});
            sourceIndices.push_back(getHeaderRange(node).end);
        }
    }
    copyRange({position, source.code.size()});
    return tokens;
}

class FingerprintBuilder {
public:
    explicit FingerprintBuilder(const TranslationUnit& unit)
        : m_code(unit.tokens.code), m_seed(hashTokens(unit.tokens.directives, 0))
    {
    }

    size_t computeFingerprint(const Node& function)
    {
        size_t hash = hashTokens(function.range().sliceTokens(m_code), m_seed);
        for (const Node& node : function.subtree())
            if (node.symbol && node.symbol->declaration && !function.contains(*node.symbol->declaration))
                hash = qHashMulti(hash, hashDeclaration(*node.symbol));
        // A copy of a function is a redefinition, which the original is not.
        while (!m_fingerprints.insert(hash).second)
            ++hash;
        return hash;
    }

private:
    size_t hashDeclaration(const Symbol& symbol)
    {
        const auto [entry, isNew] = m_hashesBySymbol.try_emplace(&symbol);
        if (isNew) {
            const Node& name = *symbol.declaration;
            const Node* declaration = findAncestor(name, NodeKind::Declaration);
            const TokenRange range = name.kind == NodeKind::Function ? getHeaderRange(name)
                                                                     : (declaration ? *declaration : name).range();
            entry->second = hashTokens(range.sliceTokens(m_code), 0);
        }
        return entry->second;
    }

    TokenSpan m_code;
    size_t m_seed;
    std::unordered_map<const Symbol*, size_t> m_hashesBySymbol;
    std::unordered_set<size_t> m_fingerprints;
};

/// Whether `reference` may be part of an expression that GLSL requires to be constant.
bool mayRequireConstant(const Node& reference)
{
    const Node* expression = &reference;
    while (expression->parent()->isExpression() && expression->parent()->isConstant)
        expression = expression->parent();
    const Node& context = *expression->parent();
    if (context.kind == NodeKind::Call)
        return context.symbol && context.symbol->builtIn && context.symbol->name.starts_with("tex");
    if (context.kind == NodeKind::Declarator)
        return !context.symbol || context.symbol->isGlobal || context.symbol->storage == Storage::Const;
    if (context.kind == NodeKind::Index && context.lastChild() == expression)
        return !context.type->isBasic();
    return !findAncestor(context, NodeKind::Function) || context.kind == NodeKind::ArraySize ||
           context.kind == NodeKind::CaseLabel;
}

const Node* findConstQualifier(const Node& declaration)
{
    const auto qualifiers = getQualifiers(declaration).children();
    const auto qualifier = std::ranges::find(qualifiers, "const", &Node::text);
    return qualifier == qualifiers.end() ? nullptr : &*qualifier;
}

} // namespace

UnusedFunctions::UnusedFunctions(const TranslationUnit& unit) : m_unit(unit)
{
    // Every token outside a function is used, including those that the parser skipped.
    std::unordered_multimap<std::string_view, TokenRange> functionRanges;
    std::vector<TokenRange> pending;
    size_t position = 0;
    for (const Node& node : unit.tree.root().children()) {
        if (node.kind != NodeKind::Function)
            continue;
        if (node.text == "main" ||
            std::ranges::contains(getQualifiers(node).children(), "subroutine", &Node::text) ||
            std::ranges::any_of(unit.tree.errors, [&](const SyntaxError& error) {
                return error.token >= node.range().begin && error.token <= node.range().end;
            }))
            pending.push_back(node.range());
        functionRanges.emplace(node.text, node.range());
        pending.push_back({std::exchange(position, node.range().end), node.range().begin});
    }
    pending.push_back({position, unit.tokens.code.size()});
    while (!pending.empty()) {
        const TokenSpan tokens = pending.back().sliceTokens(unit.tokens.code);
        pending.pop_back();
        for (const CodeToken& token : tokens) {
            if (!token.isWord() || !m_usedNames.insert(token.text).second)
                continue;
            const auto [first, last] = functionRanges.equal_range(token.text);
            pending.append_range(std::ranges::subrange(first, last) | std::views::values);
        }
    }
    FingerprintBuilder fingerprints(unit);
    for (const Node& node : unit.tree.root().children())
        if (isFunctionDefinition(node) && !m_usedNames.contains(node.text))
            m_definitions.push_back({&node, fingerprints.computeFingerprint(node)});
}

StageTokens UnusedFunctions::createStageWithoutThem() const
{
    const FunctionPart unusedPart = m_unit.errors.empty() ? FunctionPart::Nothing : FunctionPart::Prototype;
    std::vector<size_t> sourceIndices;
    return copyStage(
        m_unit,
        [&](const Node& function) {
            return m_usedNames.contains(function.text) ? FunctionPart::Definition : unusedPart;
        },
        sourceIndices);
}

StageTokens UnusedFunctions::createValidationStage(std::span<const Definition> selected,
                                                   std::vector<size_t>& sourceIndices) const
{
    std::unordered_set<std::string_view> selectedNames;
    std::unordered_set<std::string_view> mentionedNames;
    for (const Definition& definition : selected)
        selectedNames.insert(definition.node->text);
    for (const Definition& definition : m_definitions)
        if (selectedNames.contains(definition.node->text))
            for (const Node& node : definition.node->subtree())
                if (node.kind == NodeKind::Identifier)
                    mentionedNames.insert(node.text);
    return copyStage(
        m_unit,
        [&](const Node& function) {
            // A subroutine cannot have a prototype.
            if (selectedNames.contains(function.text) ||
                std::ranges::contains(getQualifiers(function).children(), "subroutine", &Node::text))
                return FunctionPart::Definition;
            return mentionedNames.contains(function.text) || m_usedNames.contains(function.text)
                       ? FunctionPart::Prototype
                       : FunctionPart::Nothing;
        },
        sourceIndices);
}

StageTokens removeCodeAfterErrors(const TranslationUnit& unit)
{
    Rewrite rewrite;
    for (const Node* node = unit.errors.back().node; node->parent(); node = node->parent())
        if (const Node& parent = *node->parent();
            (parent.kind == NodeKind::Block || parent.kind == NodeKind::Root) && node->nextSibling())
            rewrite.replace({node->nextSibling()->range().begin, parent.lastChild()->range().end}, {});
    StageTokens tokens = unit.tokens;
    rewrite.applyTo(tokens);
    return tokens;
}

std::vector<const Symbol*> findLargeTables(const TranslationUnit& unit)
{
    constexpr int minElementCount = 512;
    std::vector<const Symbol*> tables;
    for (const Symbol* variable : unit.globalVariables)
        if (variable->storage == Storage::Const && variable->type->arraySize >= minElementCount &&
            variable->type->element->isBasic() &&
            std::ranges::distance(getDeclarators(*variable->declaration->parent())) == 1)
            tables.push_back(variable);
    if (!tables.empty())
        for (const Node& node : unit.tree.nodes)
            if (node.kind == NodeKind::Identifier && std::ranges::contains(tables, node.symbol) &&
                mayRequireConstant(node))
                std::erase(tables, node.symbol);
    return tables;
}

StageTokens convertTablesToUniforms(const TranslationUnit& unit, std::span<const Symbol* const> tables, Stage stage)
{
    Rewrite rewrite;
    SymbolNames names;
    for (const Symbol* table : tables) {
        rewrite.replace(findConstQualifier(*table->declaration->parent())->token(), "uniform");
        // Uniforms of one name would be shared between the stages.
        names[table] = "lw_table" + QByteArray::number(int(stage)) + 'n' + QByteArray::number(names.size());
    }
    renameSymbols(unit, names, rewrite);
    StageTokens tokens = unit.tokens;
    rewrite.applyTo(tokens);
    return tokens;
}

} // namespace lampwork::glsl
