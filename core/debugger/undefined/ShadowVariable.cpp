#include "core/debugger/undefined/ShadowVariable.h"

#include "core/debugger/undefined/Instrumenters.h"
#include "core/glsl/semantic/TypeRules.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// `type` must have at most 4 * maxShadowSlotCount scalars.
int countShadowSlots(const Type& type)
{
    if (type.isArray())
        return type.arraySize * countShadowSlots(*type.element);
    if (!type.isStruct())
        return type.columns;
    int count = 0;
    for (const Symbol* member : type.structure->members)
        count += countShadowSlots(*member->type);
    return count;
}

int getFullMask(const Type& type)
{
    return type.isBasic() ? (1 << type.rows) - 1 : 0;
}

/// Whether the parent of `operand` evaluates to all or part of it.
bool hasSelector(const Node& operand)
{
    const Node& parent = *operand.parent();
    return parent.firstChild() == &operand && (parent.kind == NodeKind::Parentheses ||
                                               parent.kind == NodeKind::Member || parent.kind == NodeKind::Index);
}

} // namespace

std::optional<ShadowRange> ShadowRange::create(QByteArray name, const Type& type)
{
    const qint64 scalarCount = countScalars(type);
    if (scalarCount == 0 || scalarCount > qint64(4) * maxShadowSlotCount ||
        countShadowSlots(type) > maxShadowSlotCount)
        return std::nullopt;
    return ShadowRange{.name = std::move(name), .type = &type, .componentMask = getFullMask(type)};
}

std::optional<ShadowRange> ShadowRange::selectPart(const TranslationUnit& unit, const Node& variable) const
{
    ShadowRange part = *this;
    const Node* vector = nullptr; // The scalar or vector whose components are selected.
    for (part.expression = &variable; hasSelector(*part.expression); part.expression = part.expression->parent()) {
        const Node& selector = *part.expression->parent();
        if (selector.isCallee() || selector.type->isUnknown())
            return std::nullopt;
        if (selector.kind == NodeKind::Parentheses || vector)
            continue;
        QByteArray indexValue;
        if (const Node& index = *selector.lastChild(); selector.kind == NodeKind::Index) {
            indexValue = index.isConstant ? "int(" + unit.format(index) + ')' : getIndexVariable(index);
            part.dynamicIndex = index.isConstant ? part.dynamicIndex : &index;
        }
        if (part.type->isBasic() && !part.type->isMatrix()) {
            vector = part.expression;
            part.componentIndex = indexValue;
            continue;
        }
        if (part.type->isStruct()) {
            for (const Symbol* member : part.type->structure->members) {
                if (member == selector.symbol)
                    break;
                part.firstSlot += " + " + QByteArray::number(countShadowSlots(*member->type));
            }
        } else {
            part.firstSlot += " + " + indexValue + " * " + QByteArray::number(countShadowSlots(*selector.type));
        }
        part.type = selector.type;
    }
    part.componentMask = vector ? findSelectedComponents(*vector) : getFullMask(*part.type);
    part.selectsComponents = vector != nullptr;
    return part;
}

QByteArray ShadowRange::formatReset(bool isWritten) const
{
    return name + " = int[](" + QByteArrayList(countShadowSlots(*type), isWritten ? "0" : "15").join(", ") + ')';
}

QByteArray ShadowRange::formatWrite() const
{
    const QByteArray operation = type->isBasic() ? " &= ~" + formatMask() : QByteArray(" = 0");
    return formatSlots().join(operation + ", ") + operation;
}

QByteArray ShadowRange::formatCopy(const ShadowRange& source) const
{
    QByteArrayList assignments = formatSlots();
    const QByteArrayList sourceSlots = source.formatSlots();
    for (qsizetype i = 0; i < assignments.size(); ++i)
        assignments[i] += " = " + sourceSlots[i];
    return assignments.join(", ");
}

QByteArray ShadowRange::formatCheck(const QByteArray& number) const
{
    const QByteArray bits = type->isBasic() ? "((" + formatSlots().join(" | ") + ") & " + formatMask() + ')'
                                            : "int((" + formatSlots().join(" & ") + ") == 15)";
    return "lw_check(" + number + ", " + bits + " != 0, vec3(" + bits + ", " +
           (dynamicIndex ? getIndexVariable(*dynamicIndex) + ", 1))" : QByteArray("0, 0))"));
}

QByteArrayList ShadowRange::formatSlots() const
{
    QByteArrayList elements;
    for (int i = 0, count = countShadowSlots(*type); i < count; ++i)
        elements << name + '[' + firstSlot + " + " + QByteArray::number(i) + ']';
    return elements;
}

QByteArray ShadowRange::formatMask() const
{
    return componentIndex.isEmpty() ? QByteArray::number(componentMask) : "(1 << " + componentIndex + ')';
}

int findSelectedComponents(const Node& operand)
{
    std::vector<int> components = std::views::iota(0, operand.type->rows) | std::ranges::to<std::vector>();
    for (const Node* node = &operand; hasSelector(*node) && node->parent()->kind != NodeKind::Index;
         node = node->parent()) {
        if (node->parent()->kind != NodeKind::Member || node->parent()->type->isUnknown())
            continue;
        components = node->parent()->text | std::views::transform([&](char letter) {
                         return components.at(findSwizzleComponent(letter).value_or(0));
                     }) |
                     std::ranges::to<std::vector>();
    }
    return std::ranges::fold_left(components, 0, [](int mask, int component) { return mask | 1 << component; });
}

} // namespace lampwork::debugger
