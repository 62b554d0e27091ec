#include "core/debugger/pipeline/PipelinePath.h"

#include "core/debugger/picking/SurfacePoint.h"

namespace lampwork::debugger {
namespace {

/// Returns the index of the one of `count` clip-space positions that is nearest to `pixel`.
int findNearestPosition(const DrawDebugger& draw, glm::ivec2 pixel, int count,
                        const std::function<glm::vec4(int)>& getPosition)
{
    const glm::vec2 size = draw.session().getSurfaceSize(draw.drawIndex());
    return std::ranges::min(std::views::iota(0, count), {}, [&](int index) {
        const glm::vec4 position = getPosition(index);
        return position.w > 0
                   ? glm::distance((glm::vec2(position) / position.w * 0.5F + 0.5F) * size, glm::vec2(pixel) + 0.5F)
                   : INFINITY;
    });
}

/// Returns the generated primitive that was the input of the geometry invocation `origin`.
std::optional<quint32> findSourcePrimitive(const StageCapture& generated, const VertexOrigin& origin)
{
    for (size_t primitive = 0; primitive < generated.countPrimitives(); ++primitive)
        if (generated.isSourcePrimitive(primitive, origin))
            return quint32(primitive);
    return std::nullopt;
}

/// Selects the control invocation of that corner too.
void selectCorner(const DrawDebugger& draw, int corner, PipelinePath& path)
{
    path.corner = std::min(corner, draw.getCall().assembly.countVerticesPerPrimitive() - 1);
    if (draw.getProgram().stages[Stage::TessControl])
        path.controlInvocation = std::min(corner, draw.getLayout(Stage::TessControl).invocationCount - 1);
}

/// Returns the generated position of the domain's corner for each of `controlPoints`. A triangle's corners are
/// conventionally u, v and w. A quad's have no usual order, so they get the one that is nearest to the points.
std::vector<glm::vec4> matchDomainCorners(const StageCapture& generated, std::span<const glm::vec4> controlPoints)
{
    constexpr std::array<std::array<float, 2>, 4> tessCoords{{{1, 0}, {0, 1}, {0, 0}, {1, 1}}};
    std::vector<glm::vec4> corners;
    for (const auto& [u, v] : std::span(tessCoords).first(controlPoints.size())) {
        PipelinePath path{.tessCoord = {u, v}};
        corners.push_back(generated.getPosition(selectGeneratedVertex(generated, path)));
    }
    if (corners.size() == 3)
        return corners;
    std::array order{0, 1, 2, 3};
    std::pair best(INFINITY, order);
    do {
        float cost = 0;
        for (const auto& [cornerIndex, point] : std::views::zip(order, controlPoints))
            cost += glm::dot(corners[cornerIndex] - point, corners[cornerIndex] - point);
        best = std::min(best, std::pair(cost, order));
    } while (std::ranges::next_permutation(order).found);
    return best.second | std::views::transform([&](int index) { return corners[index]; }) |
           std::ranges::to<std::vector>();
}

} // namespace

Result<PipelinePath> findPathToRow(DrawDebugger& draw, const StageCapture& capture, size_t row)
{
    const Stage stage = capture.layout->stage;
    const VertexOrigin origin = capture.getOrigin(row);
    const auto primitive =
        quint32((row - capture.findFirstRow(origin.inputPrimitive)) / capture.verticesPerPrimitive);
    // After the control stage, a vertex has no corner of its own, so assume that the vertices keep their order.
    const int vertex = stage == Stage::Geometry ? int(origin.vertexIndex) % draw.getLayout(stage).inputVertexCount
                                                : int(row % capture.verticesPerPrimitive);
    PipelinePath path{draw.getDraw().id, origin.inputPrimitive};
    selectCorner(draw, vertex, path);
    if (stage == Stage::TessEvaluation) {
        path.tessCoord = origin.tessCoord;
        path.generatedPrimitive = primitive;
    } else if (stage == Stage::Geometry) {
        path.geometryInvocation = origin.invocation;
        path.emittedPrimitive = primitive;
    }
    if (stage != Stage::Geometry || !draw.getProgram().stages[Stage::TessEvaluation])
        return path;
    return draw.capturePrimitive(Stage::TessEvaluation, path.inputPrimitive)
        .transform([&](const StageCapture* generated) {
            path.generatedPrimitive = findSourcePrimitive(*generated, origin);
            if (path.generatedPrimitive)
                path.tessCoord =
                    generated->getOrigin(*path.generatedPrimitive * generated->verticesPerPrimitive + vertex)
                        .tessCoord;
            return path;
        });
}

std::optional<PipelinePath> findPathToVertex(const DrawDebugger& draw, quint32 vertexIndex, int instance)
{
    const int primitiveSize = draw.getCall().assembly.countVerticesPerPrimitive();
    for (const Batch& batch : draw.getCall().batches) {
        const std::span<const quint32> indices = getBatchIndices(draw.getDraw(), batch);
        if (const auto offset = std::ranges::find(indices, vertexIndex) - indices.begin();
            offset < std::ssize(indices)) {
            PipelinePath path{draw.getDraw().id,
                              getPrimitiveNumbering(draw.getCall())
                                  .getNumber(instance, findPrimitiveRange(draw.getCall(), batch).first +
                                                           quint32(offset / primitiveSize))};
            selectCorner(draw, int(offset % primitiveSize), path);
            return path;
        }
    }
    return std::nullopt;
}

Result<PipelinePath> findPathToPrimitive(DrawDebugger& draw, const StageCapture& capture, size_t primitiveIndex,
                                         glm::ivec2 pixel)
{
    const auto findNearestRow = [&](const StageCapture& rows, size_t primitive) {
        const size_t firstRow = primitive * rows.verticesPerPrimitive;
        return firstRow + findNearestPosition(draw, pixel, rows.verticesPerPrimitive,
                                              [&](int i) { return rows.getPosition(firstRow + i); });
    };
    Result<PipelinePath> path = findPathToRow(draw, capture, findNearestRow(capture, primitiveIndex));
    const glsl::Program& program = draw.getProgram();
    if (!path || isVertexStageLast(program))
        return path;

    if (program.stages[Stage::Geometry] && path->generatedPrimitive) {
        // Cannot fail: findPathToRow() has captured it.
        const StageCapture& generated = *draw.capturePrimitive(Stage::TessEvaluation, path->inputPrimitive).value();
        if (generated.isProjected(*path->generatedPrimitive))
            path->tessCoord = generated.getOrigin(findNearestRow(generated, *path->generatedPrimitive)).tessCoord;
    }
    return locateCorners(draw, path->inputPrimitive).transform([&](const std::vector<glm::vec4>& corners) {
        if (!corners.empty())
            selectCorner(draw,
                         findNearestPosition(draw, pixel, int(corners.size()), [&](int i) { return corners[i]; }),
                         *path);
        return *path;
    });
}

Result<std::vector<glm::vec4>> locateCorners(DrawDebugger& draw, quint32 inputPrimitive)
{
    std::vector<glm::vec4> positions;
    for (const quint32 vertexIndex : getCornerIndices(draw.getDraw(), inputPrimitive))
        positions.push_back(projectMeshVertex(draw.getDraw(), vertexIndex));
    // Only the shaders know where an instance is.
    std::vector<glm::vec4> fallback = draw.getCall().instanceCount > 1 ? std::vector<glm::vec4>() : positions;
    const std::optional<glsl::TessLayout>& layout = draw.getProgram().tessLayout;
    if (!layout || layout->domain == glsl::Domain::Isolines ||
        positions.size() != (layout->domain == glsl::Domain::Triangles ? 3U : 4U))
        return fallback;
    return draw.capturePrimitive(Stage::TessEvaluation, inputPrimitive)
        .transform([&](const StageCapture* generated) {
            const bool isInClipSpace = generated->countRows() > 0 &&
                                       (draw.getLastStage() == Stage::TessEvaluation || generated->isProjected(0));
            return isInClipSpace ? matchDomainCorners(*generated, positions) : fallback;
        });
}

size_t selectGeneratedVertex(const StageCapture& generated, PipelinePath& path)
{
    const bool hasPrimitive = path.generatedPrimitive && *path.generatedPrimitive < generated.countPrimitives();
    const size_t firstRow = hasPrimitive ? size_t(*path.generatedPrimitive) * generated.verticesPerPrimitive : 0;
    const size_t rowCount = hasPrimitive ? generated.verticesPerPrimitive : generated.countRows();
    const size_t nearestRow =
        std::ranges::min(std::views::iota(firstRow, firstRow + rowCount), {}, [&](size_t row) {
            return glm::distance(glm::vec2(generated.getOrigin(row).tessCoord), path.tessCoord);
        });
    path.tessCoord = generated.getOrigin(nearestRow).tessCoord;
    path.generatedPrimitive = nearestRow / generated.verticesPerPrimitive;
    return nearestRow;
}

} // namespace lampwork::debugger
