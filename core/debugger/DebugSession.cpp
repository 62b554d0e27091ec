#include "core/debugger/DebugSession.h"

#include "core/base/Translate.h"
#include "core/engine/graph/AuxiliaryCalls.h"
#include "core/glsl/diagnostics/DriverLog.h"

namespace lampwork::debugger {
namespace {

ResourceHandle addFloatPass(FrameGraph& graph, glm::ivec2 size, const std::optional<Region>& region,
                            std::vector<GraphDrawCall> calls)
{
    FrameGraph::PassBuilder pass = graph.addPass({.region = region});
    for (GraphDrawCall& call : calls) {
        call.attachmentMask = 1;
        pass.addDrawCall(std::move(call));
    }
    return pass.write(graph.createSurface({size, PixelFormat::RgbaFloat}));
}

Diagnostic explainLinkFailure(const CompileResponse& response, const StageVariants& variants)
{
    for (const Stage stage : allStages) {
        const auto& variant = variants[stage];
        const QByteArray log =
            response.compileLogs[stage] + '\n' + (stage >= Stage::Fragment ? response.linkLog : QByteArray());
        for (const glsl::LogEntry& entry : glsl::parseDriverLog(log)) {
            if (!variant || entry.severity != Severity::Error)
                continue;
            const Location location = variant->locateLine(entry.line);
            // A message about generated code would mean nothing to the user.
            const QString message =
                entry.message.contains("lw_")
                    ? Tr::tr("this code cannot be probed, because the driver rejects the instrumented shader")
                    : Tr::tr("this code cannot be probed, because the driver rejects the instrumented shader: %1")
                          .arg(entry.message);
            return makeError({location.file, location.line}, message);
        }
    }
    return makeError({}, Tr::tr("this code cannot be probed, because the driver rejects the instrumented shader"));
}

} // namespace

DebugSession::DebugSession(Engine& engine, const RenderJob& job, const FramePlan& plan,
                           const WaitOptions& waitOptions)
    : m_engine(engine), m_job(job), m_plan(plan), m_waitOptions(waitOptions),
      m_resources(addFramePasses(m_frameGraph, job, plan, PixelFormat::RgbaFloat))
{
    // Keeps every render target cached, although each auxiliary pass samples only some.
    for (const ResourceHandle target : m_resources.targets | std::views::values)
        m_frameGraph.exportResource(target);
}

Result<SharedBuild> DebugSession::getActiveBuild(int drawIndex) const
{
    if (!m_plan.draws[drawIndex].call)
        return makeFailure(
            {}, Tr::tr("the draw call \"%1\" is disabled").arg(m_job.project.preset.getTitle(drawIndex)));
    return m_plan.draws[drawIndex].activeBuild;
}

glm::ivec2 DebugSession::getSurfaceSize(int drawIndex) const
{
    const StorageBinding* image = findDebuggedImage(drawIndex);
    return image ? std::get<SurfaceFormat>(image->format).size : m_plan.draws[drawIndex].scene.size;
}

QString DebugSession::getDisplayedTarget() const
{
    const RenderTarget* image = m_plan.findDefaultDisplayedTarget();
    return m_job.displayedTarget.isEmpty() && image ? image->name : m_job.displayedTarget;
}

int DebugSession::getColorLocation(int drawIndex) const
{
    for (int location = 0; const RenderTarget* target = m_plan.draws[drawIndex].findColorTarget(location);
         ++location)
        if (target->name == m_job.displayedTarget)
            return location;
    return 0;
}

const StorageBinding* DebugSession::findDebuggedImage(int drawIndex) const
{
    const PlannedDraw& draw = m_plan.draws[drawIndex];
    if (!draw.call || !draw.call->dispatch)
        return nullptr;
    const StorageBinding* found = nullptr;
    for (const StorageBinding& binding : draw.call->storage)
        if (binding.isWritten && std::holds_alternative<SurfaceFormat>(binding.format) &&
            (!found || draw.targetInputs.at(binding.name).targetName == getDisplayedTarget()))
            found = &binding;
    return found;
}

std::optional<int> DebugSession::findDisplayedDispatch() const
{
    const auto writer =
        std::ranges::find_last_if(m_plan.draws, [name = getDisplayedTarget()](const PlannedDraw& draw) {
            return draw.call && draw.writesResource(name);
        });
    return !writer.empty() && writer.front().call->dispatch
               ? std::optional(int(writer.begin() - m_plan.draws.begin()))
               : std::nullopt;
}

glm::dvec2 DebugSession::getSurfaceScale(int drawIndex) const
{
    const glm::dvec2 scale = glm::dvec2(getSurfaceSize(drawIndex)) / glm::dvec2(m_job.size);
    // A displayed render target keeps its aspect ratio.
    return getDisplayedTarget().isEmpty() ? scale : glm::dvec2(std::max(scale.x, scale.y));
}

glm::ivec2 DebugSession::mapToSurface(int drawIndex, glm::ivec2 pixel) const
{
    const glm::dvec2 offsetFromCenter = glm::dvec2(pixel) + 0.5 - glm::dvec2(m_job.size) / 2.0;
    return glm::floor(offsetFromCenter * getSurfaceScale(drawIndex) + glm::dvec2(getSurfaceSize(drawIndex)) / 2.0);
}

Result<ProgramText> DebugSession::linkProgram(ProgramText text, StageVariants variants)
{
    m_isTruncated = false;
    const RenderResult<CompiledVariant> variant =
        m_engine.compileVariant({{std::move(text)}, std::move(variants)}, m_waitOptions);
    if (!variant)
        return handleRenderError(variant.error());
    if (!variant->response.isLinked)
        return std::unexpected(explainLinkFailure(variant->response, variant->replacedStages));
    return variant->text;
}

Result<ProgramText> DebugSession::linkStage(ProgramText text, Stage stage, const glsl::CompiledStage& variant)
{
    StageVariants variants;
    variants[stage] = variant;
    return linkProgram(std::move(text), std::move(variants));
}

Result<std::vector<glm::vec4>> DebugSession::samplePixel(glm::ivec2 size, glm::ivec2 pixel,
                                                         std::vector<GraphDrawCall> calls)
{
    FrameGraph& graph = m_lastSampleGraph.emplace(m_frameGraph);
    const auto colors =
        graph.readRecordedPixels(addFloatPass(graph, size, Region{pixel, {1, 1}}, std::move(calls)));
    return executeGraph(graph, false).transform([&](const GraphResults& results) {
        return results.getValue(colors);
    });
}

Result<void> DebugSession::renderSurface(glm::ivec2 size, GraphDrawCall call,
                                         const std::function<void(std::span<const glm::vec4>)>& readPixels)
{
    // Including the pass of samplePixel() makes the renderer retain its large surface for the next call.
    FrameGraph graph = m_lastSampleGraph.value_or(m_frameGraph);
    const ResourceHandle surface = addFloatPass(graph, size, {}, {std::move(call)});
    return readSurface(std::move(graph), surface, readPixels);
}

Result<FeedbackData> DebugSession::recordFeedback(GraphDrawCall call)
{
    FrameGraph graph = m_lastSampleGraph.value_or(m_frameGraph);
    const auto data = graph.readFeedback(addFloatPass(graph, {1, 1}, {}, {std::move(call)}));
    return executeGraph(graph, false).transform([&](const GraphResults& results) {
        return results.getValue(data);
    });
}

Result<BufferData> DebugSession::readReport(GraphDrawCall call, qint64 byteCount, glm::ivec2 pixel)
{
    FrameGraph graph = m_lastSampleGraph.value_or(m_frameGraph);
    const ReadbackHandle<BufferData> report = addReportPass(graph, std::move(call), byteCount, pixel);
    return executeGraph(graph, false).transform([&](const GraphResults& results) {
        return results.getValue(report);
    });
}

Result<BufferData> DebugSession::readBuffer(const QString& name, std::optional<int> writerIndex)
{
    const auto& versions =
        writerIndex ? m_resources.outputsByDraw[m_plan.draws[*writerIndex].id] : m_resources.targets;
    const auto version = versions.find(name);
    // A buffer that no draw writes is zero, as is new memory.
    if (version == versions.end()) {
        const qint64 byteCount = m_plan.buffers.at(name).byteCount;
        if (const auto memory = SharedMemory::create(byteCount))
            return BufferData{byteCount, memory};
        return makeFailure({}, Tr::tr("there is not enough memory for the buffer"));
    }
    FrameGraph graph = m_frameGraph;
    const ReadbackHandle<BufferData> data = graph.readBuffer(version->second);
    return executeGraph(graph, m_plan.hasSlowFragments()).transform([&](const GraphResults& results) {
        return results.getValue(data);
    });
}

Result<void> DebugSession::renderFramebuffer(const std::function<void(std::span<const glm::vec4>)>& readPixels)
{
    return readSurface(m_frameGraph, m_resources.framebuffer, readPixels);
}

Result<void> DebugSession::readSurface(FrameGraph graph, ResourceHandle surface,
                                       const std::function<void(std::span<const glm::vec4>)>& readPixels)
{
    const ReadbackHandle<FloatImage> image = graph.readFloats(surface);
    return executeGraph(graph, m_plan.hasSlowFragments()).transform([&](const GraphResults& results) {
        readPixels(results.getValue(image).getPixels());
    });
}

Result<GraphResults> DebugSession::executeGraph(const FrameGraph& graph, bool rendersInStrips)
{
    m_isTruncated = false;
    RenderResult<GraphResults> results =
        m_engine.executeGraph(graph, {m_job.cacheOwner, rendersInStrips}, m_waitOptions);
    if (!results)
        return handleRenderError(results.error());
    return std::move(*results);
}

std::unexpected<Diagnostic> DebugSession::handleRenderError(const RenderError& error)
{
    m_isCancelled = error.kind == ProcessError::Cancelled;
    m_isTruncated = error.kind == ProcessError::LoopTruncated;
    return makeFailure({}, Tr::tr("while probing, %1").arg(error.message));
}

} // namespace lampwork::debugger
