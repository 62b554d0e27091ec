#include "core/debugger/undefined/ProbeFindings.h"

#include "core/base/Translate.h"
#include "core/debugger/storage/MemoryUse.h"

namespace lampwork::debugger {
namespace {

Result<Tracer*> getResultTracer(Prober& prober, DebugSession& session, const ProbeResult& result)
{
    return prober.getDraw(session, result.drawId).and_then([&](DrawDebugger draw) {
        return draw.getTracer(result.trace.stage);
    });
}

std::optional<PipelinePath> findResultPath(Prober& prober, DebugSession& session, const ProbeResult& result)
{
    if (result.path || !result.hit)
        return result.path;
    const glm::ivec2 pixel(result.hit->pixel.x,
                           session.getSurfaceSize(result.drawIndex).y - 1 - result.hit->pixel.y);
    return prober.pickPath(session, {pixel, result.drawIndex}).value_or(std::nullopt);
}

/// Returns the path to the first vertex that `stage` emits for the input primitive of `path` with a non-finite
/// output.
std::optional<PipelinePath> findNonFiniteVertex(DrawDebugger draw, Stage stage, const PipelinePath& path)
{
    const StageCapture* capture = draw.capturePrimitive(stage, path.inputPrimitive).value_or(nullptr);
    for (size_t row = 0; capture && row < capture->countRows(); ++row)
        for (const CapturedOutput& output : capture->layout->outputs)
            if (!capture->getValue(row, output).isFinite()) {
                const Result<PipelinePath> vertexPath = findPathToRow(draw, *capture, row);
                return vertexPath ? std::optional(*vertexPath) : std::nullopt;
            }
    return std::nullopt;
}

} // namespace

bool needsCheckProgram(Prober& prober, DebugSession& session, const ProbeResult& result)
{
    const Tracer* tracer = getResultTracer(prober, session, result).value_or(nullptr);
    return tracer && !tracer->isLinked(ReplayVariant::UndefinedBehavior);
}

void addUndefinedBehavior(Prober& prober, DebugSession& session, ProbeResult& result)
{
    Trace& trace = result.trace;
    const Result<Diagnostics> warnings = getResultTracer(prober, session, result).and_then([&](Tracer* tracer) {
        return tracer->findUndefinedBehavior(session, *trace.input);
    });
    trace.undefinedBehavior =
        warnings ? *warnings
                 : Diagnostics{makeWarning({}, Tr::tr("the invocation was not checked for undefined behavior: %1")
                                                   .arg(warnings.error().message))};
    trace.undefinedBehavior.append_range(
        findOrderDependencies(session.plan().draws[result.drawIndex].activeBuild->program, trace.stage));
    sortFindings(trace.undefinedBehavior);
}

void followNonFiniteInput(Prober& prober, DebugSession& session, ProbeResult& result)
{
    std::optional<TraceValue>& origin = result.trace.nonFiniteOrigin;
    const auto isInput = [&] { return origin && origin->role == ValueRole::Input; };
    std::optional<PipelinePath> path = isInput() ? findResultPath(prober, session, result) : std::nullopt;
    const glsl::Program& program = session.plan().draws[result.drawIndex].activeBuild->program;
    for (Stage stage = result.trace.stage; path && isInput() && stage != Stage::Vertex;) {
        stage = findPreviousStage(program, stage);
        const Result<DrawDebugger> draw = prober.getDraw(session, result.drawId);
        path = draw ? findNonFiniteVertex(*draw, stage, *path) : std::nullopt;
        if (!path)
            return;
        const Result<ProbeResult> earlier = prober.probePath(session, *path, stage);
        if (!earlier || !earlier->trace.nonFiniteOrigin || earlier->trace.nonFiniteOrigin->location.line == 0)
            return;
        origin = earlier->trace.nonFiniteOrigin;
    }
}

} // namespace lampwork::debugger
