#include "core/glsl/semantic/Analyzer.h"
#include "core/glsl/semantic/TypeRules.h"

namespace lampwork::glsl {

const Type* Analyzer::computeCallType(Node& call)
{
    Node& callee = *call.firstChild();
    if (callee.kind == NodeKind::TypeSpecifier)
        return computeConstructorType(call);
    if (callee.kind == NodeKind::Identifier && !callee.symbol)
        return resolveOverload(call);
    call.isConstant = false;
    if (callee.kind == NodeKind::Member && callee.text == "length") {
        call.isConstant = getLength(*callee.firstChild()->type) > 0;
        return getBasicType(BaseType::Int);
    }
    if (const Symbol* subroutine = callee.type->structure; subroutine && callee.type->isOpaque()) {
        bindArguments(call, *subroutine, 0);
        return subroutine->type;
    }
    if (!callee.type->isUnknown())
        reportError(SemanticErrorKind::NoMatchingOverload, call);
    return getUnknownType();
}

const Type* Analyzer::computeConstructorType(Node& call)
{
    Node& callee = *call.firstChild();
    const Type* type = callee.type;
    call.symbol = callee.symbol;
    if (type->isArray()) {
        const Type* element = type->element;
        int count = 0;
        for (Node& argument : getArguments(call)) {
            element = applyInitializerType(argument, element);
            ++count;
        }
        callee.type = createArrayType(element, type->arraySize > 0 ? type->arraySize : count);
    } else if (type->isStruct()) {
        for (const auto& [argument, member] : std::views::zip(getArguments(call), type->structure->members))
            convertValue(argument, *member->type);
    }
    return callee.type;
}

/// The user's overloads take precedence over the built-in ones.
const Type* Analyzer::resolveOverload(Node& call)
{
    Node& callee = *call.firstChild();
    const SymbolTable::Entry& entry = m_symbols.lookUp(callee.text);
    call.isConstant = false;
    if (!entry.overloads.empty())
        callee.symbol = entry.overloads.front();
    if (entry.overloads.size() > maxOverloadCount)
        return getUnknownType();
    m_argumentTypes.clear();
    for (const Node& argument : getArguments(call))
        m_argumentTypes.push_back(argument.type);

    OverloadResolver resolver(m_argumentTypes, m_unit.tokens.version);
    for (const Symbol* overload : entry.overloads)
        resolver.consider(*overload);
    bool hasBuiltIn = false;
    if (!resolver.selected())
        for (const BuiltIn* builtIn : entry.builtIns)
            if (builtIn->kind == SymbolKind::Function && isAvailable(*builtIn)) {
                hasBuiltIn = true;
                for (const Symbol* overload : builtIn->getSymbols())
                    resolver.consider(*overload);
            }

    const Symbol* function = resolver.selected();
    if (!function) {
        if (hasBuiltIn || callee.symbol)
            reportError(SemanticErrorKind::NoMatchingOverload, call);
        else if (!entry.builtIns.empty() && entry.builtIns.front()->kind == SymbolKind::Function)
            reportError(SemanticErrorKind::UnavailableBuiltIn, callee);
        else
            reportError(SemanticErrorKind::UndeclaredName, callee);
        return getUnknownType();
    }
    callee.symbol = function;
    if (function->builtIn) {
        call.isConstant = !m_argumentTypes.empty() && std::ranges::all_of(getArguments(call), &Node::isConstant);
        if (function->version > m_unit.tokens.version && function->builtIn->esVersion == 0)
            reportError(SemanticErrorKind::UnavailableBuiltIn, callee);
    }
    constexpr int rankingVersion = 400;
    bindArguments(call, *function, resolver.needsRanking() ? rankingVersion : 0);
    return resolver.isReturnTypeAmbiguous() ? getUnknownType() : function->type;
}

void Analyzer::bindArguments(Node& call, const Symbol& function, int minVersion)
{
    call.symbol = &function;
    for (const auto& [argument, parameter] : std::views::zip(getArguments(call), function.parameters)) {
        if (parameter->storage == Storage::Out)
            markAccess(argument, Access::Write);
        else if (parameter->storage == Storage::InOut)
            markAccess(argument, Access::ReadWrite);
        else
            convertValue(argument, *parameter->type, minVersion);
    }
}

} // namespace lampwork::glsl
