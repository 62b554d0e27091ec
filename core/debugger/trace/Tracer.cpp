#include "core/debugger/trace/Tracer.h"

#include "core/debugger/trace/TraceDecoder.h"
#include "core/glsl/preprocessor/Version.h"
#include "core/glsl/transforms/LoopCheck.h"

namespace lampwork::debugger {
namespace {

/// Enough for most shaders, which then need one draw call.
constexpr int initialStepCount = 128;

constexpr auto cellVertexStage = R"(#version 330 core
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0); })";

/// Converts `number` to `base` in the same way as the renderer.
double convertUniformNumber(double number, glsl::BaseType base)
{
    return base == glsl::BaseType::Float    ? double(float(number))
           : base == glsl::BaseType::Double ? number
           : base == glsl::BaseType::Bool   ? double(number != 0)
           : base == glsl::BaseType::Uint   ? std::trunc(std::clamp<double>(number, 0, UINT_MAX))
                                            : std::trunc(std::clamp<double>(number, INT_MIN, INT_MAX));
}

/// The uniforms of `program` that `unit` has, in the order of its declarations.
std::vector<std::pair<QByteArray, TraceValue>> listUniforms(const glsl::Program& program,
                                                            const glsl::TranslationUnit& unit)
{
    QHash<QString, std::vector<const glsl::Uniform*>> uniformsByVariable;
    for (const glsl::Uniform& uniform : program.uniforms)
        uniformsByVariable[uniform.name.section('.', 0, 0).section('[', 0, 0)].push_back(&uniform);
    std::vector<std::pair<QByteArray, TraceValue>> uniforms;
    for (const WatchExpression& variable : watchUniforms(unit)) {
        const Location location = unit.tokens.locate(unit.tokens.code[variable.tokens.begin]);
        for (const glsl::Uniform* uniform : uniformsByVariable.take(variable.name))
            if (location.line > 0)
                uniforms.emplace_back(uniform->driverName.toUtf8(),
                                      TraceValue{.role = ValueRole::Uniform,
                                                 .location = location,
                                                 .name = uniform->name,
                                                 .type = uniform->type,
                                                 .elementCount = uniform->arraySize,
                                                 .identifier = variable.name,
                                                 .member = uniform->name.mid(variable.name.size())});
    }
    return uniforms;
}

std::vector<TraceValue> readUniforms(std::span<const std::pair<QByteArray, TraceValue>> uniforms,
                                     const DrawCall& call, const Batch& batch)
{
    QHash<QByteArray, const std::vector<double>*> numbersByName;
    for (const auto* list : {&call.uniforms, &batch.uniforms})
        for (const UniformData& uniform : *list)
            numbersByName[uniform.name] = &uniform.values;
    std::vector<TraceValue> values;
    for (const auto& [driverName, emptyValue] : uniforms)
        if (const auto* numbers = numbersByName.value(driverName)) {
            TraceValue& value = values.emplace_back(emptyValue);
            for (const double number : *numbers)
                value.numbers.push_back(convertUniformNumber(number, value.type.base));
        }
    return values;
}

/// Makes the output at `location` the result of `trace`, which has that at location 0.
void selectColorOutput(const glsl::Program& program, int location, Trace& trace)
{
    if (location == 0)
        return;
    trace.hasResult = false;
    trace.result = Trace().result;
    trace.integerResult.reset();
    const auto output = std::ranges::find(program.fragmentOutputs, location, &glsl::FragmentOutput::layoutLocation);
    if (output == program.fragmentOutputs.end())
        return;
    const TraceValue* value = trace.findLastValue(output->name.section('[', 0, 0));
    if (value && value->role == ValueRole::Output)
        trace.setResult(*value, output->name.section('[', 1).remove(']').toInt());
}

/// Running the invocation once per step takes quadratic time, but a store to the log compiles about ten times as
/// slowly as a step that a cell keeps.
bool isLoggingFaster(qint64 stepCount, const Replay& replay)
{
    constexpr qint64 executedStepsPerCompiledStore = 200'000;
    const qint64 cellCount = std::min<qint64>(stepCount, maxTracedSteps);
    return cellCount * stepCount > std::ssize(replay.pointByPiece) * executedStepsPerCompiledStore &&
           stepCount > 4 * std::ssize(replay.pointByPiece);
}

} // namespace

