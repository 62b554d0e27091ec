#include "core/glsl/semantic/Analyzer.h"
#include "core/glsl/semantic/TypeRules.h"
#include "core/glsl/syntax/Keywords.h"

namespace lampwork::glsl {
namespace {

/// Whether `actual` is `declared` with sizes for some of its unsized dimensions.
bool completesArrayType(const Type& declared, const Type& actual)
{
    if (!declared.isArray() || !actual.isArray())
        return declared == actual;
    return (declared.arraySize == 0 || declared.arraySize == actual.arraySize) &&
           completesArrayType(*declared.element, *actual.element);
}

} // namespace

/// `owner` is the struct or block of a Member, or the function of a Parameter.
void Analyzer::analyzeDeclaration(Node& declaration, SymbolKind kind, Symbol* owner)
{
    Qualifiers qualifiers = analyzeQualifiers(getQualifiers(declaration));
    if (kind == SymbolKind::Member)
        qualifiers.storage = owner->storage;
    else if (kind == SymbolKind::Parameter && qualifiers.storage != Storage::Out &&
             qualifiers.storage != Storage::InOut)
        qualifiers.storage = Storage::In;
    Node& specifier = getTypeSpecifier(declaration);
    const Type* commonType = analyzeTypeSpecifier(specifier, qualifiers.storage);

    const auto createVariable = [&](Node& node, const Type* type) -> Symbol& {
        Symbol& symbol = createSymbol(kind, node, type);
        symbol.storage = qualifiers.storage;
        symbol.isPatch = qualifiers.isPatch;
        symbol.isFlat = qualifiers.isFlat;
        symbol.location = qualifiers.location;
        symbol.isGlobal = kind == SymbolKind::Variable && m_symbols.isGlobalScope();
        if (symbol.isGlobal)
            m_unit.globalVariables.push_back(&symbol);
        if (kind == SymbolKind::Member)
            symbol.owner = owner;
        if (owner)
            (kind == SymbolKind::Member ? owner->members : owner->parameters).push_back(&symbol);
        return symbol;
    };

    for (Node& declarator : getDeclarators(declaration)) {
        analyzeArraySizes(declarator);
        Symbol& symbol = createVariable(declarator, applyArraySizes(declarator, commonType));
        if (Node* initializer = findInitializer(declarator))
            analyzeInitializer(*initializer, symbol);
        declarator.type = symbol.type;
        if (kind != SymbolKind::Member)
            m_symbols.declare(symbol, declarator.range().end);
    }
    if (!getDeclarators(declaration).empty())
        return;
    Node* block = specifier.firstChild();
    if (block && block->kind == NodeKind::BlockSpecifier) {
        const Symbol* blockSymbol = block->symbol;
        createVariable(*block, blockSymbol->type).name = {};
        block->symbol = blockSymbol;
        declareBlockMembers(*blockSymbol, block->range().end);
    } else if (kind == SymbolKind::Parameter) {
        Symbol& unnamed = m_unit.symbols.emplace_back(kind, std::string_view(), commonType, qualifiers.storage);
        unnamed.declaration = &declaration;
        owner->parameters.push_back(&unnamed);
    }
}

/// The members of a block with no instance name are global names.
void Analyzer::declareBlockMembers(const Symbol& block, size_t firstToken)
{
    for (Symbol& symbol : m_unit.symbols | std::views::reverse) {
        if (&symbol == &block)
            break;
        if (symbol.owner == &block) {
            symbol.isGlobal = true;
            m_symbols.declare(symbol, firstToken);
        }
    }
}

void Analyzer::analyzeInitializer(Node& initializer, Symbol& variable)
{
    analyzeExpression(initializer);
    variable.type = applyInitializerType(initializer, variable.type);
    if (variable.storage == Storage::Const || variable.storage == Storage::Uniform)
        variable.value = m_evaluator.convert(m_evaluator.evaluate(initializer), *variable.type);
}

/// Checks `value` against `type`, and gives each InitializerList in it a type. Returns `type` with the array sizes
/// that `value` determines.
const Type* Analyzer::applyInitializerType(Node& value, const Type* type)
{
    if (value.kind != NodeKind::InitializerList) {
        if (type->isArray() && completesArrayType(*type, *value.type))
            return value.type;
        convertValue(value, *type);
        return type;
    }
    size_t count = 0;
    const Type* element = type->element;
    for (Node& part : value.children()) {
        const Type* partType = applyInitializerType(part, type->isArray() ? element : getPartType(*type, count));
        element = partType;
        ++count;
    }
    value.type =
        type->isArray() ? createArrayType(element, type->arraySize > 0 ? type->arraySize : int(count)) : type;
    return value.type;
}

void Analyzer::analyzeFunction(Node& function)
{
    const bool isSubroutineType = analyzeQualifiers(getQualifiers(function)).isSubroutineType;
    function.type = analyzeTypeSpecifier(getTypeSpecifier(function), Storage::None);
    Node& body = getBody(function);
    Symbol* symbol = &createSymbol(isSubroutineType ? SymbolKind::SubroutineType : SymbolKind::Function, function,
                                   function.type);
    symbol->isGlobal = true;
    if (isSubroutineType)
        m_symbols.declare(*symbol, function.range().end);

    m_symbols.pushScope(getScopeEnd(function));
    for (Node& parameter : function.child(2).children())
        analyzeDeclaration(parameter, SymbolKind::Parameter, symbol);
    if (!isSubroutineType)
        symbol = &declareOverload(*symbol, function);
    if (body.kind == NodeKind::Block) {
        m_unit.functions.push_back(symbol);
        m_returnType = function.type;
        for (Node& statement : body.children())
            analyzeStatement(statement);
        m_returnType = nullptr;
    }
    m_symbols.popScope();
}

/// Returns the symbol of an earlier prototype of `candidate`, or else declares and returns `candidate`.
Symbol& Analyzer::declareOverload(Symbol& candidate, Node& function)
{
    const bool isDefinition = candidate.isDefinedFunction();
    for (Symbol* earlier : m_symbols.lookUp(candidate.name).overloads | std::views::take(maxOverloadCount)) {
        if (!haveSameParameters(*earlier, candidate) || (isDefinition && earlier->isDefinedFunction()))
            continue;
        if (isDefinition) {
            earlier->declaration = &function;
            earlier->parameters = candidate.parameters;
        }
        function.symbol = earlier;
        return *earlier;
    }
    m_symbols.declare(candidate, function.token());
    return candidate;
}

Analyzer::Qualifiers Analyzer::analyzeQualifiers(Node& qualifiers)
{
    Qualifiers result;
    for (Node& qualifier : qualifiers.children()) {
        const std::string_view keyword = qualifier.text;
        if (keyword == "attribute")
            result.storage = Storage::In;
        else if (keyword == "varying")
            result.storage = m_unit.tokens.stages == StageSet(Stage::Fragment) ? Storage::In : Storage::Out;
        else
            result.storage = findStorage(keyword).value_or(result.storage);
        result.isPatch |= keyword == "patch";
        result.isFlat |= keyword == "flat";
        result.isSubroutineType |= keyword == "subroutine" && !qualifier.firstChild();
        for (Node& item : qualifier.children()) {
            if (item.kind == NodeKind::Identifier) {
                resolveTypeName(item);
            } else if (Node* value = item.firstChild()) {
                analyzeExpression(*value);
                if (item.text == "location")
                    result.location = evaluateInteger(*value);
                else if (isOneOf(item.text, {"local_size_x", "local_size_y", "local_size_z"}))
                    setWorkGroupSize(size_t(item.text.back() - 'x'), evaluateInteger(*value).value_or(0));
            }
        }
    }
    return result;
}

void Analyzer::setWorkGroupSize(size_t axis, int size)
{
    std::optional<Symbol>& symbol = m_unit.workGroupSize;
    if (!symbol) {
        symbol = *findBuiltIns("gl_WorkGroupSize").front()->getSymbols().front();
        m_symbols.declare(*symbol, 0);
    }
    std::vector<double> sizes = symbol->value ? symbol->value->scalars : std::vector<double>(3, 1);
    sizes[axis] = size;
    symbol->value = std::make_shared<const Constant>(symbol->type, std::move(sizes));
}

/// `storage` is that of the declaration, which a block passes on to its members.
const Type* Analyzer::analyzeTypeSpecifier(Node& specifier, Storage storage)
{
    Node* definition = specifier.firstChild();
    const bool definesType = definition && definition->kind != NodeKind::ArraySize;
    if (definesType)
        analyzeMembers(*definition, storage);
    analyzeArraySizes(specifier);
    specifier.type = applyArraySizes(specifier, definesType ? definition->type : resolveTypeName(specifier));
    return specifier.type;
}

const Type* Analyzer::resolveTypeName(Node& specifier)
{
    if (specifier.isKeyword)
        if (const Type* type = findBuiltInType(specifier.text))
            return type;
    const SymbolTable::Entry& entry = m_symbols.lookUp(specifier.text);
    if (!entry.declarations.empty())
        specifier.symbol = entry.declarations.back();
    else if (const BuiltIn* builtIn = selectBuiltIn(entry))
        specifier.symbol = builtIn->getSymbols().front();

    const Symbol* symbol = specifier.symbol;
    if (symbol && symbol->kind == SymbolKind::Struct)
        return symbol->type;
    if (symbol && symbol->kind == SymbolKind::SubroutineType)
        return &m_unit.types.emplace_back(
            Type{.base = BaseType::OtherOpaque, .structure = symbol, .opaqueName = symbol->name});
    if (!symbol && !specifier.text.empty())
        reportError(SemanticErrorKind::UndeclaredName, specifier);
    return getUnknownType();
}

void Analyzer::analyzeMembers(Node& specifier, Storage storage)
{
    const bool isBlock = specifier.kind == NodeKind::BlockSpecifier;
    Symbol& structure = createSymbol(isBlock ? SymbolKind::Block : SymbolKind::Struct, specifier, nullptr);
    structure.type = specifier.type =
        &m_unit.types.emplace_back(Type{.base = BaseType::Struct, .structure = &structure});
    structure.storage = isBlock ? storage : Storage::None;
    structure.isGlobal = m_symbols.isGlobalScope();
    for (Node& declaration : specifier.children())
        analyzeDeclaration(declaration, SymbolKind::Member, &structure);

    bool hasValueType = true;
    for (const Symbol* member : structure.members) {
        const Symbol* inner = member->type->getInnermostElement().structure;
        structure.nestingDepth = std::max(structure.nestingDepth, inner ? inner->nestingDepth + 1 : 1);
        const qint64 count = countScalars(*member->type);
        hasValueType = hasValueType && count > 0;
        structure.scalarCount = hasValueType ? structure.scalarCount + count : 0;
    }
    if (!isBlock)
        m_symbols.declare(structure, specifier.range().end);
}

void Analyzer::analyzeArraySizes(Node& owner)
{
    for (Node& child : owner.children())
        if (child.kind == NodeKind::ArraySize && child.firstChild())
            analyzeExpression(*child.firstChild());
}

/// Wraps `element` in the ArraySize children of `owner`, which have been analyzed. The first is the outermost.
const Type* Analyzer::applyArraySizes(const Node& owner, const Type* element)
{
    constexpr size_t maxDimensionCount = 8;
    std::vector<int> sizes;
    for (const Node& child : owner.children())
        if (child.kind == NodeKind::ArraySize)
            sizes.push_back(child.firstChild() ? evaluateInteger(*child.firstChild()).value_or(0) : 0);
    if (sizes.size() > maxDimensionCount)
        return getUnknownType();
    for (const int size : sizes | std::views::reverse)
        element = createArrayType(element, size);
    return element;
}

const Type* Analyzer::createArrayType(const Type* element, int size)
{
    if (element->isUnknown())
        return element;
    return &m_unit.types.emplace_back(Type{.base = BaseType::Array, .arraySize = size, .element = element});
}

/// Clamps the result to the nonnegative range of int.
std::optional<int> Analyzer::evaluateInteger(const Node& expression)
{
    if (!expression.type->isInteger())
        return {};
    return m_evaluator.evaluateScalar(expression).transform([](double value) {
        return int(std::clamp<double>(value, 0, std::numeric_limits<int>::max()));
    });
}

Symbol& Analyzer::createSymbol(SymbolKind kind, Node& declaration, const Type* type)
{
    Symbol& symbol = m_unit.symbols.emplace_back(kind, declaration.text, type);
    symbol.declaration = &declaration;
    declaration.symbol = &symbol;
    if (symbol.name.starts_with("gl_"))
        symbol.builtIn = selectBuiltIn(m_symbols.lookUp(symbol.name));
    else if (const Keyword* keyword = findKeyword(symbol.name);
             keyword && keyword->version <= m_unit.tokens.getKeywordVersion())
        reportError(SemanticErrorKind::ReservedName, declaration);
    return symbol;
}

} // namespace lampwork::glsl
