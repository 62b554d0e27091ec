#include "core/glsl/diagnostics/InterfaceFields.h"

#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::glsl {
namespace {

/// Returns the node of this `kind` that selects a part of `operand`, or null.
const Node* findSelector(const Node& operand, NodeKind kind)
{
    const Node* inner = &operand;
    while (inner->parent()->kind == NodeKind::Parentheses)
        inner = inner->parent();
    return inner->parent()->kind == kind && inner->parent()->firstChild() == inner ? inner->parent() : nullptr;
}

std::optional<FieldAccess> findFieldAccess(const Node& identifier, Stage stage)
{
    const Symbol& variable = *identifier.symbol;
    FieldAccess access{&variable, &variable, &identifier};
    const bool isVertexBlock = isOneOf(variable.name, {"gl_in", "gl_out"});
    const bool isBlock = isVertexBlock || variable.isBlockInstance();
    const bool isPerVertex =
        !variable.name.starts_with("gl_") && &getPerVertexType(variable, stage) != variable.type;
    if (variable.type->isArray() && (isBlock || isPerVertex)) {
        access.expression = findSelector(identifier, NodeKind::Index);
        if (!access.expression)
            return std::nullopt;
        access.vertexIndex = access.expression->lastChild();
    }
    if (isBlock) {
        access.expression = findSelector(*access.expression, NodeKind::Member);
        if (!access.expression || !access.expression->symbol)
            return std::nullopt;
        access.field = access.expression->symbol;
    }
    return access;
}

std::string_view getBlockName(const Symbol& field)
{
    return field.owner && !field.name.starts_with("gl_") ? field.owner->name : std::string_view();
}

} // namespace

std::vector<FieldAccess> findFieldAccesses(const TranslationUnit& unit, Stage stage, Storage storage)
{
    std::vector<FieldAccess> accesses;
    for (const Node& node : unit.tree.nodes)
        if (node.kind == NodeKind::Identifier && node.symbol && node.symbol->storage == storage &&
            node.symbol->kind != SymbolKind::Parameter && node.parent()->kind != NodeKind::QualifierDeclaration)
            if (const std::optional<FieldAccess> access = findFieldAccess(node, stage))
                accesses.push_back(*access);
    return accesses;
}

bool isSameField(const FieldAccess& output, const FieldAccess& input)
{
    const Symbol& written = *output.field;
    const Symbol& read = *input.field;
    if (written.location && read.location)
        return written.location == read.location;
    return written.name == read.name && getBlockName(written) == getBlockName(read);
}

bool isInvocationId(const Node& expression)
{
    const Node& inner = skipParentheses(expression);
    return inner.kind == NodeKind::Identifier && inner.text == "gl_InvocationID";
}

bool writesColorOutput(const TranslationUnit& unit)
{
    return std::ranges::any_of(findInterfaceVariables(unit, Storage::Out),
                               [&](const Symbol* output) { return isWritten(unit.getAccess(*output)); });
}

} // namespace lampwork::glsl
