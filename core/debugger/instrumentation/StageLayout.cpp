#include "core/debugger/instrumentation/StageLayout.h"

#include "core/glsl/diagnostics/GeometryOutput.h"
#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// The value of each item of the `layout(...) in;` or `layout(...) out;` declarations; 0 for one with no value.
using LayoutItems = std::map<std::string_view, int>;

LayoutItems collectLayoutItems(const TranslationUnit& unit, std::string_view direction)
{
    LayoutItems items;
    for (const Node& declaration : unit.tree.root().children()) {
        if (declaration.kind != NodeKind::QualifierDeclaration ||
            !std::ranges::contains(getQualifiers(declaration).children(), direction, &Node::text))
            continue;
        for (const Node& item : declaration.subtree())
            if (item.kind == NodeKind::LayoutItem)
                items[item.text] =
                    item.firstChild() ? int(ConstantEvaluator().evaluateScalar(*item.firstChild()).value_or(0)) : 0;
    }
    return items;
}

int countInputPrimitiveVertices(const LayoutItems& items)
{
    constexpr std::array<std::pair<std::string_view, int>, 4> primitives{
        {{"points", 1}, {"lines", 2}, {"lines_adjacency", 4}, {"triangles_adjacency", 6}}};
    for (const auto& [name, vertexCount] : primitives)
        if (items.contains(name))
            return vertexCount;
    return 3;
}

} // namespace

StageLayout computeStageLayout(const Program& program, Stage stage, int primitiveSize)
{
    if (stage == Stage::TessControl) {
        const int vertexCount =
            std::max(collectLayoutItems(*program.stages[stage]->getUnit(), "out")["vertices"], 1);
        return {primitiveSize, vertexCount, vertexCount};
    }
    if (stage == Stage::TessEvaluation) {
        const TessLayout& layout = program.tessLayout.value();
        return {computeStageLayout(program, findPreviousStage(program, stage), primitiveSize).outputVertexCount,
                layout.isPointMode                  ? 1
                : layout.domain == Domain::Isolines ? 2
                                                    : 3};
    }
    if (stage == Stage::Geometry) {
        const SharedUnit unit = program.stages[stage]->getUnit();
        LayoutItems inputItems = collectLayoutItems(*unit, "in");
        LayoutItems outputItems = collectLayoutItems(*unit, "out");
        return {countInputPrimitiveVertices(inputItems), countOutputPrimitiveVertices(*unit),
                std::max(inputItems["invocations"], 1), outputItems["max_vertices"]};
    }
    return {.outputVertexCount = primitiveSize};
}

Stage findPreviousStage(const Program& program, Stage stage)
{
    Stage previous = Stage::Vertex;
    for (const Stage earlier : graphicsStages)
        if (earlier < stage && program.stages[earlier])
            previous = earlier;
    return previous;
}

Stage findNextStage(const Program& program, Stage stage)
{
    const auto* next =
        std::ranges::find_if(graphicsStages, [&](Stage later) { return later > stage && program.stages[later]; });
    return next == graphicsStages.end() ? stage : *next;
}

} // namespace lampwork::debugger
