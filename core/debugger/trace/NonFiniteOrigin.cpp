#include "core/debugger/trace/NonFiniteOrigin.h"

#include "core/debugger/trace/ValueHistory.h"
#include "core/glsl/semantic/TypeRules.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

constexpr int anyRow = ValueHistory::anyComponent;

/// A component of an expression that may hold the number that is being followed.
struct FlowOperand {
    const Node* node = nullptr;
    int component = anyRow;
    bool isCertain = false; ///< It is known to hold the number.
};

/// These return a finite result for a non-finite argument, on at least some drivers.
bool canAbsorb(std::string_view function)
{
    return isOneOf(function, {"min", "max", "clamp", "step", "smoothstep", "sign"}) || function.starts_with("tex");
}

bool mixesComponents(const Node& node)
{
    return node.kind == NodeKind::Call
               ? isOneOf(node.firstChild()->text, {"cross", "normalize", "reflect", "refract", "faceforward"})
               : isMatrixProduct(*node.firstChild()->type, *node.lastChild()->type);
}

/// The component of `operand` that `component` of the operation `node` is computed from.
int mapComponent(const Node& node, const Node& operand, int component)
{
    return node.type->isVector() && operand.type->isVector() && !mixesComponents(node) ? component : anyRow;
}

class OriginFinder {
public:
    OriginFinder(const TranslationUnit& unit, const Trace& trace, const ValueHistory& history,
                 ValueHistory::NumberFilter filter)
        : m_unit(unit), m_trace(trace), m_history(history), m_filter(std::move(filter))
    {
    }

    std::optional<TraceValue> findOrigin()
    {
        std::optional<ValueComponent> current;
        for (size_t i = 0; i < m_history.values().size() && !current; ++i)
            if (isResult(i))
                current = m_history.findInValue(i, {}, anyRow, m_filter);
        if (!current)
            return std::nullopt;
        // Terminates: each source precedes the value that it is a source of.
        for (;;) {
            TraceValue value = m_history.values()[current->valueIndex];
            m_time = current->valueIndex;
            current = findSource(value, current->component);
            if (!current)
                return value;
        }
    }

private:
    /// Whether the value at `index` outlives the invocation.
    bool isResult(size_t index) const
    {
        const ValueRole role = m_history.values()[index].role;
        const Symbol* variable = m_history.getNode(index).symbol;
        return role == ValueRole::Output || role == ValueRole::Emitted || role == ValueRole::Texel ||
               (role == ValueRole::Variable && variable && variable->storage == Storage::Buffer);
    }

    /// For a parameter that has no source, moves the location of `value` to the argument.
    std::optional<ValueComponent> findSource(TraceValue& value, int component) const
    {
        const Node& node = m_history.getNode(m_time);
        const QStringList members = ValuePath::splitName(value.member).mid(1);
        if (value.role == ValueRole::Output || value.role == ValueRole::Emitted) {
            const auto write =
                m_history.findWrite({nullptr, ValuePath::splitName(value.name)}, component, m_time, m_filter);
            return write ? write : findMainImageWrite(component);
        }
        if (value.role == ValueRole::Texel)
            return searchOperand({findAncestor(node, NodeKind::Call)->lastChild(), component, true}, {});
        if (value.role == ValueRole::Parameter)
            return searchArguments(value, node, component, members);
        if (value.role == ValueRole::Input || value.role == ValueRole::Uniform)
            return std::nullopt;
        if (node.kind == NodeKind::Identifier)
            return searchWrite(value, node, component, members);
        const Node* expression = node.kind == NodeKind::Declarator ? findInitializer(node) : node.firstChild();
        return expression ? searchOperand({expression, component, true}, members) : std::nullopt;
    }

    /// The generated code that passes the color of `mainImage` on is not traced.
    std::optional<ValueComponent> findMainImageWrite(int component) const
    {
        const Symbol* function = m_unit.findFunction("mainImage");
        return function && !function->parameters.empty() ? findVariable(*function->parameters[0], {}, component)
                                                         : std::nullopt;
    }

