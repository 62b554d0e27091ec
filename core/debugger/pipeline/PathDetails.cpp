#include "core/debugger/pipeline/PathDetails.h"

#include "core/debugger/picking/SurfacePoint.h"
#include "core/debugger/pipeline/InvocationTrace.h"

namespace lampwork::debugger {
namespace {

Result<void> describePatch(DrawDebugger& draw, PathDetails& details)
{
    PipelinePath& path = details.path;
    const Result<PatchLevels> levels = captureLevels(draw, path.inputPrimitive);
    if (!levels)
        return std::unexpected(levels.error());
    return draw.capturePrimitive(Stage::TessEvaluation, path.inputPrimitive)
        .transform([&](const StageCapture* generated) {
            details.patch = {draw.getProgram().tessLayout.value(), *levels, *generated};
            if (generated->countRows() == 0)
                return;
            const size_t row = selectGeneratedVertex(*generated, path);
            if (draw.getLastStage() == Stage::TessEvaluation || generated->isProjected(*path.generatedPrimitive))
                details.generatedPosition = generated->getPosition(row);
        });
}

bool isSelected(const PathDetails& details, size_t primitive)
{
    const StageCapture& rasterized = details.rasterized;
    const PipelinePath& path = details.path;
    if (rasterized.layout->stage != Stage::Geometry)
        return primitive == path.generatedPrimitive.value_or(0);
    const VertexOrigin origin = rasterized.getOrigin(primitive * rasterized.verticesPerPrimitive);
    return origin.invocation == path.geometryInvocation &&
           (!details.patch ||
            details.patch->generated.isSourcePrimitive(path.generatedPrimitive.value_or(0), origin));
}

} // namespace

Result<PathDetails> describePath(DrawDebugger& draw, PipelinePath path)
{
    const glsl::Program& program = draw.getProgram();
    PathDetails details{.path = path, .numbering = getPrimitiveNumbering(draw.getCall())};
    for (const Stage stage : graphicsStages)
        if (program.stages[stage] && stage != Stage::Fragment)
            details.layouts[stage] = draw.getLayout(stage);
    return checkInputPrimitive(draw, path.inputPrimitive)
        .and_then([&] { return program.tessLayout ? describePatch(draw, details) : Result<void>(); })
        .and_then([&] { return draw.capturePrimitive(draw.getLastStage(), path.inputPrimitive); })
        .and_then([&](const StageCapture* rasterized) -> Result<std::vector<glm::vec4>> {
            details.rasterized = *rasterized;
            if (!isVertexStageLast(program))
                return locateCorners(draw, path.inputPrimitive);
            return std::views::iota(size_t(0), rasterized->countRows()) |
                   std::views::transform([&](size_t row) { return rasterized->getPosition(row); }) |
                   std::ranges::to<std::vector>();
        })
        .transform([&](std::vector<glm::vec4> cornerPositions) {
            for (size_t primitive = 0; primitive < details.rasterized.countPrimitives(); ++primitive)
                if (isSelected(details, primitive))
                    details.selectedPrimitives.push_back(primitive);
            details.cornerIndices.assign_range(getCornerIndices(draw.getDraw(), path.inputPrimitive));
            details.cornerPositions = std::move(cornerPositions);
            return std::move(details);
        });
}

std::vector<size_t> findSelectedRows(const StageCapture& capture, const PathDetails& details)
{
    const PipelinePath& path = details.path;
    const size_t firstRow = capture.findFirstRow(path.inputPrimitive);
    const auto isSelectedRow = [&](size_t row) {
        const size_t primitive = (row - firstRow) / capture.verticesPerPrimitive;
        switch (capture.layout->stage) {
        case Stage::Vertex: return row == firstRow + path.corner;
        case Stage::TessControl: return row == firstRow + path.controlInvocation;
        case Stage::TessEvaluation:
            return primitive == path.generatedPrimitive &&
                   glm::vec2(capture.getOrigin(row).tessCoord) == path.tessCoord;
        default: return std::ranges::contains(details.selectedPrimitives, primitive);
        }
    };
    return std::views::iota(firstRow, capture.findFirstRow(path.inputPrimitive + 1)) |
           std::views::filter(isSelectedRow) | std::ranges::to<std::vector>();
}

Result<PatchLevels> captureLevels(DrawDebugger& draw, quint32 patchIndex)
{
    const glsl::TessLayout& layout = draw.getProgram().tessLayout.value();
    const int maxLevel = draw.session().plan().driver->maxTessLevel;
    if (!draw.getProgram().stages[Stage::TessControl]) {
        const PrimitiveAssemblyState& assembly = draw.getCall().assembly;
        return computePatchLevels(layout, assembly.outerTessLevels, assembly.innerTessLevels, maxLevel);
    }
    return draw.capturePrimitive(Stage::TessControl, patchIndex).transform([&](const StageCapture* patch) {
        const auto readLevels = [&](const char* name) {
            const CapturedOutput* output = patch->layout->findOutput(name);
            return output && patch->countRows() > 0 ? patch->getVector(0, *output) : glm::vec4(0);
        };
        return computePatchLevels(layout, readLevels("gl_TessLevelOuter"), readLevels("gl_TessLevelInner"),
                                  maxLevel);
    });
}

} // namespace lampwork::debugger
