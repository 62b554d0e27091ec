#include "core/glsl/semantic/TranslationUnit.h"

#include "core/glsl/semantic/Analyzer.h"

namespace lampwork::glsl {

TranslationUnit::TranslationUnit(StageTokens input)
    : tokens(std::move(input)), tree(parseTranslationUnit(tokens.code, tokens.getKeywordVersion()))
{
    Analyzer(*this).analyzeRoot();
}

const Symbol* TranslationUnit::findGlobalVariable(std::string_view name) const
{
    for (const Symbol* variable : globalVariables) {
        if (variable->name == name)
            return variable;
        if (variable->name.empty())
            for (const Symbol* member : variable->type->structure->members)
                if (member->name == name)
                    return member;
    }
    return nullptr;
}

const Symbol* TranslationUnit::findFunction(std::string_view name) const
{
    const auto found = std::ranges::find(functions, name, &Symbol::name);
    return found == functions.end() ? nullptr : *found;
}

std::vector<const Symbol*> TranslationUnit::findVisibleSymbols(size_t tokenIndex) const
{
    std::vector<const Symbol*> visible;
    for (const Symbol& symbol : symbols | std::views::reverse)
        if (symbol.scope.contains(tokenIndex))
            visible.push_back(&symbol);
    return visible;
}

Access TranslationUnit::getAccess(const Symbol& globalVariable) const
{
    const auto findAccess = [this](const Symbol* symbol) {
        const auto found = globalAccess.find(symbol);
        return found == globalAccess.end() ? Access::None : found->second;
    };
    Access access = findAccess(&globalVariable);
    if (globalVariable.name.empty())
        for (const Symbol* member : globalVariable.type->structure->members)
            access = access | findAccess(member);
    return access;
}

Access TranslationUnit::getAccess(std::string_view name) const
{
    Access combined = Access::None;
    for (const auto& [symbol, access] : globalAccess)
        if (symbol->name == name)
            combined = combined | access;
    return combined;
}

int TranslationUnit::computeArraySize(const Symbol& array) const
{
    if (array.type->arraySize > 0)
        return array.type->arraySize;
    const auto found = highestIndices.find(&array);
    return found == highestIndices.end() ? 0 : found->second + 1;
}

Location TranslationUnit::locate(const Node& node) const
{
    if (tokens.code.empty())
        return {tokens.name, 1};
    return tokens.locate(tokens.code[std::min(node.token(), tokens.code.size() - 1)]);
}

Location TranslationUnit::locateMain() const
{
    for (const char* name : {"main", "mainImage"})
        if (const Symbol* function = findFunction(name); function && !isGenerated(*function->declaration))
            return locate(*function->declaration);
    return {tokens.name, 1};
}

QString TranslationUnit::formatType(const Type& type) const
{
    const Symbol* structure = type.getInnermostElement().structure;
    return structure ? tokens.getUserName(structure->name) + type.name().mid(qsizetype(structure->name.size()))
                     : type.name();
}

bool TranslationUnit::isGenerated(const Node& node) const
{
    return node.token() >= tokens.code.size() || tokens.code[node.token()].origin.isGenerated();
}

} // namespace lampwork::glsl