    std::optional<ValueComponent> findVariable(const Symbol& variable, const QStringList& members,
                                               int component) const
    {
        return m_history.findWrite({&variable, QStringList{m_unit.tokens.getUserName(variable.name)} + members},
                                   component, m_time, m_filter);
    }

    std::optional<ValueComponent> searchArguments(TraceValue& value, const Node& declarator, int component,
                                                  const QStringList& members) const
    {
        const Symbol* function = findAncestor(declarator, NodeKind::Function)->symbol;
        const int callerStop = m_trace.scopes[value.scopeIndex].callerStop;
        for (const Node& call : m_unit.tree.nodes) {
            if (call.kind != NodeKind::Call || call.symbol != function || m_unit.isGenerated(call) ||
                (callerStop >= 0 && !m_trace.stops[callerStop].lines.contains(m_unit.locate(call))))
                continue;
            for (const auto& [argument, parameter] : std::views::zip(getArguments(call), function->parameters)) {
                if (parameter != declarator.symbol)
                    continue;
                if (const auto source = searchOperand({&argument, component, true}, members))
                    return source;
                value.location = m_unit.locate(call);
            }
        }
        return std::nullopt;
    }

    /// `identifier` is the variable of an assignment's target or of an `out` argument.
    std::optional<ValueComponent> searchWrite(const TraceValue& value, const Node& identifier, int component,
                                              const QStringList& members) const
    {
        const Node* target = &identifier;
        while (isWritten(target->parent()->access) && target->parent()->firstChild() == target)
            target = target->parent();
        const Node& write = *target->parent();
        // The whole vector or matrix is recorded, although only a part of it may have been written.
        const bool isPartial = *target->type != value.type && target->type->isBasic();
        int writtenComponent = isPartial ? anyRow : component;
        if (target->kind == NodeKind::Member && !target->symbol) {
            const auto* letter = std::ranges::find(target->text, component, findSwizzleComponent);
            writtenComponent = letter == target->text.end() ? anyRow : int(letter - target->text.begin());
        }
        if (isRead(target->access) ? write.kind != NodeKind::Call || isPartial
                                   : isPartial && writtenComponent == anyRow)
            if (const auto previous =
                    findVariable(*identifier.symbol, ValuePath::splitName(value.name).mid(1), component))
                return previous;
        if (write.kind == NodeKind::Assignment)
            return searchOperand({write.lastChild(),
                                  write.lastChild()->type->isVector() ? writtenComponent : anyRow,
                                  write.text == "="},
                                 members);
        if (write.kind == NodeKind::Call && write.symbol)
            for (const auto& [argument, parameter] : std::views::zip(getArguments(write), write.symbol->parameters))
                if (&argument == target)
                    return findVariable(*parameter, members, writtenComponent);
        return std::nullopt;
    }

    /// Finds a variable or a function's result that passes the number on to the `members` of `root`.
    std::optional<ValueComponent> searchOperand(const FlowOperand& root, const QStringList& members) const
    {
        for (std::vector<FlowOperand> pending{root}; !pending.empty();) {
            FlowOperand operand = pending.back();
            pending.pop_back();
            if (operand.node->type->isBasic() && !operand.node->type->isReal())
                continue;
            QStringList segments;
            operand.node = &m_history.splitSelectors(*operand.node, m_time, segments);
            segments += members;
            const Node& node = *operand.node;
            std::optional<ValueComponent> source;
            if (node.kind == NodeKind::Identifier && node.symbol)
                source = findVariable(*node.symbol, segments, operand.component);
            else if (node.kind == NodeKind::Call && node.symbol && node.symbol->isDefinedFunction())
                source = findResult(*node.symbol, *root.node, segments, operand.component);
            else
                pending.append_range(listOperands(operand) | std::views::reverse);
            if (source)
                return source;
        }
        return std::nullopt;
    }

