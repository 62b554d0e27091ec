#include "core/engine/bindings/SpaceInference.h"

#include "core/glsl/semantic/TranslationUnit.h"

#include <numeric>

namespace lampwork {
namespace {

using glsl::Node;
using glsl::NodeKind;

/// Space variables below this are the enumerators of CoordinateSpace. Uniform N has the variable fixedSpaceCount +
/// N.
constexpr int fixedSpaceCount = int(CoordinateSpace::LightClip) + 1;
constexpr int unknownSpace = -1;

struct AbstractValue {
    int space = unknownSpace;           ///< Of a vector, or the space that a matrix maps to.
    int sourceSpace = unknownSpace;     ///< The space that a matrix maps from.
    std::optional<size_t> uniformIndex; ///< The value is this uniform, possibly scaled, transformed or negated.
    bool isNegated = false;
    QString uniformPath; ///< For a uniform struct or block, its name without array indices.
};

QString removeArrayIndices(QString name)
{
    for (qsizetype bracket = name.indexOf('['); bracket >= 0; bracket = name.indexOf('[', bracket))
        name.remove(bracket, name.indexOf(']', bracket) - bracket + 1);
    return name;
}

class SpaceInterpreter {
public:
    SpaceInterpreter(const glsl::Program& program, std::span<const UniformSpaceInput> inputs,
                     const UniformOverrides& overrides)
        : m_program(program), m_inputs(inputs), m_usages(inputs.size()), m_parents(fixedSpaceCount + inputs.size())
    {
        std::ranges::iota(m_parents, 0);
        for (size_t i = inputs.size(); i-- > 0;)
            m_indicesByPath[removeArrayIndices(program.uniforms[i].name)] = i;
        using enum AttributeSemantic;
        for (const glsl::Attribute& attribute : program.attributes)
            if (std::ranges::contains(std::array{Position, Normal, Tangent, Bitangent},
                                      findAttributeSemantic(attribute, overrides)))
                m_varyings[attribute.driverName.toStdString()] = {int(CoordinateSpace::Model)};
    }

    std::vector<UniformUsage> inferUsages()
    {
        for (const auto& stage : m_program.stages.items)
            if (stage)
                evaluateStage(stage->getUnit());
        // All the elements of an array of structs share the usage of the first.
        for (size_t i = 0; i < m_usages.size(); ++i) {
            const size_t firstIndex = m_indicesByPath.value(removeArrayIndices(m_program.uniforms[i].name));
            UniformUsage& usage = m_usages[i] = m_usages[firstIndex];
            usage.spaceClass = findRoot(fixedSpaceCount + int(firstIndex));
            if (usage.spaceClass < fixedSpaceCount)
                usage.space = CoordinateSpace(usage.spaceClass);
        }
        return std::move(m_usages);
    }

private:
    int findRoot(int variable)
    {
        while (m_parents[variable] != variable)
            variable = m_parents[variable] = m_parents[m_parents[variable]];
        return variable;
    }

    /// Returns the common space. Two different fixed spaces stay distinct, and `first` is returned.
    int unifySpaces(int first, int second)
    {
        if (first == unknownSpace || second == unknownSpace)
            return std::max(first, second);
        const auto [lowerRoot, higherRoot] = std::minmax({findRoot(first), findRoot(second)});
        if (higherRoot >= fixedSpaceCount)
            m_parents[higherRoot] = lowerRoot;
        return first;
    }

    void evaluateStage(glsl::SharedUnit unit)
    {
        m_unit = std::move(unit);
        const auto getLocatedVariables = [&](glsl::Storage storage) {
            return m_unit->globalVariables | std::views::filter([storage](const glsl::Symbol* variable) {
                       return variable->storage == storage && variable->location;
                   });
        };
        for (const glsl::Symbol* input : getLocatedVariables(glsl::Storage::In))
            if (const auto output = m_outputsByLocation.find(input->location); output != m_outputsByLocation.end())
                getVariable(*input) = output->second;
        for (const Node& declaration : m_unit->tree.root().children())
            if (declaration.kind == NodeKind::Declaration)
                evaluateSubtree(declaration);
        if (const glsl::Symbol* main = m_unit->findFunction("main"))
            evaluateSubtree(glsl::getBody(*main->declaration));
        for (const glsl::Symbol* output : getLocatedVariables(glsl::Storage::Out))
            m_outputsByLocation[output->location] = getVariable(*output);
    }

