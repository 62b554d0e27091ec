#include "core/debugger/trace/TraceDecoder.h"

#include "core/debugger/trace/NonFiniteOrigin.h"

#include <QRegularExpression>

namespace lampwork::debugger {
namespace {

const TracePoint& getTracePoint(const Replay& replay, const TraceStep& step)
{
    return replay.points[replay.pointByPiece[step.piece]];
}

void appendNumbers(TraceValue& value, const TraceStep& step)
{
    for (int row = 0; row < value.type.rows; ++row)
        value.numbers.push_back(decodeNumber(step.bits[row], value.type.base));
}

/// `steps` has one step for each piece of `point`.
TraceValue decodeValue(const TracePoint& point, std::span<const TraceStep> steps)
{
    static const QRegularExpression missingIndex(R"([\[ ][\],])");
    TraceValue value = point.value;
    for (int i = 0; i < point.indexCount; ++i)
        value.name.insert(value.name.indexOf(missingIndex) + 1, QString::number(qint32(steps[0].bits[i])));
    for (const TraceStep& step : steps.subspan(point.indexCount > 0))
        appendNumbers(value, step);
    return value;
}

/// Tracks the active function calls and loop iterations.
class ScopeStack {
public:
    explicit ScopeStack(std::vector<TraceScope>& scopes) : m_scopes(scopes) {}

    int getCurrentScope() const { return m_frames.back().scopeIndex; }
    int getCallDepth() const { return m_callDepth; }

    /// `stopIndex` is that of the latest stop.
    void advanceToPoint(const TracePoint& point, int stopIndex)
    {
        const TraceValue& value = point.value;
        if (point.event == ControlFlowEvent::Enter) {
            const bool isMain = m_frames.size() == 1 && (value.name == "main" || value.name == "mainImage");
            if (isMain)
                m_scopes[0].functionName = value.name;
            m_frames.push_back(
                {isMain ? 0 : addScope({getCurrentScope(), value.location, value.name, 0, stopIndex}), 0, &point});
            ++m_callDepth;
            return;
        }
        const bool isIteration = point.event == ControlFlowEvent::Iteration;
        int iteration = 1;
        for (const int outerDepth = point.loopDepth - isIteration; m_frames.back().loopDepth > outerDepth;
             m_frames.pop_back())
            if (m_frames.back().point == &point)
                iteration = m_scopes[getCurrentScope()].iteration + 1;
        if (isIteration)
            m_frames.push_back(
                {addScope({getCurrentScope(), value.location, {}, iteration}), point.loopDepth, &point});
    }

    void leaveFunction()
    {
        while (m_frames.back().loopDepth > 0)
            m_frames.pop_back();
        if (m_callDepth > 0) {
            m_frames.pop_back();
            --m_callDepth;
        }
    }

private:
    struct ScopeFrame {
        int scopeIndex = 0;
        int loopDepth = 0;
        const TracePoint* point = nullptr;
    };

    int addScope(TraceScope scope)
    {
        m_scopes.push_back(std::move(scope));
        return int(m_scopes.size()) - 1;
    }

    std::vector<TraceScope>& m_scopes;
    std::vector<ScopeFrame> m_frames{ScopeFrame{}};
    int m_callDepth = 0;
};

/// Appends the values, scopes and stops of consecutive trace points to a Trace.
class TraceBuilder {
public:
    TraceBuilder(const Replay& replay, Trace& trace) : m_replay(replay), m_trace(trace), m_scopes(trace.scopes) {}

    /// `steps` has one step for each piece of `point`.
    void addPoint(const TracePoint& point, std::span<const TraceStep> steps)
    {
        m_scopes.advanceToPoint(point, int(m_trace.stops.size()) - 1);
        if (isStop(point))
            reachStatement(point);
        if (!point.event)
            addValue(point, decodeValue(point, steps));
        else if (point.event == ControlFlowEvent::Leave)
            m_scopes.leaveFunction();
        else if (point.event == ControlFlowEvent::Discard)
            m_trace.discardLocation = point.value.location;
        else if (point.event == ControlFlowEvent::BuiltInCall)
            addBuiltInCall(point);
    }

    /// A loop iteration has no watch statement of its own, so it takes the values of its first statement.
    void finishStops()
    {
        std::vector<TraceStop>& stops = m_trace.stops;
        for (const size_t index : m_iterationStops)
            if (index + 1 < stops.size() && stops[index].scopeIndex == stops[index + 1].scopeIndex)
                stops[index].watchValues = stops[index + 1].watchValues;
    }

private:
    static bool isStop(const TracePoint& point)
    {
        const ValueRole role = point.value.role;
        return point.statementIndex >= 0 && point.event != ControlFlowEvent::Branch && role != ValueRole::Input &&
               role != ValueRole::Output;
    }

    void reachStatement(const TracePoint& point)
    {
        const std::pair position(point.statementIndex, m_scopes.getCurrentScope());
        std::vector<TraceStop>& stops = m_trace.stops;
        if (!stops.empty() && position == std::pair(m_statementIndices.back(), stops.back().scopeIndex))
            return;
        TraceStop stop{m_replay.statements[point.statementIndex], position.second, m_scopes.getCallDepth()};
        const auto previous = m_lastStopByScope.find(stop.scopeIndex);
        if (previous != m_lastStopByScope.end() && m_statementIndices[previous->second] == point.statementIndex) {
            stop.isResumed = stops.back().callDepth > stop.callDepth;
            if (stop.isResumed)
                stop.watchValues = stops[previous->second].watchValues;
        }
        if (point.event == ControlFlowEvent::Iteration)
            m_iterationStops.push_back(stops.size());
        m_lastStopByScope[stop.scopeIndex] = stops.size();
        m_statementIndices.push_back(point.statementIndex);
        stops.push_back(std::move(stop));
    }

