#include "core/session/debugger/ProbeRequest.h"

#include "core/base/Translate.h"
#include "core/debugger/undefined/ProbeFindings.h"

namespace lampwork {
namespace {

using debugger::PipelinePath;
using OptionalProbeResult = Result<std::optional<debugger::ProbeResult>>;

/// Resolves the selection of one request in one session.
class RequestRunner {
public:
    RequestRunner(ProbeRequest& request, debugger::Prober& prober, debugger::DebugSession& session)
        : m_request(request), m_prober(prober), m_session(session), m_location(request.pixel)
    {
        prober.setWatches(request.watches);
        // A fragment is probed in the final image, even while a compute shader is selected.
        if (m_location.drawIndex && session.plan().draws[*m_location.drawIndex].getProgram().isCompute())
            m_location.drawIndex.reset();
        if (m_location.drawIndex)
            m_location.pixel = session.mapToSurface(*m_location.drawIndex, m_location.pixel);
        const auto isRendered = [&]<class Selection>(const Selection& selection) {
            if constexpr (std::is_same_v<Selection, std::monostate>)
                return true;
            else
                return findProgram(selection.drawId) != nullptr;
        };
        if (!std::visit(isRendered, request.selection))
            request.selection = {};
        m_computeDrawIndex = findComputeDraw();
        if (m_computeDrawIndex)
            request.stage = Stage::Compute;
        else if (request.stage == Stage::Compute)
            request.stage = Stage::Fragment;
        if (std::holds_alternative<debugger::InvocationLocation>(request.selection) !=
            m_computeDrawIndex.has_value())
            request.selection = {};
    }

    ProbeSnapshot computeSnapshot()
    {
        const OptionalProbeResult found = m_computeDrawIndex ? traceInvocation() : traceSelection();
        ProbeSnapshot snapshot{.probeResult = found.value_or(std::nullopt), .watches = m_request.watches};
        if (!found) {
            snapshot.hasFailed = true;
            snapshot.errorMessage = formatProbeError(found.error());
        } else if (snapshot.probeResult) {
            addFindings(*snapshot.probeResult, snapshot);
        } else if (m_computeDrawIndex) {
            snapshot.errorMessage = Tr::tr("No invocation writes this pixel");
        }
        if (m_computeDrawIndex) {
            const PlannedDraw& draw = m_session.plan().draws[*m_computeDrawIndex];
            snapshot.computeDrawId = draw.id;
            snapshot.invocationCounts = debugger::getInvocationCounts(draw);
        }
        return snapshot;
    }

    ProbeContext computeContext()
    {
        ProbeContext context;
        if (m_computeDrawIndex) {
            context.history = makeFailure({}, Tr::tr("a compute shader has no fragments"));
            context.table = makeFailure({}, Tr::tr("a compute shader has no vertices"));
            return context;
        }
        const std::optional<PipelinePath> path = resolvePath().value_or(std::nullopt);
        if (path && !findProgram(path->drawId)->isFullScreen)
            if (auto details = m_prober.getDraw(m_session, path->drawId).and_then([&](debugger::DrawDebugger draw) {
                    return describePath(draw, *path);
                }))
                context.details = std::move(*details);
        if (m_request.needsHistory)
            context.history = m_prober.listFragments(m_session, m_location);
        // A draw that covers no pixel has no path, and its vertices may show why.
        context.tableDrawId = path ? path->drawId : m_session.plan().draws[m_request.job.selectedDrawIndex].id;
        if (m_request.needsTable)
            context.table =
                m_prober.getDraw(m_session, context.tableDrawId).and_then([&](debugger::DrawDebugger draw) {
                    const bool hasStage =
                        m_request.stage != Stage::Fragment && draw.getProgram().stages[m_request.stage];
                    return draw
                        .captureRange(hasStage ? m_request.stage : draw.getLastStage(),
                                      {0, debugger::countInputPrimitives(draw.getCall())})
                        .transform([](debugger::StageCapture capture) {
                            return std::make_shared<const debugger::CaptureTable>(std::move(capture));
                        });
                });
        return context;
    }

private:
    /// Returns null if the draw was removed or is disabled.
    const glsl::Program* findProgram(DrawId drawId) const
    {
        const auto draw = std::ranges::find(m_session.plan().draws, drawId, &PlannedDraw::id);
        return draw != m_session.plan().draws.end() && draw->call ? &draw->activeBuild->program : nullptr;
    }

    /// Returns nullopt unless the request is for a compute stage, or for a pixel of a displayed image that one
    /// writes.
    std::optional<int> findComputeDraw() const
    {
        const auto* invocation = std::get_if<debugger::InvocationLocation>(&m_request.selection);
        const bool isComputeStage = m_request.stage == Stage::Compute;
        for (const std::optional<int> index :
             {isComputeStage && invocation ? m_request.job.project.preset.findDrawIndex(invocation->drawId)
                                           : std::nullopt,
              isComputeStage ? std::optional(m_request.job.selectedDrawIndex) : std::nullopt,
              m_session.findDisplayedDispatch()})
            if (const glsl::Program* program = index ? findProgram(m_session.plan().draws[*index].id) : nullptr;
                program && program->isCompute())
                return index;
        return std::nullopt;
    }

    OptionalProbeResult traceInvocation()
    {
        const DrawId drawId = m_session.plan().draws[*m_computeDrawIndex].id;
        const auto* selected = std::get_if<debugger::InvocationLocation>(&m_request.selection);
        OptionalProbeResult found =
            selected || !m_session.findDebuggedImage(*m_computeDrawIndex)
                ? m_prober.probeInvocation(m_session, selected ? *selected : debugger::InvocationLocation{drawId})
                : m_prober.probeTexel(m_session, drawId,
                                      m_session.mapToSurface(*m_computeDrawIndex, m_request.pixel.pixel));
        if (found && *found)
            m_request.selection = debugger::InvocationLocation{drawId, (*found)->invocationId.value()};
        return found;
    }

