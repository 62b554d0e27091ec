#include "core/debugger/Prober.h"

#include "core/base/Translate.h"
#include "core/debugger/pipeline/InvocationTrace.h"
#include "core/debugger/pipeline/IsolatedFragment.h"
#include "core/debugger/pipeline/PrimitiveCoverage.h"

namespace lampwork::debugger {
namespace {

/// Converts between pixels from the top left and from the bottom left.
glm::ivec2 flipPixel(glm::ivec2 pixel, glm::ivec2 size)
{
    return {pixel.x, size.y - 1 - pixel.y};
}

bool isInside(glm::ivec2 pixel, glm::ivec2 size)
{
    return glm::all(glm::greaterThanEqual(pixel, glm::ivec2(0))) && glm::all(glm::lessThan(pixel, size));
}

int getInstance(const DrawDebugger& draw, const PipelinePath& path)
{
    return getPrimitiveNumbering(draw.getCall()).getInstance(path.inputPrimitive);
}

ProbeResult createResult(const DrawDebugger& draw, Trace trace, int instance)
{
    const QStringList watchErrors = draw.getWatchErrors(trace.stage);
    return {.trace = std::move(trace),
            .drawId = draw.getDraw().id,
            .drawIndex = draw.drawIndex(),
            .watchErrors = watchErrors,
            .instance = draw.getCall().instanceCount > 1 ? std::optional(instance) : std::nullopt};
}

/// The draws that can leave a fragment at `location`, or decide whether another one does, in order.
std::vector<int> findSurfaceDraws(const DebugSession& session, const PixelLocation& location)
{
    std::vector<int> indices;
    for (int i = 0; i < std::ssize(session.plan().draws); ++i)
        if (const PlannedDraw& draw = session.plan().draws[i];
            draw.call && !draw.call->dispatch &&
            (location.drawIndex ? draw.sharesTarget(session.plan().draws[*location.drawIndex])
                                : draw.rendersToFramebuffer()))
            indices.push_back(i);
    return indices;
}

/// Returns the first `slotCount` slots of the inputs of the fragment at `hit`.
Result<std::vector<Quad>> readHitInputs(DrawDebugger& draw, const PickHit& hit, int slotCount)
{
    std::vector<std::vector<UniformData>> uniformSets;
    uniformSets.reserve(slotCount * readingsPerSlot);
    for (int reading = 0; reading < slotCount * readingsPerSlot; ++reading)
        uniformSets.push_back({{"lw_reading", {double(reading)}}});
    return draw.getInputProgram(Coverage::Shaded)
        .and_then(
            [&](const ProgramText& program) { return readHitColors(draw.session(), hit, program, uniformSets); })
        .transform([&](const std::vector<glm::vec4>& readings) { return computeQuads(readings, hit.pixel); });
}

Result<ProbeResult> probeHit(DrawDebugger draw, const PickHit& hit)
{
    const Result<Tracer*> tracer = draw.getTracer(Stage::Fragment);
    const Result<std::vector<Quad>> quads = tracer.and_then(
        [&](const Tracer* linked) { return readHitInputs(draw, hit, linked->getStageInterface().countSlots()); });
    if (!quads)
        return std::unexpected(quads.error());
    return (*tracer)
        ->traceInvocation(draw.session(), {hit.drawIndex, hit.batch, *quads, getLane(hit.pixel)})
        .transform([&](Trace trace) {
            const glm::ivec2 size = draw.session().getSurfaceSize(hit.drawIndex);
            ProbeResult result = createResult(draw, std::move(trace), draw.getCall().getInstances(hit.batch).first);
            result.point = computePointAtHit(draw.getDraw(), hit, quads->front());
            result.hit = hit;
            result.normalizedPosition = (glm::vec2(flipPixel(hit.pixel, size)) + 0.5F) / glm::vec2(size);
            return result;
        });
}

/// `hit` is an input primitive, which can produce many. The one that has the fragment's depth produced it.
Result<std::optional<PipelinePath>> findHitPath(DrawDebugger draw, const PickHit& hit)
{
    const Result<std::vector<Quad>> fragCoords = readHitInputs(draw, hit, 1);
    const Result<StageCapture> capture = fragCoords.and_then([&](const auto&) {
        return draw.captureRange(draw.getLastStage(), findPrimitiveRange(draw.getCall(), hit.batch));
    });
    if (!capture)
        return std::unexpected(capture.error());
    std::vector<CoveringPrimitive> primitives =
        findCoveringPrimitives(*capture, hit.pixel, draw.session().getSurfaceSize(hit.drawIndex));
    if (primitives.empty())
        return std::nullopt;
    const double depth = fragCoords->front()[getLane(hit.pixel)].z;
    constexpr double depthPerPixel = 0.01;
    // In reverse, because the last of equal fragments passes the depth test.
    const CoveringPrimitive nearest =
        std::ranges::min(primitives | std::views::reverse, {}, [&](const CoveringPrimitive& primitive) {
            return std::abs(primitive.depth - depth) + primitive.distance * depthPerPixel;
        });
    return findPathToPrimitive(draw, *capture, nearest.index, hit.pixel);
}

Result<ProbeResult> probeMeshVertex(DrawDebugger& draw, quint32 vertexIndex, int instance)
{
    const PlannedDraw& plannedDraw = draw.getDraw();
    if (!plannedDraw.mesh || draw.getProgram().isFullScreen)
        return makeFailure({}, Tr::tr("this draw call has no mesh, so there is no vertex to probe"));
    return checkIndex(Tr::tr("vertex"), vertexIndex, std::ssize(plannedDraw.mesh->mesh().positions))
        .and_then([&] { return checkIndex(Tr::tr("instance"), instance, draw.getCall().instanceCount); })
        .and_then([&] { return traceVertex(draw, vertexIndex, instance); })
        .transform([&](Trace trace) {
            const glm::vec4 position =
                isVertexStageLast(draw.getProgram()) ? trace.result : projectMeshVertex(plannedDraw, vertexIndex);
            ProbeResult result = createResult(draw, std::move(trace), instance);
            result.point = computePointAtVertex(plannedDraw, vertexIndex);
            result.normalizedPosition = convertClipToNormalized(position);
            return result;
        });
}

Result<ProbeResult> probeCorner(DrawDebugger& draw, const PipelinePath& path)
{
    return checkInputPrimitive(draw, path.inputPrimitive).and_then([&] {
        const std::span<const quint32> corners = getCornerIndices(draw.getDraw(), path.inputPrimitive);
        return probeMeshVertex(draw,
                               corners.empty() ? 0 : corners[std::min<size_t>(path.corner, corners.size() - 1)],
                               getInstance(draw, path));
    });
}

} // namespace

Result<std::optional<ProbeResult>> Prober::probePixel(DebugSession& session, const PixelLocation& location)
{
    return findHit(session, location)
        .and_then([&](const std::optional<PickHit>& hit) -> Result<std::optional<ProbeResult>> {
            if (!hit)
                return std::nullopt;
            return probeHit(createDrawDebugger(session, hit->drawIndex), *hit);
        });
}

Result<std::optional<ProbeResult>> Prober::probeDisplayedPixel(DebugSession& session, glm::ivec2 pixel)
{
    const std::optional<int> drawIndex = session.findDisplayedDispatch();
    if (!drawIndex)
        return probePixel(session, {pixel});
    return probeTexel(session, session.plan().draws[*drawIndex].id, session.mapToSurface(*drawIndex, pixel));
}

Result<ProbeResult> Prober::probeVertex(DebugSession& session, const VertexLocation& location)
{
    return getDraw(session, location.drawId).and_then([&](DrawDebugger draw) {
        return probeMeshVertex(draw, location.vertexIndex, location.instance);
    });
}

Result<ProbeResult> Prober::probePath(DebugSession& session, PipelinePath path, Stage stage,
                                      PatchOutputs patchOutputs)
{
    return getDraw(session, path.drawId)
        .and_then([&](DrawDebugger draw) {
            if (stage == Stage::Vertex)
                return probeCorner(draw, path);
            Result<Trace> trace = traceInvocation(draw, path, stage);
            if (trace && stage == Stage::TessControl &&
                (patchOutputs == PatchOutputs::Always || draw.hasCapturer(stage)))
                trace = addPatchOutputs(draw, path, std::move(*trace));
            return trace.transform(
                [&](Trace& found) { return createResult(draw, std::move(found), getInstance(draw, path)); });
        })
        .transform([&](ProbeResult result) {
            result.path = path;
            return result;
        });
}

Result<std::optional<ProbeResult>> Prober::probeFragment(DebugSession& session, const PipelinePath& path,
                                                         glm::ivec2 pixel)
{
    Result<DrawDebugger> draw = getDraw(session, path.drawId);
    const Result<PathDetails> details =
        draw.and_then([&](DrawDebugger& found) { return describePath(found, path); });
    if (!details)
        return std::unexpected(details.error());
    const bool isEmitted = draw->getLastStage() == Stage::Geometry && path.emittedPrimitive;
    const size_t primitive = isEmitted                             ? *path.emittedPrimitive
                             : details->selectedPrimitives.empty() ? SIZE_MAX
                                                                   : details->selectedPrimitives.front();
    if (primitive >= details->rasterized.countPrimitives())
        return std::nullopt;
    return rasterizePrimitive(*draw, details->rasterized, primitive,
                              flipPixel(pixel, session.getSurfaceSize(draw->drawIndex())))
        .and_then([&](const std::optional<TraceInput>& input) -> Result<std::optional<ProbeResult>> {
            if (!input)
                return std::nullopt;
            return draw->getTracer(Stage::Fragment)
                .value()
                ->traceInvocation(session, *input)
                .transform([&](Trace trace) {
                    ProbeResult result = createResult(*draw, std::move(trace), getInstance(*draw, path));
                    result.path = path;
                    return result;
                });
        });
}

Result<ProbeResult> Prober::probeInvocation(DebugSession& session, const InvocationLocation& location)
{
    return getDraw(session, location.drawId).and_then([&](DrawDebugger draw) {
        return traceComputeInvocation(draw, location.globalId).transform([&](Trace trace) {
            ProbeResult result = createResult(draw, std::move(trace), 0);
            result.invocationId = location.globalId;
            return result;
        });
    });
}

Result<std::optional<ProbeResult>> Prober::probeTexel(DebugSession& session, DrawId drawId, glm::ivec2 pixel)
{
    return getDraw(session, drawId)
        .and_then([&](DrawDebugger draw) -> Result<std::optional<glm::ivec3>> {
            const glm::ivec2 size = session.getSurfaceSize(draw.drawIndex());
            if (!isInside(pixel, size))
                return std::nullopt;
            return findTexelWriter(draw, flipPixel(pixel, size));
        })
        .and_then([&](const std::optional<glm::ivec3>& writer) -> Result<std::optional<ProbeResult>> {
            if (!writer)
                return std::nullopt;
            return probeInvocation(session, {drawId, *writer});
        });
}

Result<std::optional<PipelinePath>> Prober::pickPath(DebugSession& session, const PixelLocation& location)
{
    return findHit(session, location)
        .and_then([&](const std::optional<PickHit>& hit) -> Result<std::optional<PipelinePath>> {
            if (!hit)
                return std::nullopt;
            return findHitPath(createDrawDebugger(session, hit->drawIndex), *hit);
        });
}

Result<PixelHistory> Prober::listFragments(DebugSession& session, const PixelLocation& location)
{
    m_programCache.trim();
    PixelHistory history;
    for (const int i : findSurfaceDraws(session, location)) {
        if (history.isTruncated)
            break;
        DrawDebugger draw = createDrawDebugger(session, i);
        if (const Result<void> appended =
                appendFragments(draw, flipPixel(location.pixel, session.getSurfaceSize(i)), history);
            !appended)
            return std::unexpected(appended.error());
    }
    return history;
}

Result<DrawDebugger> Prober::getDraw(DebugSession& session, DrawId drawId)
{
    m_programCache.trim();
    const int drawIndex = session.job().project.preset.findDrawIndex(drawId).value();
    return session.getActiveBuild(drawIndex).transform(
        [&](const SharedBuild&) { return createDrawDebugger(session, drawIndex); });
}

DrawDebugger Prober::createDrawDebugger(DebugSession& session, int drawIndex)
{
    // The entry retains the build, because its address is the key.
    const SharedBuild& build = session.plan().draws[drawIndex].activeBuild;
    const std::pair key(build.get(), session.getDrawCall(drawIndex).assembly.countVerticesPerPrimitive());
    InstrumentedPrograms* programs = m_programCache.find(key);
    if (!programs)
        programs = &m_programCache.insert(key, {build, key.second, m_watches});
    else if (programs->watches != m_watches)
        *programs = {.build = build,
                     .primitiveSize = key.second,
                     .watches = m_watches,
                     .capturers = std::move(programs->capturers)};
    return {session, drawIndex, *programs};
}

Result<std::optional<PickHit>> Prober::findHit(DebugSession& session, const PixelLocation& location)
{
    m_programCache.trim();
    if (location.drawIndex && !session.plan().draws[*location.drawIndex].call)
        return std::nullopt;
    std::vector<InputCaptureDraw> draws;
    for (const int i : findSurfaceDraws(session, location)) {
        // A draw that is probed alone still needs the earlier ones, if its tests depend on what they write.
        if (location.drawIndex && i != *location.drawIndex &&
            (i > *location.drawIndex || hasDefaultTests(session.getDrawCall(*location.drawIndex).state)))
            continue;
        const Result<ProgramText> program = createDrawDebugger(session, i).getInputProgram(Coverage::Shaded);
        if (!program)
            return std::unexpected(program.error());
        draws.push_back({i, *program,
                         location.drawIndex ? i == *location.drawIndex : session.getDrawCall(i).state.writesColor});
    }
    const glm::ivec2 size = draws.empty() ? glm::ivec2(0) : session.getSurfaceSize(draws[0].drawIndex);
    if (!isInside(location.pixel, size))
        return std::nullopt;
    return pickPrimitive(session, draws, flipPixel(location.pixel, size));
}

} // namespace lampwork::debugger