    /// Searches the results of the latest calls of `function`: as many as `expression` makes.
    std::optional<ValueComponent> findResult(const Symbol& function, const Node& expression,
                                             const QStringList& members, int component) const
    {
        auto callCount = std::ranges::count_if(expression.subtree(), [&](const Node& node) {
            return node.kind == NodeKind::Call && node.symbol == &function;
        });
        std::optional<int> scopeIndex;
        for (size_t i = m_time; i-- > 0;) {
            const TraceValue& value = m_history.values()[i];
            if (value.role != ValueRole::Result || !function.declaration->contains(m_history.getNode(i)))
                continue;
            if (std::exchange(scopeIndex, value.scopeIndex) != value.scopeIndex && callCount-- == 0)
                break;
            if (const auto result =
                    m_history.findInValue(i, QStringList{value.name} + members, component, m_filter))
                return result;
        }
        return std::nullopt;
    }

    /// The operands that can pass a non-finite number on to `result`.
    std::vector<FlowOperand> listOperands(const FlowOperand& result) const
    {
        const auto& [node, component, isCertain] = result;
        const Node* first = node->firstChild();
        std::vector<FlowOperand> operands;
        if (node->kind == NodeKind::Member) {
            for (const auto& [i, letter] : std::views::enumerate(node->text))
                if (component == anyRow || component == i)
                    operands.push_back({first, findSwizzleComponent(letter).value_or(0), isCertain});
        } else if (node->kind == NodeKind::Index) {
            const std::optional<double> index = m_history.evaluateScalar(*node->lastChild(), m_time);
            operands.push_back(
                {first, first->type->isMatrix() ? component : int(index.value_or(anyRow)), isCertain});
        } else if (node->kind == NodeKind::Conditional) {
            const std::optional<double> condition = m_history.evaluateScalar(*first, m_time);
            for (const int branch : {1, 2})
                if (!condition || (*condition != 0) == (branch == 1))
                    operands.push_back({&node->child(branch), component, isCertain && condition});
        } else if (node->kind == NodeKind::Assignment || node->text == ",") {
            operands.push_back({node->lastChild(), component, isCertain});
        } else if (node->kind == NodeKind::Call && first->kind == NodeKind::TypeSpecifier) {
            const bool isOrdered = component != anyRow && node->type->isVector() &&
                                   !node->child(1).type->isMatrix() &&
                                   (node->countChildren() > 2 || node->lastChild()->type->isVector());
            int offset = 0;
            for (const Node& argument : getArguments(*node)) {
                const int row = component - std::exchange(offset, offset + argument.type->getComponentCount());
                if (!isOrdered || (row >= 0 && row < argument.type->rows))
                    operands.push_back({&argument, isOrdered ? row : anyRow, isCertain});
            }
        } else if (node->kind != NodeKind::Call || isCertain || !canAbsorb(first->text)) {
            for (const Node& operand : node->children().next(node->kind == NodeKind::Call))
                // An infinite divisor gives 0.
                if (node->text != "/" || &operand == first || m_filter(NAN))
                    operands.push_back({&operand, mapComponent(*node, operand, component)});
        }
        return operands;
    }

    const TranslationUnit& m_unit;
    const Trace& m_trace;
    const ValueHistory& m_history;
    ValueHistory::NumberFilter m_filter;
    size_t m_time = 0; ///< The index of the value whose source is being searched for.
};

} // namespace

std::optional<TraceValue> findNonFiniteOrigin(const TranslationUnit& unit, const Trace& trace,
                                              std::span<const TraceValue> values)
{
    if (std::ranges::all_of(values, &TraceValue::isFinite))
        return std::nullopt;
    const ValueHistory history(unit, values);
    return OriginFinder(unit, trace, history, [](double number) { return std::isnan(number); })
        .findOrigin()
        .or_else([&] {
            return OriginFinder(unit, trace, history, [](double number) { return std::isinf(number); })
                .findOrigin();
        });
}

} // namespace lampwork::debugger