    /// Returns nullopt if no primitive covers the pixel, or uses the selected vertex.
    Result<std::optional<PipelinePath>> resolvePath()
    {
        const ProbeSelection& selection = m_request.selection;
        if (const auto* path = std::get_if<PipelinePath>(&selection))
            return *path;
        if (const auto* row = std::get_if<CaptureRow>(&selection))
            return m_prober.getDraw(m_session, row->drawId).and_then([&](debugger::DrawDebugger draw) {
                return findPathToRow(draw, row->table->capture(), row->row);
            });
        if (const auto* vertex = std::get_if<debugger::VertexLocation>(&selection))
            return m_prober.getDraw(m_session, vertex->drawId).transform([&](const debugger::DrawDebugger& draw) {
                return findPathToVertex(draw, vertex->vertexIndex, vertex->instance);
            });
        return m_prober.pickPath(m_session, m_location);
    }

    OptionalProbeResult traceSelection()
    {
        if (const auto* vertex = std::get_if<debugger::VertexLocation>(&m_request.selection);
            vertex && m_request.stage == Stage::Vertex)
            return m_prober.probeVertex(m_session, *vertex);
        if (m_request.stage == Stage::Fragment && std::holds_alternative<std::monostate>(m_request.selection))
            return m_prober.probePixel(m_session, m_location);
        return resolvePath().and_then([&](const std::optional<PipelinePath>& path) -> OptionalProbeResult {
            if (!path)
                return std::nullopt;
            if (const glsl::Program& program = *findProgram(path->drawId);
                !program.stages[m_request.stage] || program.isFullScreen) {
                if (std::exchange(m_request.stage, Stage::Fragment) != Stage::Fragment) {
                    m_request.selection = {};
                    return m_prober.probePixel(m_session, m_location);
                }
            }
            m_request.selection = *path;
            if (m_request.stage == Stage::Fragment)
                return m_prober.probeFragment(m_session, *path, m_location.pixel);
            // A new build always has a pending check, so a request that can compile follows this one.
            return m_prober.probePath(m_session, *path, m_request.stage,
                                      m_request.canCompileChecks ? debugger::PatchOutputs::Always
                                                                 : debugger::PatchOutputs::IfCompiled);
        });
    }

    void addFindings(debugger::ProbeResult& probeResult, ProbeSnapshot& snapshot)
    {
        followNonFiniteInput(m_prober, m_session, probeResult);
        snapshot.isCheckPending =
            !m_request.canCompileChecks && needsCheckProgram(m_prober, m_session, probeResult);
        if (!snapshot.isCheckPending)
            addUndefinedBehavior(m_prober, m_session, probeResult);
        const PlannedDraw& draw = m_session.plan().draws[probeResult.drawIndex];
        snapshot.isStale = draw.activeBuild != draw.latestBuild;
        snapshot.scene = draw.scene;
        if (!m_request.vectorOverrides || !probeResult.hasPoint())
            return;
        snapshot.vectors = computeLightingVectors(probeResult, draw, *m_request.vectorOverrides);
        if (const Result<debugger::LightResponseCurve> lightResponse = computeLightResponse(m_session, probeResult))
            snapshot.lightResponse = *lightResponse;
        else if (m_session.wasTruncated())
            snapshot.errorMessage =
                Tr::tr("No plot: with the light rotated, the loops exceed the driver's iteration limit.");
    }

    ProbeRequest& m_request;
    debugger::Prober& m_prober;
    debugger::DebugSession& m_session;
    debugger::PixelLocation m_location; ///< On the surface of its draw.
    std::optional<int> m_computeDrawIndex;
};

/// Returns `unrenderableValue` if the job has no image.
template <class Value>
std::optional<Value> runRequest(Value (RequestRunner::*compute)(), Value unrenderableValue, ProbeRequest& request,
                                debugger::Prober& prober, Engine& engine, WaitOptions waitOptions)
{
    request.synchronizeJob(request.job);
    const FramePlan plan = engine.planFrame(request.job, waitOptions);
    if (plan.isCancelled)
        return std::nullopt;
    if (!plan.isRenderable)
        return unrenderableValue;
    // An animation always has a pending frame, so a probe that was cancelled by each one would never finish.
    if (plan.isAnimated)
        waitOptions.preemptToken = request.stopToken;
    debugger::DebugSession session(engine, request.job, plan, waitOptions);
    Value value = (RequestRunner(request, prober, session).*compute)();
    return session.wasCancelled() ? std::nullopt : std::optional(std::move(value));
}

} // namespace

std::optional<ProbeSnapshot> computeProbeSnapshot(ProbeRequest& request, debugger::Prober& prober, Engine& engine,
                                                  const WaitOptions& baseOptions)
{
    return runRequest(&RequestRunner::computeSnapshot, {.errorMessage = Tr::tr("there is no image to probe")},
                      request, prober, engine, baseOptions);
}

std::optional<ProbeContext> computeProbeContext(ProbeRequest& request, debugger::Prober& prober, Engine& engine,
                                                const WaitOptions& baseOptions)
{
    return runRequest(&RequestRunner::computeContext, {}, request, prober, engine, baseOptions);
}

QString formatProbeError(const Diagnostic& error)
{
    return error.location.line == 0 ? error.message
                                    : QString("%1:%2: %3")
                                          .arg(QFileInfo(error.location.file).fileName(),
                                               QString::number(error.location.line), error.message);
}

} // namespace lampwork
