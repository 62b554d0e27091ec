#include "core/glsl/diagnostics/GeometryOutput.h"

#include "core/base/Translate.h"
#include "core/glsl/semantic/ConstantEvaluator.h"

namespace lampwork::glsl {
namespace {

bool isCallStatement(const Node* statement, std::string_view functionName)
{
    const Node* call =
        statement && statement->kind == NodeKind::ExpressionStatement ? statement->firstChild() : nullptr;
    return call && call->kind == NodeKind::Call && call->firstChild()->text == functionName;
}

} // namespace

const Node* findSingleVertexStripEnd(const TranslationUnit& geometry)
{
    if (countOutputPrimitiveVertices(geometry) == 1)
        return nullptr;
    const Node* stripEnd = nullptr;
    for (const Node& callee : geometry.tree.nodes) {
        if (!callee.isCallee() || !isOneOf(callee.text, {"EmitVertex", "EmitStreamVertex"}))
            continue;
        const Node* statement = callee.parent()->parent();
        if (!isCallStatement(statement, "EmitVertex") || statement->parent()->kind != NodeKind::Block ||
            !isCallStatement(statement->nextSibling(), "EndPrimitive"))
            return nullptr;
        stripEnd = statement->nextSibling();
    }
    return stripEnd;
}

std::optional<Diagnostic> checkGeometryOutput(const TranslationUnit& geometry)
{
    if (!locateFirstCall(geometry, {"EmitVertex", "EmitStreamVertex"}))
        return makeWarning(geometry.locateMain(),
                           Tr::tr("nothing is drawn: the geometry shader never calls EmitVertex()"));
    if (const Node* stripEnd = findSingleVertexStripEnd(geometry))
        return Diagnostic{Severity::Warning, geometry.locate(*stripEnd),
                          Tr::tr("nothing is drawn: the geometry shader ends every strip after one vertex, but one "
                                 "primitive needs %1")
                              .arg(countOutputPrimitiveVertices(geometry)),
                          Tr::tr("call EndPrimitive() only after the last vertex of a strip")};
    const Node* item = findLayoutItem(geometry, {"max_vertices"});
    if (!item || !item->firstChild())
        return std::nullopt;
    const int requiredCount = countOutputPrimitiveVertices(geometry);
    const double maxCount = ConstantEvaluator().evaluateScalar(*item->firstChild()).value_or(requiredCount);
    if (maxCount >= requiredCount)
        return std::nullopt;
    return makeWarning(
        geometry.locate(*item),
        Tr::tr("nothing is drawn: the geometry shader has max_vertices = %1, but one primitive needs %2")
            .arg(maxCount)
            .arg(requiredCount));
}

int countOutputPrimitiveVertices(const TranslationUnit& geometry)
{
    return findLayoutItem(geometry, {"triangle_strip"}) ? 3 : findLayoutItem(geometry, {"line_strip"}) ? 2 : 1;
}

const Node* findLayoutItem(const TranslationUnit& unit, std::initializer_list<std::string_view> names)
{
    const auto found = std::ranges::find_if(unit.tree.nodes, [&](const Node& node) {
        return node.kind == NodeKind::LayoutItem && isOneOf(node.text, names);
    });
    return found == unit.tree.nodes.end() ? nullptr : &*found;
}

std::optional<Location> locateFirstCall(const TranslationUnit& unit, std::initializer_list<std::string_view> names)
{
    const auto call = std::ranges::find_if(
        unit.tree.nodes, [&](const Node& node) { return node.isCallee() && isOneOf(node.text, names); });
    return call == unit.tree.nodes.end() ? std::nullopt : std::optional(unit.locate(*call));
}

} // namespace lampwork::glsl