    void addValue(const TracePoint& point, TraceValue value)
    {
        if (value.role == ValueRole::Watch) {
            if (!m_trace.stops.empty())
                m_trace.stops.back().watchValues.push_back({point.watchIndex, std::move(value)});
            return;
        }
        value.scopeIndex = value.role == ValueRole::Emitted ? m_emitScope : m_scopes.getCurrentScope();
        // The stop of an iteration shows its counter, and the last stop shows the outputs.
        const bool isAtIteration = !m_iterationStops.empty() && m_iterationStops.back() + 1 == m_trace.stops.size();
        const bool isShownAtStop = value.role == ValueRole::Output || (isAtIteration && isStop(point));
        value.firstStop = std::max(int(m_trace.stops.size()) - isShownAtStop, 0);
        m_trace.values.push_back(std::move(value));
    }

    void addBuiltInCall(const TracePoint& point)
    {
        TraceValue value = point.value;
        value.role = ValueRole::BuiltInCall;
        value.identifier = value.name;
        value.type = {glsl::BaseType::Int};
        value.numbers = {double(m_callCounts[value.name]++)};
        if (value.name.startsWith("Emit")) {
            m_emitScope = int(m_trace.scopes.size());
            m_trace.scopes.push_back({m_scopes.getCurrentScope(), value.location, value.name});
        }
        addValue(point, std::move(value));
    }

    const Replay& m_replay;
    Trace& m_trace;
    ScopeStack m_scopes;
    std::vector<int> m_statementIndices; ///< Parallel to Trace::stops.
    std::unordered_map<int, size_t> m_lastStopByScope;
    QHash<QString, int> m_callCounts;
    int m_emitScope = 0;
    std::vector<size_t> m_iterationStops;
};

std::vector<Location> findUnexecutedLines(const Replay& replay, const std::vector<bool>& isPieceReached)
{
    std::map<std::pair<int, int>, bool> hasLineRun;
    for (const LineCoverage& entry : replay.lineCoverage)
        hasLineRun[{entry.fileIndex, entry.line}] |= isPieceReached[entry.piece];
    std::vector<Location> lines;
    for (const auto& [position, hasRun] : hasLineRun)
        if (!hasRun)
            lines.push_back({replay.originalUnit->tokens.files[position.first].name, position.second});
    return lines;
}

/// The value of the trace point of `step`, with only the numbers that this step holds.
TraceValue decodePartialValue(const Replay& replay, const TraceStep& step)
{
    TraceValue value = getTracePoint(replay, step).value;
    value.elementCount = 0;
    appendNumbers(value, step);
    return value;
}

} // namespace

Trace decodeTrace(const Replay& replay, std::span<const TraceStep> steps, std::span<const TraceStep> lastSteps,
                  std::span<const TraceValue> uniforms, std::span<const TraceStep> nonFiniteSteps)
{
    Trace trace{.stage = replay.stage,
                .file = replay.originalUnit->tokens.name,
                .stepCount = steps.empty() ? 0 : steps[0].totalCount};
    std::vector<bool> isPieceReached(replay.pointByPiece.size());
    TraceBuilder builder(replay, trace);
    size_t stepIndex = 0;
    while (stepIndex < steps.size()) {
        const TracePoint& point = getTracePoint(replay, steps[stepIndex]);
        if (stepIndex + point.pieceCount > steps.size())
            break;
        isPieceReached[point.firstPiece] = true;
        builder.addPoint(point, steps.subspan(stepIndex, point.pieceCount));
        stepIndex += point.pieceCount;
    }
    builder.finishStops();

    std::map<qint64, TraceValue> laterValues;
    for (const TracePoint& point : replay.points) {
        if (lastSteps.empty() || lastSteps[point.firstPiece].number <= qint64(stepIndex))
            continue;
        isPieceReached[point.firstPiece] = true;
        if (point.event == ControlFlowEvent::Discard)
            trace.discardLocation = point.value.location;
        else if (!point.event && point.value.role != ValueRole::Watch)
            laterValues[lastSteps[point.firstPiece].number] =
                decodeValue(point, lastSteps.subspan(point.firstPiece, point.pieceCount));
    }
    std::vector<TraceValue> history;
    if (!uniforms.empty() || !nonFiniteSteps.empty()) {
        std::map<qint64, TraceValue> knownValues = laterValues;
        for (const TraceStep& step : nonFiniteSteps)
            if (step.number > qint64(stepIndex))
                knownValues.emplace(step.number, decodePartialValue(replay, step));
        history.assign_range(uniforms);
        history.append_range(trace.values);
        history.append_range(knownValues | std::views::values);
    }
    for (TraceValue& value : laterValues | std::views::values) {
        value.isPastLimit = true;
        value.firstStop = int(trace.stops.size());
        trace.values.push_back(std::move(value));
    }

    trace.nonFiniteOrigin =
        findNonFiniteOrigin(*replay.originalUnit, trace, history.empty() ? trace.values : history);
    trace.unexecutedLines = findUnexecutedLines(replay, isPieceReached);
    for (const TraceValue& value : trace.values) {
        // A control stage's position is a member of `gl_out`.
        if (replay.stage == Stage::Compute ? value.role == ValueRole::Texel
                                           : value.role >= ValueRole::Output &&
                                                 value.name.section('.', -1) == replay.stageInterface.resultName)
            trace.setResult(value);
    }
    // A generated output that the user's code never names has no line.
    std::erase_if(trace.values, [](const TraceValue& value) { return value.location.line == 0; });
    return trace;
}

} // namespace lampwork::debugger
