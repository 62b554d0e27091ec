#include "core/debugger/NonFinitePixels.h"

#include "core/base/Translate.h"
#include "core/debugger/undefined/ProbeFindings.h"
#include "core/engine/graph/FramePasses.h"
#include "core/glsl/diagnostics/InterfaceFields.h"
#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/transforms/LoopCheck.h"
#include "core/ipc/Messages.h"

namespace lampwork::debugger {
namespace {

constexpr auto detectionFunction = R"(
float lw_classifyColor(vec4 lw_color) {
    uvec4 lw_magnitudes = floatBitsToUint(lw_color) & 0x7fffffffu;
    uint lw_largest = max(max(lw_magnitudes.r, lw_magnitudes.g), max(lw_magnitudes.b, lw_magnitudes.a));
    return 0.5 * (float(lw_largest < 0x7f800000u) + float(lw_largest <= 0x7f800000u));
})";

glm::ivec2 findExamplePixel(const QImage& mask)
{
    glm::ivec2 bestPixel(0);
    int maxRunLength = 0;
    for (int y = 0; y < mask.height(); ++y) {
        const uchar* row = mask.constScanLine(y);
        for (int x = 0, runLength = 0; x < mask.width(); ++x) {
            runLength = row[x] == NonFinitePixelStats::Finite ? 0 : runLength + 1;
            if (runLength > maxRunLength) {
                maxRunLength = runLength;
                bestPixel = {x - runLength / 2, y};
            }
        }
    }
    return bestPixel;
}

bool hasUndefinedColor(const PlannedDraw& draw)
{
    const glsl::SharedUnit unit =
        draw.call && draw.rendersToFramebuffer()
            ? getInstrumentableUnit(draw.activeBuild->program, Stage::Fragment).value_or(nullptr)
            : nullptr;
    return unit && !writesColorOutput(*unit);
}

/// Compares ids, because a later PlanModifier may have replaced the detection program.
bool detectsInAllDraws(const FramePlan& plan)
{
    return std::ranges::none_of(plan.draws, [](const PlannedDraw& draw) {
        return draw.call && draw.rendersToFramebuffer() &&
               draw.nonFiniteDetectionProgramId != computeProgramId(draw.call->program);
    });
}

NonFinitePixelStats::Kind classifyColor(const glm::vec4& color)
{
    using enum NonFinitePixelStats::Kind;
    return glm::any(glm::isnan(color)) ? Nan : glm::any(glm::isinf(color)) ? Infinite : Finite;
}

NonFinitePixelStats::Kind decodeDetectedAlpha(const glm::vec4& color)
{
    using enum NonFinitePixelStats::Kind;
    return color.a < 0.25F ? Nan : color.a < 0.75F ? Infinite : Finite;
}

/// `pixels` has the bottom row first.
NonFinitePixelStats computeStats(std::span<const glm::vec4> pixels, glm::ivec2 size,
                                 NonFinitePixelStats::Kind (*classifyPixel)(const glm::vec4&))
{
    NonFinitePixelStats stats{.mask = QImage(size.x, size.y, QImage::Format_Indexed8)};
    for (int y = 0; y < stats.mask.height(); ++y) {
        uchar* row = stats.mask.scanLine(size.y - 1 - y);
        for (const glm::vec4& pixel : pixels.subspan(size_t(y) * size.x, size.x)) {
            *row = classifyPixel(pixel);
            stats.nanCount += *row == NonFinitePixelStats::Nan;
            stats.infinityCount += *row++ == NonFinitePixelStats::Infinite;
        }
    }
    stats.examplePixel = findExamplePixel(stats.mask);
    return stats;
}

/// Reads the alpha of the frame, which the renderer still has. Returns nullopt unless that classifies every pixel.
std::optional<NonFinitePixelStats> readDetectedPixels(Engine& engine, const RenderJob& job,
                                                      const FrameResult& frameResult,
                                                      const WaitOptions& waitOptions)
{
    if (frameResult.sampleCount > 1 || frameResult.findDefaultDisplayedTarget() || !detectsInAllDraws(frameResult))
        return std::nullopt;
    FrameGraph graph;
    const auto readback = graph.readFloats(addFramePasses(graph, job, frameResult).framebuffer);
    const RenderResult<GraphResults> results =
        engine.executeGraph(graph, {job.cacheOwner, frameResult.hasSlowFragments()}, waitOptions);
    if (!results)
        return std::nullopt;
    return computeStats(results->getValue(readback).getPixels(), job.size, decodeDetectedAlpha);
}

} // namespace

std::optional<glsl::CompiledStage> createNonFiniteDetectionStage(const glsl::Program& program)
{
    const glsl::SharedUnit unit = getInstrumentableUnit(program, Stage::Fragment).value_or(nullptr);
    if (!unit)
        return {};
    const std::vector<const glsl::Symbol*> outputs = glsl::findInterfaceVariables(*unit, glsl::Storage::Out);
    if (outputs.size() != 1 || *outputs[0]->type != glsl::Type{glsl::BaseType::Float, 4} ||
        outputs[0]->location.value_or(0) != 0)
        return {};
    const QByteArray color = glsl::toBytes(outputs[0]->name);
    glsl::Rewrite rewrite;
    return glsl::CompiledStage(
        wrapStage(*unit, rewrite, detectionFunction,
                  "void main() { lw_userMain();" + color + ".a = lw_classifyColor(" + color + "); }"));
}