    /// Evaluates each statement once, in source order. Returns the value of the `return` statements.
    AbstractValue evaluateSubtree(const Node& root)
    {
        constexpr int maxCallDepth = 16;
        const std::span<const Node> nodes = root.subtree();
        if (m_callDepth >= maxCallDepth || std::ssize(nodes) > m_remainingNodeCount)
            return {};
        m_remainingNodeCount -= std::ssize(nodes);
        ++m_callDepth;
        AbstractValue returnValue;
        // In post-order, the values of a node's children are at the top of the stack.
        std::vector<AbstractValue> stack;
        for (const Node& node : nodes) {
            const size_t firstOperand = stack.size() - node.countChildren();
            const std::span<const AbstractValue> operands = std::span(stack).subspan(firstOperand);
            if (node.kind == NodeKind::Return && !operands.empty() && returnValue.space == unknownSpace)
                returnValue = operands[0];
            AbstractValue value = evaluateNode(node, operands);
            stack.resize(firstOperand);
            stack.push_back(std::move(value));
        }
        --m_callDepth;
        return returnValue;
    }

    AbstractValue evaluateNode(const Node& node, std::span<const AbstractValue> operands)
    {
        switch (node.kind) {
        case NodeKind::Identifier:
            if (!node.symbol || node.isCallee())
                return {};
            return node.symbol->storage == glsl::Storage::Uniform
                       ? readUniform(m_unit->tokens.getUserName(node.text), node)
                       : getVariable(*node.symbol);
        case NodeKind::Member:
            if (!operands[0].uniformPath.isEmpty())
                return readUniform(operands[0].uniformPath + '.' + m_unit->tokens.getUserName(node.text), node);
            return node.symbol ? getVariable(*node.symbol) : isXyzSwizzle(node) ? operands[0] : AbstractValue();
        case NodeKind::Index: return node.firstChild()->type->isArray() ? operands[0] : AbstractValue();
        case NodeKind::Parentheses: return operands[0];
        case NodeKind::Prefix: {
            AbstractValue value = operands[0];
            value.isNegated ^= node.text == "-";
            return value;
        }
        case NodeKind::Conditional: return operands[operands[1].space == unknownSpace ? 2 : 1];
        case NodeKind::Binary: return evaluateOperator(node, operands[0], operands[1]);
        case NodeKind::Assignment:
            return storeValue(*node.firstChild(),
                              node.text == "=" ? operands[1] : evaluateOperator(node, operands[0], operands[1]));
        case NodeKind::Declarator:
            if (node.symbol && glsl::findInitializer(node))
                getVariable(*node.symbol) = operands.back();
            return {};
        case NodeKind::Call: return evaluateCall(node, operands.subspan(1));
        default: return {};
        }
    }

    static bool isXyzSwizzle(const Node& member)
    {
        return member.text.starts_with("xyz") || member.text.starts_with("rgb");
    }

    /// All the instances of a struct share one value per member.
    AbstractValue& getVariable(const glsl::Symbol& symbol)
    {
        const bool isVarying = symbol.kind != glsl::SymbolKind::Parameter &&
                               (symbol.storage == glsl::Storage::In || symbol.storage == glsl::Storage::Out);
        return isVarying ? m_varyings[std::string(symbol.name)] : m_variables[&symbol];
    }

    AbstractValue readUniform(const QString& path, const Node& node) const
    {
        if (node.type->getInnermostElement().isStruct())
            return {.uniformPath = path};
        const auto index = m_indicesByPath.constFind(path);
        if (index == m_indicesByPath.constEnd())
            return {};
        const auto& [binding, fixedSpace] = m_inputs[*index];
        AbstractValue value{.uniformIndex = *index};
        if (!binding)
            return value;
        const bool isMatrix =
            binding->semantic == UniformSemantic::Matrix || binding->semantic == UniformSemantic::NormalMatrix;
        if (isMatrix)
            value.sourceSpace = int(binding->sourceSpace);
        if (isMatrix || hasCoordinateSpace(binding->semantic))
            value.space = fixedSpace ? int(*fixedSpace) : fixedSpaceCount + int(*index);
        return value;
    }

    AbstractValue storeValue(const Node& target, AbstractValue value)
    {
        const Node* variable = &target;
        while (variable->kind == NodeKind::Parentheses ||
               (variable->kind == NodeKind::Member && !variable->symbol && isXyzSwizzle(*variable)) ||
               (variable->kind == NodeKind::Index && variable->firstChild()->type->isArray()))
            variable = variable->firstChild();
        if (variable->symbol)
            getVariable(*variable->symbol) = value;
        return value;
    }