Result<Tracer> Tracer::create(DebugSession& session, SharedBuild build, Stage stage, int primitiveSize)
{
    Tracer tracer(std::move(build), stage, primitiveSize);
    return tracer.linkVariant(session, ReplayVariant::Complete).transform([&](const LinkedReplay* linkedReplay) {
        tracer.m_uniforms = listUniforms(tracer.m_build->program, *linkedReplay->replay.originalUnit);
        return std::move(tracer);
    });
}

Result<Trace> Tracer::traceInvocation(DebugSession& session, const TraceInput& input)
{
    Result<Trace> trace =
        isLogged() ? traceLoggedRun(session, input) : traceRun(session, input, ReplayVariant::Complete);
    if (!trace && session.wasTruncated() && !isLogged())
        trace = traceFirstSteps(session, input);
    if (trace) {
        if (m_stage == Stage::Fragment)
            selectColorOutput(m_build->program, session.getColorLocation(input.drawIndex), *trace);
        trace->input = std::make_shared<const TraceInput>(input);
        // Not insert_range(): with an empty range, that of GCC 15.2 moves each element onto itself, which clears
        // it.
        const auto uniforms = readUniforms(m_uniforms, session.getDrawCall(input.drawIndex), input.batch);
        trace->values.insert(trace->values.begin(), uniforms.begin(), uniforms.end());
    } else if (session.wasTruncated()) {
        const std::vector<Location> loops = glsl::findUnboundedLoops(m_build->program, m_stage);
        trace.error().location = loops.empty()
                                     ? m_variants.at(ReplayVariant::Complete).replay.originalUnit->locateMain()
                                     : loops.front();
    }
    return trace;
}

Result<const Tracer::LinkedReplay*> Tracer::linkVariant(DebugSession& session, ReplayVariant variant)
{
    if (const auto found = m_variants.find(variant); found != m_variants.end())
        return &found->second;
    Result<Replay> replay = createReplay(m_build->program, m_stage, variant, m_primitiveSize);
    if (!replay)
        return std::unexpected(replay.error());
    ProgramText text;
    if (m_stage != Stage::Compute)
        text[Stage::Vertex] = cellVertexStage;
    return session.linkStage(text, replay->getHostStage(), replay->compiledStage)
        .transform([&](const ProgramText& program) -> const LinkedReplay* {
            return &m_variants.emplace(variant, LinkedReplay{std::move(*replay), program}).first->second;
        });
}

GraphDrawCall Tracer::createCall(const DebugSession& session, const LinkedReplay& linkedReplay,
                                 const TraceInput& input, const StepQuery& query)
{
    const Replay& replay = linkedReplay.replay;
    const GraphDrawCall& originalCall = session.getDrawCall(input.drawIndex);
    GraphDrawCall call{{.program = linkedReplay.program,
                        .uniforms = originalCall.uniforms,
                        .batches = {{0, 3, input.batch.textures, input.batch.uniforms}},
                        .storage = originalCall.storage},
                       originalCall.inputs};
    if (replay.stage == Stage::Compute)
        call.dispatch = glm::ivec3(1);
    for (const SubroutineSelection& selection : originalCall.subroutines)
        if (selection.stage == replay.stage)
            call.subroutines.emplace_back(selection).stage = replay.getHostStage();
    UniformData quads{"lw_inputs"};
    for (const Quad& quad : input.quads)
        for (int lane = 0; lane < replay.cellSize * replay.cellSize; ++lane)
            for (int component = 0; component < 4; ++component)
                quads.values.push_back(quad[replay.cellSize > 1 ? lane : input.lane][component]);
    call.uniforms.insert(
        call.uniforms.end(),
        {quads, {"lw_findsNan", {double(query.findsNan)}}, {"lw_firstCell", {double(query.first)}}});
    return call;
}

/// The other pixels of the quad are helper invocations, which supply derivatives and write no memory.
Result<TraceLog> Tracer::readLog(DebugSession& session, const TraceInput& input, const StepQuery& query)
{
    return linkVariant(session, query.variant).and_then([&](const LinkedReplay* linkedReplay) {
        const Replay& replay = linkedReplay->replay;
        return session
            .readReport(createCall(session, *linkedReplay, input, query), computeLogByteCount(replay),
                        {input.lane % 2, input.lane / 2})
            .transform([&](const BufferData& report) { return decodeLog(replay, report); });
    });
}

