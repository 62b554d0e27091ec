#include "core/debugger/visualization/VariableVisualizer.h"

#include "core/base/Translate.h"
#include "core/debugger/compute/TexelReport.h"
#include "core/engine/graph/AuxiliaryCalls.h"
#include "core/glsl/transforms/LoopCheck.h"

namespace lampwork::debugger {
namespace {

VisualizationLegend computeLegend(std::span<const glm::vec4> pixels)
{
    VisualizationLegend legend;
    float minValue = INFINITY;
    float maxValue = -INFINITY;
    for (const glm::vec4& pixel : pixels) {
        const int componentCount = pixel.w >= 2.5F ? 3 : pixel.w >= 1.5F ? 2 : pixel.w >= 0.5F;
        legend.componentCount = std::max(legend.componentCount, componentCount);
        for (int i = 0; i < componentCount; ++i) {
            if (std::isfinite(pixel[i])) {
                minValue = std::min(minValue, pixel[i]);
                maxValue = std::max(maxValue, pixel[i]);
            }
        }
    }
    if (minValue > maxValue)
        return legend;
    legend.minValue = minValue;
    legend.maxValue = maxValue;
    if (legend.componentCount == 1) {
        legend.rangeMin = minValue < maxValue ? minValue : std::min(minValue, 0.0F);
        legend.rangeMax = minValue < maxValue ? maxValue : std::max(maxValue, 1.0F);
        return legend;
    }
    // Colors and unit vectors keep their conventional mapping; other vectors are rescaled.
    const double maxMagnitude = std::max(-minValue, maxValue);
    legend.rangeMax = maxMagnitude > 1.001 || (maxMagnitude > 0 && maxMagnitude < 0.1) ? maxMagnitude : 1;
    legend.rangeMin = minValue < 0 ? -legend.rangeMax : 0;
    return legend;
}

void addColorMapping(const VisualizationLegend& legend, DrawCall& call)
{
    UniformData colorMap{"lw_colorMap"};
    for (const auto& color : colorMapStops)
        colorMap.values.insert(colorMap.values.end(), color.begin(), color.end());
    call.uniforms.insert(call.uniforms.end(),
                         {colorMap, {"lw_raw", {0}}, {"lw_range", {legend.rangeMin, legend.rangeMax}}});
}

/// Makes `draw` display the values that `program`, from linkTexelVisualization(), reports.
Result<VisualizationLegend> displayTexelValues(DebugSession& session, int drawIndex, const ProgramText& program,
                                               PlannedDraw& draw)
{
    return readTexelReport(session, drawIndex, program).transform([&](const BufferData& values) {
        const VisualizationLegend legend = computeLegend(values.getElements<glm::vec4>());
        const glm::ivec2 size = session.getSurfaceSize(drawIndex);
        const glm::dvec2 scale =
            session.getSurfaceScale(drawIndex) * glm::dvec2(session.job().size) / glm::dvec2(size);
        const TextureBinding texture{"lw_values",
                                     ImageData{values.memory->block(), size, PixelFormat::RgbaFloat},
                                     {TextureFilter::Nearest, TextureWrap::Clamp}};
        draw.displayCall = DrawCall{.program = createTexelDisplayProgram(),
                                    .uniforms = {{"lw_scale", {scale.x, scale.y}}},
                                    .batches = {{0, 3, {texture}}}};
        addColorMapping(legend, *draw.displayCall);
        draw.retainedMemory.push_back(values.memory);
        return legend;
    });
}

} // namespace

void VariableVisualizer::modifyPlan(Engine& engine, const RenderJob& job, FramePlan& plan,
                                    const WaitOptions& waitOptions)
{
    // Use a separate cache owner, so that the renderer retains the viewport's surfaces.
    RenderJob measurementJob = job;
    measurementJob.cacheOwner = m_cacheOwner.getRef();
    DebugSession session(engine, measurementJob, plan, waitOptions);
    const Result<VisualizationLegend> newLegend =
        applyVisualization(session, plan, legend().value_or(VisualizationLegend{}));
    if (session.wasCancelled()) {
        m_build.reset();
        return;
    }
    const std::lock_guard lock(m_mutex);
    m_legend = newLegend ? *newLegend : VisualizationLegend{newLegend.error().message};
}

std::optional<VisualizationLegend> VariableVisualizer::legend() const
{
    const std::lock_guard lock(m_mutex);
    return m_legend;
}

void VariableVisualizer::setExpressionLine(int line)
{
    const std::lock_guard lock(m_mutex);
    m_expression.location.line = line;
}

Result<ProgramText> VariableVisualizer::linkProgram(DebugSession& session, int drawIndex)
{
    std::unique_lock lock(m_mutex);
    const VisualizedExpression expression = m_expression;
    lock.unlock();
    const SharedBuild& build = session.plan().draws[drawIndex].activeBuild;
    if (build->program.isCompute())
        return linkTexelVisualization(session, drawIndex, expression);
    return createVisualizationStages(build->program, expression).and_then([&](const StageVariants& variants) {
        return session.linkProgram(build->text, variants).transform_error([&](const Diagnostic&) {
            return createUnsupportedExpressionError(expression);
        });
    });
}

Result<VisualizationLegend> VariableVisualizer::applyVisualization(DebugSession& session, FramePlan& plan,
                                                                   VisualizationLegend legend)
{
    const std::optional<int> drawIndex = session.job().project.preset.findDrawIndex(m_drawId);
    if (!drawIndex || !plan.draws[*drawIndex].call)
        return makeFailure({}, Tr::tr("the draw call of this variable is not being rendered"));
    PlannedDraw& draw = plan.draws[*drawIndex];
    const bool isNewBuild = std::exchange(m_build, draw.activeBuild) != draw.activeBuild;
    // A compute variant depends on which image is displayed.
    if (isNewBuild || draw.call->dispatch)
        m_program = linkProgram(session, *drawIndex);
    if (!m_program)
        return std::unexpected(m_program.error());
    if (draw.call->dispatch)
        return displayTexelValues(session, *drawIndex, *m_program, draw);

    GraphDrawCall call = createStandaloneCall(session.getDrawCall(*drawIndex));
    call.program = *m_program;
    // The measurement also detects loop truncation in the variant, which the frame would attribute to the
    // user's shader.
    const bool canTruncate =
        std::ranges::max(draw.activeBuild->maxIterationCounts.items) > glsl::maxUncheckedIterationCount;
    if (!session.job().isPreviewFrame || legend.componentCount == 0 || (isNewBuild && canTruncate)) {
        GraphDrawCall rawCall = call;
        rawCall.uniforms.push_back({"lw_raw", {1}});
        const Result<void> renderResult =
            session.renderSurface(session.job().size, rawCall,
                                  [&](std::span<const glm::vec4> pixels) { legend = computeLegend(pixels); });
        if (!renderResult)
            return std::unexpected(renderResult.error());
    }
    addColorMapping(legend, call);
    if (draw.targets.size() > 1 || !draw.rendersToFramebuffer()) {
        draw.displayCall = call;
        return legend;
    }
    // Among the other draws into the framebuffer, it keeps its depth and stencil tests.
    call.state = draw.call->state;
    call.state.blendMode = BlendMode::None;
    call.state.writesColor = true;
    draw.call = call;
    return legend;
}

} // namespace lampwork::debugger