    /// `node` is a binary operator or a compound assignment.
    AbstractValue evaluateOperator(const Node& node, AbstractValue left, AbstractValue right)
    {
        const glsl::Type& leftType = *node.firstChild()->type;
        const glsl::Type& rightType = *node.lastChild()->type;
        const char operation = node.text.front();
        if (operation == '+' || operation == '-')
            return node.type->rows < 3 ? AbstractValue() : AbstractValue{unifySpaces(left.space, right.space)};
        if (operation != '*' && operation != '/')
            return {};
        if (leftType.isScalar() || rightType.isScalar()) {
            AbstractValue scaled = rightType.isScalar() ? left : right;
            scaled.isNegated = left.isNegated != right.isNegated;
            return scaled;
        }
        if (leftType.isVector() && rightType.isMatrix()) { // Multiplies by the transpose.
            std::swap(left, right);
            std::swap(left.space, left.sourceSpace);
        } else if (!leftType.isMatrix()) {
            return {};
        }
        unifySpaces(left.sourceSpace, right.space);
        right.space = left.space;
        return right;
    }

    AbstractValue evaluateCall(const Node& call, std::span<const AbstractValue> arguments)
    {
        if (call.symbol && call.symbol->isDefinedFunction())
            return evaluateUserFunction(call, arguments);
        if (arguments.empty())
            return {};
        if (call.firstChild()->kind == NodeKind::TypeSpecifier)
            return evaluateConstructor(call, arguments);
        const std::string_view name = call.firstChild()->text;
        if (name == "normalize" || (name == "clamp" && call.type->isScalar()))
            return arguments[0];
        if (name == "transpose" || name == "inverse")
            return {arguments[0].sourceSpace, arguments[0].space};
        if (name == "radians" && arguments[0].uniformIndex)
            m_usages[*arguments[0].uniformIndex].isInDegrees = true;
        if (arguments.size() < 2 ||
            !glsl::isOneOf(name, {"dot", "distance", "cross", "reflect", "refract", "faceforward", "mix"}))
            return {};
        if (name == "dot")
            recordSigns(call, arguments[0], arguments[1]);
        const int space = unifySpaces(arguments[0].space, arguments[1].space);
        return call.type->isVector() ? AbstractValue{space} : AbstractValue();
    }

    void recordSigns(const Node& dotProduct, const AbstractValue& left, const AbstractValue& right)
    {
        const bool isResultNegated =
            dotProduct.parent()->kind == NodeKind::Prefix && dotProduct.parent()->text == "-";
        for (const AbstractValue* operand : {&left, &right})
            if (operand->uniformIndex && !m_usages[*operand->uniformIndex].isNegated)
                m_usages[*operand->uniformIndex].isNegated = operand->isNegated != isResultNegated;
    }

    AbstractValue evaluateConstructor(const Node& call, std::span<const AbstractValue> arguments)
    {
        if (call.type->isStruct()) {
            for (const auto& [member, argument] : std::views::zip(call.type->structure->members, arguments))
                getVariable(*member) = argument;
            return {};
        }
        const glsl::Type& firstType = *call.child(1).type;
        if (call.type->rows < 3 || firstType.rows < 3)
            return {};
        if (call.type->isMatrix() == firstType.isMatrix())
            return arguments[0];
        // The columns of a basis, such as a TBN matrix, are in the space that it maps to.
        int space = unknownSpace;
        for (const AbstractValue& column : arguments)
            space = unifySpaces(space, column.space);
        return {space};
    }

    AbstractValue evaluateUserFunction(const Node& call, std::span<const AbstractValue> arguments)
    {
        const std::vector<const glsl::Symbol*>& parameters = call.symbol->parameters;
        for (const auto& [parameter, argument] : std::views::zip(parameters, arguments))
            getVariable(*parameter) = argument;
        AbstractValue returnValue = evaluateSubtree(glsl::getBody(*call.symbol->declaration));
        for (const auto& [parameter, argument] : std::views::zip(parameters, glsl::getArguments(call)))
            if (parameter->storage == glsl::Storage::Out || parameter->storage == glsl::Storage::InOut)
                storeValue(argument, getVariable(*parameter));
        return returnValue;
    }

    const glsl::Program& m_program;
    std::span<const UniformSpaceInput> m_inputs;
    std::vector<UniformUsage> m_usages;
    std::vector<int> m_parents; ///< A union-find forest of space variables. A fixed space is always a root.
    QHash<QString, size_t> m_indicesByPath;
    glsl::SharedUnit m_unit;
    std::unordered_map<std::string, AbstractValue> m_varyings;
    std::map<std::optional<int>, AbstractValue> m_outputsByLocation;
    std::unordered_map<const glsl::Symbol*, AbstractValue> m_variables;
    int m_callDepth = 0;
    qsizetype m_remainingNodeCount =
        50'000; ///< A function is evaluated at each call, which could take exponential time.
};

} // namespace

std::vector<UniformUsage> inferUniformUsage(const glsl::Program& program, std::span<const UniformSpaceInput> inputs,
                                            const UniformOverrides& overrides)
{
    return SpaceInterpreter(program, inputs, overrides).inferUsages();
}

} // namespace lampwork
