#include "core/glsl/semantic/ConstantEvaluator.h"

#include "core/glsl/semantic/BuiltInEvaluation.h"
#include "core/glsl/semantic/TypeRules.h"

namespace lampwork::glsl {
namespace {

std::vector<double> sliceScalars(const Constant& value, qint64 first, qint64 count)
{
    if (first < 0 || first + count > std::ssize(value.scalars))
        return {};
    return {value.scalars.begin() + first, value.scalars.begin() + first + count};
}

std::vector<double> evaluateMember(const Node& member, const Constant& operand)
{
    std::vector<double> scalars;
    if (!operand.type->isStruct()) {
        for (const char letter : member.text)
            scalars.push_back(operand.scalars[findSwizzleComponent(letter).value_or(0)]);
        return scalars;
    }
    qint64 first = 0;
    for (const Symbol* candidate : operand.type->structure->members) {
        if (candidate == member.symbol)
            break;
        first += countScalars(*candidate->type);
    }
    return sliceScalars(operand, first, countScalars(*member.type));
}

std::vector<double> evaluateBinary(const Node& node, Constant left, Constant right)
{
    const bool isShift = node.text == "<<" || node.text == ">>";
    const BaseType base =
        isShift ? left.type->base : findCommonBase(*left.type, *right.type).value_or(BaseType::Struct);
    for (Constant* operand : {&left, &right})
        for (double& scalar : operand->scalars)
            scalar = convertScalar(scalar, base);
    if (node.text == "==" || node.text == "!=")
        return {(left.scalars == right.scalars) == (node.text == "==") ? 1.0 : 0.0};
    if (node.text == "*" && isMatrixProduct(*left.type, *right.type))
        return multiplyMatrices(left, right);
    std::vector<double> scalars(node.type->getComponentCount());
    for (size_t i = 0; i < scalars.size(); ++i)
        scalars[i] = applyBinaryOperator(node.text, left.scalars[i % left.scalars.size()],
                                         right.scalars[i % right.scalars.size()], base);
    return scalars;
}

std::vector<double> evaluateBasicConstructor(const Type& type, std::span<const SharedConstant> arguments)
{
    std::vector<double> scalars;
    if (arguments.empty() ||
        !std::ranges::all_of(arguments, [](const auto& constant) { return constant->type->isBasic(); }))
        return scalars;
    const Constant& first = *arguments.front();
    if (arguments.size() > 1 || !(first.type->isScalar() || (first.type->isMatrix() && type.isMatrix()))) {
        for (const SharedConstant& argument : arguments)
            scalars.append_range(argument->scalars);
        scalars.resize(std::min(scalars.size(), size_t(type.getComponentCount())));
        return scalars;
    }
    for (int i = 0; i < type.getComponentCount(); ++i) {
        const int row = i % type.rows;
        const int column = i / type.rows;
        if (first.type->isScalar())
            scalars.push_back(!type.isMatrix() || row == column ? first.scalars.front() : 0);
        else if (row < first.type->rows && column < first.type->columns)
            scalars.push_back(first.scalars[column * first.type->rows + row]);
        else
            scalars.push_back(row == column ? 1 : 0);
    }
    return scalars;
}

} // namespace

SharedConstant ConstantEvaluator::evaluate(const Node& expression)
{
    if (!expression.isConstant)
        return nullptr;
    std::vector<SharedConstant> stack;
    for (const Node& node : expression.subtree()) {
        const size_t firstOperand = stack.size() - node.countChildren();
        SharedConstant value =
            node.isConstant ? evaluateNode(node, std::span(stack).subspan(firstOperand)) : nullptr;
        stack.resize(firstOperand);
        stack.push_back(std::move(value));
    }
    return stack.back();
}

std::optional<double> ConstantEvaluator::evaluateScalar(const Node& expression)
{
    const SharedConstant value = expression.type->isScalar() ? evaluate(expression) : nullptr;
    return value ? std::optional(value->scalars.front()) : std::nullopt;
}

SharedConstant ConstantEvaluator::convert(const SharedConstant& value, const Type& type)
{
    if (!value || *value->type == type)
        return value;
    return findConversionVersion(*value->type, type) ? createConstant(type, value->scalars) : nullptr;
}

SharedConstant ConstantEvaluator::evaluateNode(const Node& node, std::span<const SharedConstant> operands)
{
    const Type& type = *node.type;
    if (node.kind == NodeKind::Call) {
        const Node& callee = *node.firstChild();
        if (callee.kind == NodeKind::Member)
            return createConstant(type, {double(getLength(*callee.firstChild()->type))});
        operands = operands.subspan(1);
    }
    if (std::ranges::contains(operands, nullptr) || m_remainingScalars <= 0)
        return nullptr;

    switch (node.kind) {
    case NodeKind::Literal: return createConstant(type, {parseLiteral(node.text).value_or(Literal()).value});
    case NodeKind::Identifier: return node.symbol->value;
    case NodeKind::Parentheses: return operands[0];
    case NodeKind::Conditional: return convert(operands[operands[0]->scalars.front() != 0 ? 1 : 2], type);
    case NodeKind::Member: return createConstant(type, evaluateMember(node, *operands[0]));
    case NodeKind::Call: return createConstant(type, evaluateCall(node, operands));
    case NodeKind::InitializerList: return createConstant(type, evaluateAggregate(type, operands));
    case NodeKind::Binary:
        m_remainingScalars -= std::ssize(operands[0]->scalars);
        return createConstant(type, evaluateBinary(node, *operands[0], *operands[1]));
    case NodeKind::Index: {
        const qint64 count = countScalars(type);
        const double first = std::clamp(operands[1]->scalars.front() * double(count), -1.0, 0x1p40);
        return createConstant(type, sliceScalars(*operands[0], qint64(first), count));
    }
    case NodeKind::Prefix: {
        std::vector<double> scalars = operands[0]->scalars;
        for (double& scalar : scalars)
            scalar = applyUnaryOperator(node.text, scalar, type.base);
        return createConstant(type, std::move(scalars));
    }
    default: return nullptr;
    }
}

/// Returns null if the number of `scalars` does not match `type`.
SharedConstant ConstantEvaluator::createConstant(const Type& type, std::vector<double> scalars)
{
    m_remainingScalars -= std::ssize(scalars);
    if (scalars.empty() || std::ssize(scalars) != countScalars(type))
        return nullptr;
    for (double& scalar : scalars)
        scalar = convertScalar(scalar, type.base);
    return std::make_shared<const Constant>(&type, std::move(scalars));
}

std::vector<double> ConstantEvaluator::evaluateCall(const Node& call, std::span<const SharedConstant> arguments)
{
    if (call.firstChild()->kind == NodeKind::TypeSpecifier)
        return call.type->isBasic() ? evaluateBasicConstructor(*call.type, arguments)
                                    : evaluateAggregate(*call.type, arguments);
    std::vector<Constant> converted;
    for (const auto& [argument, parameter] : std::views::zip(arguments, call.symbol->parameters)) {
        const SharedConstant value = convert(argument, *parameter->type);
        if (!value)
            return {};
        converted.push_back(*value);
    }
    return evaluateBuiltInCall(call.symbol->name, converted, *call.type);
}

std::vector<double> ConstantEvaluator::evaluateAggregate(const Type& type, std::span<const SharedConstant> parts)
{
    std::vector<double> scalars;
    for (size_t i = 0; i < parts.size() && countScalars(type) <= m_remainingScalars; ++i) {
        const SharedConstant part = convert(parts[i], *getPartType(type, i));
        if (!part || std::ssize(scalars) >= countScalars(type))
            return {};
        scalars.append_range(part->scalars);
    }
    return scalars;
}

bool requiresConstant(const Node& expression)
{
    for (const Node* node = &expression; node->parent(); node = node->parent()) {
        const Node& parent = *node->parent();
        switch (parent.kind) {
        case NodeKind::ArraySize:
        case NodeKind::CaseLabel:
        case NodeKind::LayoutItem: return true;
        case NodeKind::Declarator:
            return parent.symbol && (parent.symbol->isGlobal || parent.symbol->storage == Storage::Const);
        case NodeKind::Index:
            // Before GLSL 4.00, and for some arrays in every version, this index must be constant.
            if (const Type& element = parent.type->getInnermostElement();
                node == parent.lastChild() &&
                (element.isOpaque() || (element.isStruct() && element.structure->kind == SymbolKind::Block &&
                                        element.structure->storage == Storage::Uniform)))
                return true;
            break;
        case NodeKind::Call:
            if (parent.symbol && parent.symbol->builtIn)
                for (const auto& [argument, parameter] :
                     std::views::zip(getArguments(parent), parent.symbol->parameters))
                    if (&argument == node && parameter->storage == Storage::Const)
                        return true;
            break;
        default:
            if (!parent.isExpression())
                return false;
        }
    }
    return false;
}

} // namespace lampwork::glsl