QString NonFinitePixelStats::formatSummary() const
{
    const QString nanText = nanCount == 1 ? Tr::tr("1 pixel is NaN") : Tr::tr("%1 pixels are NaN").arg(nanCount);
    const QString infinityText =
        infinityCount == 1 ? Tr::tr("1 pixel is infinite") : Tr::tr("%1 pixels are infinite").arg(infinityCount);
    return infinityCount == 0 ? nanText
           : nanCount == 0    ? infinityText
                              : Tr::tr("%1 and %2").arg(nanText, infinityText);
}

void enableNonFiniteDetection(Engine& engine, const RenderJob& job, FramePlan& plan, const WaitOptions& waitOptions)
{
    if (job.isPreviewFrame && job.sampleCount == 1)
        return;
    for (PlannedDraw& draw : plan.draws) {
        if (!draw.call || !draw.rendersToFramebuffer() || draw.targets.size() > 1 ||
            draw.call->state.blendMode != BlendMode::None ||
            draw.call->program[Stage::Fragment] != draw.activeBuild->text[Stage::Fragment])
            continue;
        const std::optional<glsl::CompiledStage> stage = createNonFiniteDetectionStage(draw.activeBuild->program);
        if (!stage)
            continue;
        // The variant adds no loop, so it needs the check, and an analysis for it, only if the original does.
        const bool canTruncate =
            draw.activeBuild->maxIterationCounts[Stage::Fragment] > glsl::maxUncheckedIterationCount;
        ProgramVariant variant{.base = {draw.call->program},
                               .truncationCheck = canTruncate ? LoopTruncationCheck::On : LoopTruncationCheck::Off};
        variant.replacedStages[Stage::Fragment] = stage;
        const RenderResult<CompiledVariant> compiled = engine.compileVariant(std::move(variant), waitOptions);
        if (!compiled || !compiled->response.isLinked)
            continue;
        draw.call->program = compiled->text;
        draw.nonFiniteDetectionProgramId = computeProgramId(compiled->text);
    }
}

bool mayHaveNonFinite(const FrameResult& frameResult)
{
    // Such a draw call has its own warning, and leaves arbitrary bits in a float image.
    if (std::ranges::any_of(frameResult.draws, hasUndefinedColor))
        return false;
    // Displaying an image makes it opaque.
    if (const RenderTarget* image = frameResult.findDefaultDisplayedTarget())
        return getPixelFormatInfo(image->format.value()).encoding == ChannelEncoding::Float;
    return frameResult.hasTranslucentPixels || !detectsInAllDraws(frameResult);
}

Result<NonFinitePixelStats> countNonFinitePixels(DebugSession& session)
{
    NonFinitePixelStats stats;
    return session
        .renderFramebuffer([&](std::span<const glm::vec4> pixels) {
            stats = computeStats(pixels, session.job().size, classifyColor);
        })
        .transform([&] { return stats; });
}

std::optional<Diagnostic> diagnoseNonFinitePixels(Engine& engine, RenderJob job, const FrameResult& frameResult,
                                                  const WaitOptions& waitOptions)
{
    if (frameResult.image.isNull() || !mayHaveNonFinite(frameResult))
        return std::nullopt;
    const CacheOwner cacheOwner;
    job.cacheOwner = cacheOwner.getRef();
    std::optional<NonFinitePixelStats> detectedStats = readDetectedPixels(engine, job, frameResult, waitOptions);
    job.sampleCount = 1;
    const FramePlan plan = engine.planFrame(job, waitOptions);
    if (!plan.isRenderable)
        return std::nullopt;
    DebugSession session(engine, job, plan, waitOptions);
    const Result<NonFinitePixelStats> stats =
        detectedStats ? std::move(*detectedStats) : countNonFinitePixels(session);
    if (!stats)
        return makeWarning({}, Tr::tr("the image was not checked for NaN: %1").arg(stats.error().message));
    if (stats->getTotalCount() == 0)
        return std::nullopt;

    const QString pixelText = QString("%1,%2").arg(stats->examplePixel.x).arg(stats->examplePixel.y);
    Prober prober;
    std::optional<ProbeResult> probeResult =
        prober.probeDisplayedPixel(session, stats->examplePixel).value_or(std::nullopt);
    if (probeResult)
        followNonFiniteInput(prober, session, *probeResult);
    if (!probeResult || !probeResult->trace.nonFiniteOrigin)
        return makeWarning({}, Tr::tr("%1, for example at %2").arg(stats->formatSummary(), pixelText));
    const TraceValue& origin = *probeResult->trace.nonFiniteOrigin;
    return makeWarning(origin.location,
                       Tr::tr("%1; at pixel %2 the value comes from %3 = %4")
                           .arg(stats->formatSummary(), pixelText, origin.name, formatTraceValue(origin, 4)));
}

} // namespace lampwork::debugger
