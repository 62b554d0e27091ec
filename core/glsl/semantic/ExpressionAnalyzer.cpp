#include "core/glsl/semantic/Analyzer.h"
#include "core/glsl/semantic/TypeRules.h"

namespace lampwork::glsl {
namespace {

bool isConstantVariable(const Symbol& symbol)
{
    if (symbol.kind != SymbolKind::Variable || symbol.storage != Storage::Const)
        return false;
    // From GLSL 4.20, a local `const` can have an initializer that is not constant.
    const Node* initializer = symbol.declaration ? findInitializer(*symbol.declaration) : nullptr;
    return !symbol.declaration || (initializer && initializer->isConstant);
}

bool hasUnsizedDimension(const Type& type)
{
    return type.isArray() && (type.arraySize == 0 || hasUnsizedDimension(*type.element));
}

} // namespace

void Analyzer::analyzeExpression(Node& expression)
{
    for (Node& node : expression.subtree()) {
        node.isConstant = std::ranges::all_of(node.children(), &Node::isConstant);
        node.type = computeType(node);
        if (node.type->isUnknown() && node.kind != NodeKind::InitializerList && node.kind != NodeKind::ArraySize)
            node.isConstant = false;
    }
}

const Type* Analyzer::computeType(Node& node)
{
    switch (node.kind) {
    case NodeKind::Literal: {
        const std::optional<Literal> literal = parseLiteral(node.text);
        return literal ? getBasicType(literal->base) : getUnknownType();
    }
    case NodeKind::Identifier: return computeIdentifierType(node);
    case NodeKind::Parentheses: return node.firstChild()->type;
    case NodeKind::Prefix:
    case NodeKind::Postfix:
    case NodeKind::Binary: return computeOperatorType(node);
    case NodeKind::Assignment: return computeAssignmentType(node);
    case NodeKind::Conditional: return computeConditionalType(node);
    case NodeKind::Index: return computeIndexType(node);
    case NodeKind::Member: return computeMemberType(node);
    case NodeKind::Call: return computeCallType(node);
    case NodeKind::TypeSpecifier:
        if (node.isKeyword || node.firstChild() || !m_symbols.lookUp(node.text).declarations.empty())
            return applyArraySizes(node, resolveTypeName(node));
        // The parser has no scopes, so it takes a function for a constructor after a local struct of that name.
        node.kind = NodeKind::Identifier;
        return computeIdentifierType(node);
    default: return getUnknownType();
    }
}

/// The name of a function is resolved later, with the arguments of its call.
const Type* Analyzer::computeIdentifierType(Node& identifier)
{
    const SymbolTable::Entry& entry = m_symbols.lookUp(identifier.text);
    if (!entry.declarations.empty()) {
        identifier.symbol = entry.declarations.back();
    } else if (identifier.isCallee()) {
        return getUnknownType();
    } else if (const BuiltIn* builtIn = selectBuiltIn(entry); builtIn && builtIn->kind == SymbolKind::Variable) {
        identifier.symbol = builtIn->getSymbols().front();
        if (builtIn->version > m_unit.tokens.version && builtIn->esVersion == 0)
            reportError(SemanticErrorKind::UnavailableBuiltIn, identifier);
    } else {
        const bool isOfOtherStage = !builtIn && identifier.text.starts_with("gl_") && !entry.builtIns.empty();
        reportError(isOfOtherStage ? SemanticErrorKind::UnavailableBuiltIn : SemanticErrorKind::UndeclaredName,
                    identifier);
        return getUnknownType();
    }
    identifier.isConstant = isConstantVariable(*identifier.symbol);
    return identifier.symbol->type;
}

const Type* Analyzer::computeOperatorType(Node& node)
{
    Node& left = *node.firstChild();
    const Node& right = *node.lastChild();
    if (node.text == "++" || node.text == "--" || node.text == ",")
        node.isConstant = false;
    if (node.text == "++" || node.text == "--")
        markAccess(left, Access::ReadWrite);
    if (node.text == ",")
        return right.type;
    if (left.type->isUnknown() || right.type->isUnknown())
        return getUnknownType();
    const Type* result = node.kind == NodeKind::Binary ? findBinaryResultType(node.text, *left.type, *right.type)
                                                       : findUnaryResultType(node.text, *left.type);
    if (!result) {
        reportError(SemanticErrorKind::OperandMismatch, node);
        return getUnknownType();
    }
    if (node.text != "<<" && node.text != ">>")
        convertOperands(left, right);
    return result;
}

const Type* Analyzer::computeAssignmentType(Node& assignment)
{
    Node& target = *assignment.firstChild();
    const Node& value = *assignment.lastChild();
    assignment.isConstant = false;
    markAccess(target, assignment.text == "=" ? Access::Write : Access::ReadWrite);
    if (assignment.text == "=") {
        convertValue(value, *target.type);
    } else if (!target.type->isUnknown() && !value.type->isUnknown()) {
        const std::string_view symbol = assignment.text.substr(0, assignment.text.size() - 1);
        const Type* result = findBinaryResultType(symbol, *target.type, *value.type);
        if (!result || *result != *target.type)
            reportError(SemanticErrorKind::OperandMismatch, assignment);
        else if (symbol != "<<" && symbol != ">>")
            convertOperands(target, value);
    }
    return target.type;
}

const Type* Analyzer::computeConditionalType(Node& conditional)
{
    const Node& ifTrue = conditional.child(1);
    const Node& ifFalse = conditional.child(2);
    convertValue(conditional.child(0), *getBasicType(BaseType::Bool));
    if (ifTrue.type->isUnknown() || ifFalse.type->isUnknown())
        return getUnknownType();
    const bool convertsFirst = findConversionVersion(*ifTrue.type, *ifFalse.type).has_value();
    const Type* result = convertsFirst ? ifFalse.type : ifTrue.type;
    convertValue(convertsFirst ? ifTrue : ifFalse, *result);
    return result;
}

const Type* Analyzer::computeIndexType(Node& index)
{
    const Node& operand = *index.firstChild();
    const Type& type = *operand.type;
    if (type.isArray() && type.arraySize == 0 && operand.symbol)
        if (const std::optional<int> value = evaluateInteger(*index.lastChild())) {
            int& maxIndex = m_unit.highestIndices[operand.symbol];
            maxIndex = std::max(maxIndex, std::min(*value, std::numeric_limits<int>::max() - 1));
        }
    if (type.isArray() || type.isMatrix() || type.isVector())
        return getPartType(type, 0);
    if (!type.isUnknown())
        reportError(SemanticErrorKind::OperandMismatch, index);
    return getUnknownType();
}

const Type* Analyzer::computeMemberType(Node& member)
{
    const Type& operand = *member.firstChild()->type;
    if (operand.isUnknown() || member.text.empty() || (member.isCallee() && member.text == "length"))
        return getUnknownType();
    if (operand.isStruct()) {
        member.symbol = m_symbols.findMember(*operand.structure, member.text);
        if (member.symbol)
            return member.symbol->type;
    } else if (const Type* swizzle = findSwizzleType(operand, member.text)) {
        return swizzle;
    }
    reportError(SemanticErrorKind::UnknownMember, member);
    return getUnknownType();
}

/// Converts the operands of a binary operator to their common base type.
void Analyzer::convertOperands(const Node& left, const Node& right)
{
    if (left.type->base == right.type->base)
        return;
    if (const std::optional<BaseType> base = findCommonBase(*left.type, *right.type))
        for (const Node* operand : {&left, &right})
            convertValue(*operand, *getBasicType(*base, operand->type->rows, operand->type->columns));
}

/// Checks that `value` converts to `type`. No version before `minVersion` converts a value in this position.
void Analyzer::convertValue(const Node& value, const Type& type, int minVersion)
{
    if (value.type == &type || value.type->isUnknown() || type.isUnknown())
        return;
    const std::optional<int> version = findConversionVersion(*value.type, type);
    if (!version) {
        if (!hasUnsizedDimension(type) && !hasUnsizedDimension(*value.type))
            reportError(SemanticErrorKind::TypeMismatch, value, &type);
    } else if (*version > 0 && std::max(*version, minVersion) > m_unit.tokens.getConversionVersion()) {
        m_unit.laterConversions.push_back({&value, &type, std::max(*version, minVersion)});
    }
}

/// Returns the latest row of `entry` that this stage and version have, or else one of a later version, or null.
const BuiltIn* Analyzer::selectBuiltIn(const SymbolTable::Entry& entry) const
{
    const BuiltIn* selected = nullptr;
    for (const BuiltIn* row : entry.builtIns)
        if (isAvailable(*row) &&
            (!selected || (row->version > selected->version && row->version <= m_unit.tokens.version)))
            selected = row;
    return selected;
}

/// Ignores the version, because an extension can provide a later version's names.
bool Analyzer::isAvailable(const BuiltIn& builtIn) const
{
    return builtIn.stages.intersects(m_unit.tokens.stages) &&
           (!builtIn.isHostName() || m_unit.tokens.hasHostNames());
}

void Analyzer::markAccess(Node& target, Access access)
{
    for (Node* node = &target;; node = node->firstChild()) {
        node->access = access;
        if (node->kind != NodeKind::Index && node->kind != NodeKind::Member && node->kind != NodeKind::Parentheses)
            return;
    }
}

} // namespace lampwork::glsl
