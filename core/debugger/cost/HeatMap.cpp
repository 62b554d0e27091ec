#include "core/debugger/cost/HeatMap.h"

#include "core/debugger/compute/TexelReport.h"
#include "core/debugger/instrumentation/FragmentReport.h"
#include "core/debugger/visualization/VisualizationStages.h"
#include "core/engine/graph/AuxiliaryCalls.h"

namespace lampwork::debugger {
namespace {

glsl::Rewrite countIterations(const glsl::TranslationUnit& unit)
{
    glsl::Rewrite rewrite;
    for (const glsl::Node& loop : unit.tree.nodes | std::views::filter(&glsl::Node::isLoop))
        rewrite.wrap(getBody(loop).range(), "{ ++lw_iterationCount;", "}");
    return rewrite;
}

/// Red is the number of iterations, and green is 1.
Result<glsl::CompiledStage> createCountingStage(const glsl::TranslationUnit& unit)
{
    return createReportingStage(unit, countIterations(unit),
                                {.declarations = "int lw_iterationCount = 0;",
                                 .statements = "lw_report = vec4(lw_iterationCount, 1.0, 0.0, 0.0);"});
}

/// `pixels` are as createCountingStage() writes them, bottom row first.
void addIterationCounts(std::span<const glm::vec4> pixels, HeatMap& heatMap)
{
    const glm::ivec2 size = heatMap.size;
    for (int y = 0; y < size.y; ++y) {
        qint64* count = &heatMap.iterationCounts[size_t(size.y - 1 - y) * size.x];
        for (const glm::vec4& pixel : pixels.subspan(size_t(y) * size.x, size.x)) {
            if (pixel.g > 0)
                *count = std::max<qint64>(*count, 0) + qint64(pixel.r);
            ++count;
        }
    }
}

/// A texel gets the iterations since its invocation started, or wrote the previous texel.
Result<void> addDispatchIterations(DebugSession& session, int drawIndex, HeatMap& heatMap)
{
    const TexelReport report{.declarations = "int lw_iterationCount = 0;",
                             .exit =
                                 "vec4 lw_counts = vec4(lw_iterationCount, 1.0, 0.0, 0.0); lw_iterationCount = 0;",
                             .value = "floatBitsToUint(lw_counts)"};
    return getInstrumentableUnit(session.plan().draws[drawIndex].getProgram(), Stage::Compute)
        .and_then([&](const glsl::SharedUnit& unit) {
            return linkTexelReport(session, drawIndex, countIterations(*unit), report);
        })
        .and_then([&](const ProgramText& program) { return readTexelReport(session, drawIndex, program); })
        .transform([&](const BufferData& counts) { addIterationCounts(counts.getElements<glm::vec4>(), heatMap); });
}

Result<void> addDrawIterations(DebugSession& session, int drawIndex, HeatMap& heatMap)
{
    const Build& build = *session.plan().draws[drawIndex].activeBuild;
    if (build.program.isCompute())
        return addDispatchIterations(session, drawIndex, heatMap);
    const Result<ProgramText> program =
        getInstrumentableUnit(build.program, Stage::Fragment)
            .and_then([](const glsl::SharedUnit& unit) { return createCountingStage(*unit); })
            .and_then(
                [&](const glsl::CompiledStage& stage) { return session.linkFragmentStage(build.text, stage); });
    if (!program)
        return std::unexpected(program.error());
    GraphDrawCall call = createStandaloneCall(session.getDrawCall(drawIndex));
    call.program = *program;
    if (session.getDrawCall(drawIndex).state.blendMode != BlendMode::None || call.state.depthMode != DepthMode::On)
        call.state = {DepthMode::Off, call.state.cullMode, BlendMode::Add};
    return session.renderSurface(heatMap.size, std::move(call),
                                 [&](std::span<const glm::vec4> pixels) { addIterationCounts(pixels, heatMap); });
}

/// Whether the pixels of the draw at `drawIndex` correspond to those of the target, or the framebuffer,
/// `targetName`.
bool isShownInHeatMap(const DebugSession& session, int drawIndex, const QString& targetName)
{
    const PlannedDraw& draw = session.plan().draws[drawIndex];
    const StorageBinding* image = session.findDebuggedImage(drawIndex);
    if (!draw.call || (draw.call->dispatch && !image))
        return false;
    if (image ? draw.targetInputs.at(image->name).targetName == targetName : draw.rendersTo(targetName))
        return true;
    return targetName.isEmpty() && session.getSurfaceSize(drawIndex) == session.job().size &&
           draw.call->faceUniforms.empty() &&
           session.job().project.preset.draws[drawIndex].viewpoint == Viewpoint::Camera;
}

QRgb mapToHeatColor(double fraction)
{
    const double position = fraction * double(colorMapStops.size() - 1);
    const size_t stop = std::min(size_t(position), colorMapStops.size() - 2);
    const auto getChannel = [&](size_t i) {
        return int(std::lround(
            255 * std::lerp(colorMapStops[stop][i], colorMapStops[stop + 1][i], position - double(stop))));
    };
    return qRgb(getChannel(0), getChannel(1), getChannel(2));
}

} // namespace

QImage HeatMap::createImage() const
{
    QImage image(size.x, size.y, QImage::Format_RGB32);
    if (!image.isNull())
        std::ranges::transform(iterationCounts, reinterpret_cast<QRgb*>(image.bits()), [this](qint64 count) {
            return count < 0 ? qRgb(0, 0, 0)
                             : mapToHeatColor(double(count) / double(std::max<qint64>(maxCount, 1)));
        });
    return image;
}

Result<HeatMap> computeHeatMap(DebugSession& session, const QString& targetName)
{
    HeatMap heatMap{session.job().size};
    std::vector<int> drawIndices;
    for (int i = 0; i < std::ssize(session.plan().draws); ++i) {
        if (isShownInHeatMap(session, i, targetName.isEmpty() ? session.getDisplayedTarget() : targetName)) {
            drawIndices.push_back(i);
            heatMap.size = session.getSurfaceSize(i);
        }
    }
    heatMap.iterationCounts.assign(size_t(heatMap.size.x) * heatMap.size.y, -1);
    for (const int drawIndex : drawIndices)
        if (const Result<void> added = addDrawIterations(session, drawIndex, heatMap); !added)
            return std::unexpected(added.error());

    qint64 coveredCount = 0;
    for (const qint64 count : heatMap.iterationCounts) {
        heatMap.maxCount = std::max(heatMap.maxCount, count);
        heatMap.meanCount += double(std::max<qint64>(count, 0));
        coveredCount += count >= 0;
    }
    heatMap.meanCount /= double(std::max<qint64>(coveredCount, 1));
    return heatMap;
}

} // namespace lampwork::debugger
