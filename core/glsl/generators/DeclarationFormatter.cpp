#include "core/glsl/generators/DeclarationFormatter.h"

#include "core/base/Limits.h"
#include "core/glsl/semantic/ConstantEvaluator.h"

namespace lampwork::glsl {
namespace {

/// Replaces each constant expression in a `layout` with its value.
QByteArray formatQualifier(const Node& qualifier)
{
    QByteArrayList items;
    for (const Node& item : qualifier.children()) {
        items << toBytes(item.text);
        if (const Node* value = item.firstChild())
            items.last() += " = " + QByteArray::number(ConstantEvaluator().evaluateScalar(*value).value_or(0));
    }
    return toBytes(qualifier.text) + (items.isEmpty() ? QByteArray() : QByteArray('(' + items.join(", ") + ')'));
}

} // namespace

QByteArray DeclarationFormatter::formatQualifiers(const Symbol& variable)
{
    QByteArray text;
    if (const Node* declaration =
            variable.declaration ? findAncestor(*variable.declaration, NodeKind::Declaration) : nullptr)
        for (const Node& qualifier : getQualifiers(*declaration).children())
            if (!isOneOf(qualifier.text, {"in", "out", "invariant", "precise"}))
                text += formatQualifier(qualifier) + ' ';
    return text;
}

QByteArray DeclarationFormatter::formatElementType(const Type& type)
{
    QByteArray name = type.getInnermostElement().name().toUtf8();
    const Symbol* structure = type.getInnermostElement().structure;
    if (!structure || structure->nestingDepth > limits::maxNestingDepth)
        return name;
    if (structure->kind == SymbolKind::Block)
        return name + formatMembers(*structure);
    if (m_definedStructs.insert(structure).second) {
        const QByteArray members = formatMembers(*structure);
        m_structDefinitions += "struct " + name + members + ";\n\n";
    }
    return name;
}

QByteArray DeclarationFormatter::formatArraySizes(const Type& type)
{
    return type.name().sliced(type.getInnermostElement().name().size()).toUtf8();
}

QByteArray DeclarationFormatter::formatMembers(const Symbol& structure)
{
    QByteArray text = " {\n";
    for (const Symbol* member : structure.members)
        text += "    " + formatQualifiers(*member) + formatElementType(*member->type) + ' ' +
                toBytes(member->name) + formatArraySizes(*member->type) + ";\n";
    return text + '}';
}

} // namespace lampwork::glsl