Result<Trace> Tracer::traceLoggedRun(DebugSession& session, const TraceInput& input)
{
    return readLog(session, input, {}).transform([&](const TraceLog& log) {
        return decodeTrace(m_variants.at(ReplayVariant::Complete).replay, log.steps, log.lastSteps,
                           readUniforms(m_uniforms, session.getDrawCall(input.drawIndex), input.batch));
    });
}

Result<Diagnostics> Tracer::readLoggedFindings(DebugSession& session, const TraceInput& input,
                                               std::span<const Check> checks)
{
    Diagnostics warnings;
    for (int number = 0; number < std::ssize(checks);) {
        const Result<TraceLog> log =
            readLog(session, input, {.variant = ReplayVariant::UndefinedBehavior, .first = number});
        if (!log)
            return std::unexpected(log.error());
        if (log->finding.x <= float(number) || log->finding.x > float(checks.size()))
            break;
        number = int(log->finding.x);
        warnings.push_back(checks[number - 1].createWarning(log->finding));
    }
    return warnings;
}

Result<std::vector<TraceStep>> Tracer::readSteps(DebugSession& session, const TraceInput& input,
                                                 const StepQuery& query)
{
    std::vector<TraceStep> steps;
    const int count = query.end - query.first;
    if (count <= 0)
        return steps;
    const Result<const LinkedReplay*> linkedReplay = linkVariant(session, query.variant);
    if (!linkedReplay)
        return std::unexpected(linkedReplay.error());
    const Replay& replay = (*linkedReplay)->replay;
    const int cellSize = replay.cellSize;
    GraphDrawCall call = createCall(session, **linkedReplay, input, query);

    const int rowCount = (count * Replay::cellsPerStep - 1) / Replay::cellsPerRow + 1;
    const glm::ivec2 size = glm::ivec2(Replay::cellsPerRow, rowCount) * cellSize;
    const Result<void> renderResult =
        session.renderSurface(size, std::move(call), [&](std::span<const glm::vec4> pixels) {
            const auto readStep = [&](int index, int lane) {
                const int cell = index * Replay::cellsPerStep;
                const glm::ivec2 pixel =
                    glm::ivec2(cell % Replay::cellsPerRow, cell / Replay::cellsPerRow) * cellSize +
                    glm::ivec2(lane % 2, lane / 2) * (cellSize - 1);
                const int offset = pixel.y * size.x + pixel.x;
                return decodeStep(pixels[offset], pixels[offset + cellSize]);
            };
            for (int i = 0; i < count; ++i) {
                TraceStep& step = steps.emplace_back(readStep(i, input.lane));
                for (int lane = 0; lane < cellSize * cellSize; ++lane)
                    step.isDivergent |= readStep(i, lane).piece != step.piece;
                step.piece = std::min(step.piece, int(replay.pointByPiece.size()) - 1);
            }
        });
    return renderResult.transform([&] { return std::move(steps); });
}

/// Every cell executes the entire invocation, so a long one uses the FirstSteps variant, which exits early. That
/// is wrong if a neighboring pixel exits before a derivative is taken, which requires divergent control flow.
Result<std::vector<TraceStep>> Tracer::readRemainingSteps(DebugSession& session, const TraceInput& input,
                                                          ReplayVariant variant, qint64 totalCount)
{
    StepQuery query{ReplayVariant::FirstSteps, initialStepCount, int(std::min<qint64>(totalCount, maxTracedSteps))};
    if (variant == ReplayVariant::Complete && totalCount > qint64(2) * maxTracedSteps) {
        Result<std::vector<TraceStep>> steps = readSteps(session, input, query);
        if (session.wasCancelled() || (steps && std::ranges::none_of(*steps, &TraceStep::isDivergent)))
            return steps;
    }
    query.variant = variant;
    return readSteps(session, input, query);
}

Result<TraceLog> Tracer::readAllSteps(DebugSession& session, const TraceInput& input, ReplayVariant variant,
                                      std::vector<TraceStep> initialSteps)
{
    const qint64 totalCount = initialSteps.front().totalCount;
    const int pieceCount = int(m_variants.at(variant).replay.pointByPiece.size());
    if (variant == ReplayVariant::Complete && isLoggingFaster(totalCount, m_variants.at(variant).replay) &&
        session.plan().driver->glslVersion >= glsl::minComputeVersion)
        if (Result<TraceLog> log = readLog(session, input, {ReplayVariant::Logged}); log || session.wasCancelled())
            return log;

    const auto remainingSteps = readRemainingSteps(session, input, variant, totalCount);
    const bool needsLastSteps = variant == ReplayVariant::Complete && totalCount > maxTracedSteps;
    const StepQuery lastQuery{.variant = ReplayVariant::LastSteps, .end = needsLastSteps ? pieceCount : 0};
    return (remainingSteps ? readSteps(session, input, lastQuery) : remainingSteps)
        .transform([&](std::vector<TraceStep> lastSteps) {
            initialSteps.append_range(*remainingSteps);
            initialSteps.resize(std::min<qint64>(totalCount, maxTracedSteps));
            return TraceLog{std::move(initialSteps), std::move(lastSteps)};
        });
}

