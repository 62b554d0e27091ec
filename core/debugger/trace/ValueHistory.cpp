#include "core/debugger/trace/ValueHistory.h"

#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/semantic/TypeRules.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// Whether one path can be a prefix of the other, apart from their first segments.
bool canOverlap(const QStringList& left, const QStringList& right)
{
    for (qsizetype i = 1; i < std::min(left.size(), right.size()); ++i)
        if (left[i] != right[i] && !left[i].isEmpty() && !right[i].isEmpty())
            return false;
    return true;
}

/// Whether a value with this `role`, recorded at `recorded`, is of the ValuePath::variable `variable` of its name.
bool isSameVariable(ValueRole role, const Symbol* recorded, const Symbol* variable)
{
    if (role == ValueRole::Uniform || role == ValueRole::Input)
        return variable && variable->kind != SymbolKind::Parameter &&
               variable->storage == (role == ValueRole::Input ? Storage::In : Storage::Uniform);
    return variable ? recorded == variable : recorded && recorded->storage == Storage::Out;
}

} // namespace

QStringList ValuePath::splitName(const QString& name)
{
    return QString(name).remove(']').replace('[', '.').split('.');
}

ValueHistory::ValueHistory(const TranslationUnit& unit, std::span<const TraceValue> values)
    : m_unit(unit), m_values(values)
{
    std::unordered_map<size_t, const Node*> nodesByToken;
    for (const TraceValue& value : values) {
        const Node*& node = nodesByToken[value.tokenIndex];
        node = node ? node : &findInnermostNode(unit.tree.root(), value.tokenIndex);
        m_segments.push_back(ValuePath::splitName(value.name));
        if (value.role <= ValueRole::Variable)
            m_indicesByName[m_segments.back().front()].push_back(m_nodes.size());
        m_nodes.push_back(node);
    }
}

const Node& ValueHistory::splitSelectors(const Node& expression, size_t time, QStringList& segments) const
{
    const qsizetype position = segments.size();
    for (const Node* node = &skipParentheses(expression);; node = &skipParentheses(*node->firstChild())) {
        if (node->kind == NodeKind::Member && node->symbol) {
            segments.insert(position, m_unit.tokens.getUserName(node->text));
        } else if (node->kind == NodeKind::Index && node->firstChild()->type->isArray()) {
            const std::optional<double> index = evaluateScalar(*node->lastChild(), time);
            segments.insert(position, index ? QString::number(*index) : QString());
        } else {
            return *node;
        }
    }
}

std::optional<ValueComponent> ValueHistory::findWrite(const ValuePath& path, int component, size_t time,
                                                      const NumberFilter& filter) const
{
    const auto named = m_indicesByName.constFind(path.segments.front());
    if (named == m_indicesByName.cend())
        return std::nullopt;
    QSet<QString> overwrittenNames;
    for (const size_t index :
         std::ranges::subrange(named->begin(), std::ranges::lower_bound(*named, time)) | std::views::reverse) {
        const TraceValue& value = m_values[index];
        if (!isSameVariable(value.role, m_nodes[index]->symbol, path.variable) ||
            !canOverlap(m_segments[index], path.segments) || overwrittenNames.contains(value.name))
            continue;
        if (const auto found = findInValue(index, path.segments, component, filter))
            return found;
        if (m_segments[index].size() <= path.segments.size() && !path.segments.contains(QString()))
            break;
        overwrittenNames.insert(value.name);
    }
    return std::nullopt;
}

std::optional<ValueComponent> ValueHistory::findInValue(size_t valueIndex, const QStringList& segments,
                                                        int component, const NumberFilter& filter) const
{
    const TraceValue& value = m_values[valueIndex];
    if (!canOverlap(m_segments[valueIndex], segments))
        return std::nullopt;
    const QString element = value.elementCount > 0 ? segments.value(m_segments[valueIndex].size()) : QString();
    for (int i = 0; i < std::ssize(value.numbers); ++i)
        if ((component == anyComponent || i % value.type.rows == component) &&
            (element.isEmpty() || element.toInt() == i / value.type.getComponentCount()) &&
            filter(value.numbers[i]))
            return ValueComponent{valueIndex, i % value.type.rows, value.numbers[i]};
    return std::nullopt;
}

std::optional<double> ValueHistory::evaluateScalar(const Node& expression, size_t time, int depth) const
{
    constexpr int maxDepth = 16;
    const Node& node = skipParentheses(expression);
    if (node.isConstant)
        return ConstantEvaluator().evaluateScalar(node);
    if (!node.type->isScalar() || depth > maxDepth)
        return std::nullopt;
    if (node.kind == NodeKind::Binary && node.text != ",") {
        const std::optional<double> left = evaluateScalar(*node.firstChild(), time, depth + 1);
        const std::optional<double> right = evaluateScalar(*node.lastChild(), time, depth + 1);
        const std::optional<BaseType> base = findCommonBase(*node.firstChild()->type, *node.lastChild()->type);
        return left && right && base ? std::optional(applyBinaryOperator(node.text, *left, *right, *base))
                                     : std::nullopt;
    }
    if (node.kind == NodeKind::Prefix && isOneOf(node.text, {"!", "-"}))
        return evaluateScalar(*node.firstChild(), time, depth + 1).transform([&](double operand) {
            return applyUnaryOperator(node.text, operand, node.type->base);
        });

    const bool isSwizzle = node.kind == NodeKind::Member && !node.symbol;
    const Node& variable = isSwizzle ? skipParentheses(*node.firstChild()) : node;
    if (variable.kind != NodeKind::Identifier)
        return std::nullopt;
    return findWrite({variable.symbol, {m_unit.tokens.getUserName(variable.text)}},
                     isSwizzle ? findSwizzleComponent(node.text.front()).value_or(0) : 0, time,
                     [](double) { return true; })
        .transform([](const ValueComponent& found) { return found.number; });
}

} // namespace lampwork::debugger