/// `variant` is Complete or OutputsOnly.
Result<Trace> Tracer::traceRun(DebugSession& session, const TraceInput& input, ReplayVariant variant)
{
    const Result<TraceLog> log = readSteps(session, input, {.variant = variant, .end = initialStepCount})
                                     .and_then([&](std::vector<TraceStep> steps) {
                                         return readAllSteps(session, input, variant, std::move(steps));
                                     });
    if (!log)
        return std::unexpected(log.error());
    const Replay& replay = m_variants.at(variant).replay;
    Trace trace = decodeTrace(replay, log->steps, log->lastSteps);
    if (!trace.nonFiniteOrigin || variant != ReplayVariant::Complete)
        return trace;
    // The origin can be past the limit of the trace, in an iteration before the last, and the path to it can depend
    // on uniforms.
    const bool isNan =
        std::ranges::any_of(trace.nonFiniteOrigin->numbers, [](double number) { return std::isnan(number); });
    return readSteps(
               session, input,
               {.variant = ReplayVariant::FirstNonFinite, .end = int(log->lastSteps.size()), .findsNan = isNan})
        .transform([&](const std::vector<TraceStep>& found) {
            return decodeTrace(replay, log->steps, log->lastSteps,
                               readUniforms(m_uniforms, session.getDrawCall(input.drawIndex), input.batch), found);
        });
}

Result<Diagnostics> Tracer::findUndefinedBehavior(DebugSession& session, const TraceInput& input)
{
    const Result<const LinkedReplay*> linkedReplay = linkVariant(session, ReplayVariant::UndefinedBehavior);
    if (!linkedReplay)
        return std::unexpected(linkedReplay.error());
    const std::vector<Check>& checks = (*linkedReplay)->replay.checks;
    if (isLogged())
        return readLoggedFindings(session, input, checks);
    return readSteps(session, input, {.variant = ReplayVariant::UndefinedBehavior, .end = int(checks.size())})
        .transform([&](const std::vector<TraceStep>& cells) {
            Diagnostics warnings;
            for (size_t i = 0; i < checks.size(); ++i)
                if (const glm::vec4 finding = glm::uintBitsToFloat(cells[i].bits); finding.x == float(i + 1))
                    warnings.push_back(checks[i].createWarning(finding));
            return warnings;
        });
}

/// For a run that the driver truncates only when it is instrumented, because it then unrolls fewer loops.
Result<Trace> Tracer::traceFirstSteps(DebugSession& session, const TraceInput& input)
{
    const Result<Trace> outputs = traceRun(session, input, ReplayVariant::OutputsOnly);
    if (!outputs)
        return outputs;
    Result<std::vector<TraceStep>> steps =
        readSteps(session, input, {.variant = ReplayVariant::FirstSteps, .end = maxTracedSteps});
    if (!steps)
        return std::unexpected(steps.error());
    steps->erase(
        std::ranges::find_if(*steps, [](const TraceStep& step) { return step.isDivergent || step.number == 0; }),
        steps->end());

    const Replay& replay = m_variants.at(ReplayVariant::FirstSteps).replay;
    Trace trace = decodeTrace(replay, *steps, {});
    std::erase_if(trace.values, [](const TraceValue& value) { return value.role == ValueRole::Output; });
    trace.stopLocation = trace.values.empty() ? replay.originalUnit->locateMain() : trace.values.back().location;
    trace.stepCount = std::ssize(*steps);
    trace.unexecutedLines.clear();
    trace.result = outputs->result;
    trace.integerResult = outputs->integerResult;
    trace.hasResult = outputs->hasResult;
    for (const TraceValue& value : outputs->values)
        if (value.role == ValueRole::Output)
            trace.values.emplace_back(value).isPastLimit = true;
    return trace;
}

} // namespace lampwork::debugger
