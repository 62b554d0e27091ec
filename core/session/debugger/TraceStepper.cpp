#include "core/session/debugger/TraceStepper.h"

namespace lampwork {

using debugger::StepDirection;

TraceStepper::TraceStepper(Document& document, LiveProbe& probe, QObject* parent)
    : QObject(parent), m_document(document), m_probe(probe)
{
    connect(&probe, &LiveProbe::snapshotChanged, this, &TraceStepper::handleSnapshot);
    connect(&document, &Document::textEdited, this, &TraceStepper::handleTextEdit);
    connect(&document, &Document::projectReplaced, this, [this] {
        m_breakpoints.clear();
        setWatches({});
    });
}

const debugger::Trace* TraceStepper::findTrace() const
{
    const ProbeSnapshot& snapshot = *m_probe.snapshot();
    return snapshot.probeResult && !snapshot.isStale && !snapshot.probeResult->trace.stops.empty()
               ? &snapshot.probeResult->trace
               : nullptr;
}

void TraceStepper::step(debugger::StepKind kind, StepDirection direction)
{
    runCommand([=, this](const debugger::Trace& trace) {
        moveToStop(m_stop                                ? findStep(trace, *m_stop, kind, direction)
                   : direction == StepDirection::Forward ? 0
                                                         : int(trace.stops.size()) - 1);
    });
}

void TraceStepper::runToBreakpoint(StepDirection direction)
{
    runCommand([=, this](const debugger::Trace& trace) {
        const ProbeSnapshot& snapshot = *m_probe.snapshot();
        std::vector<debugger::BreakCondition> conditions;
        for (const Breakpoint& breakpoint : m_breakpoints) {
            const auto watchIndex = int(snapshot.watches.indexOf(breakpoint.condition));
            conditions.push_back({breakpoint.location, watchIndex < 0 ? std::nullopt : std::optional(watchIndex)});
            const bool isReached = findBreak(trace, -1, std::array{debugger::BreakCondition{breakpoint.location}},
                                             StepDirection::Forward)
                                       .has_value();
            if (const QString error = snapshot.probeResult->watchErrors.value(watchIndex);
                isReached && !error.isEmpty())
                emit messageReported(
                    tr("The condition on line %1 is invalid: %2.").arg(breakpoint.location.line).arg(error));
        }
        const bool isForward = direction == StepDirection::Forward;
        const int stopCount = int(trace.stops.size());
        moveToStop(findBreak(trace, m_stop.value_or(isForward ? -1 : stopCount), conditions, direction)
                       .value_or(isForward ? stopCount - 1 : 0));
    });
}

void TraceStepper::runToLine(const Location& location)
{
    runCommand([=, this](const debugger::Trace& trace) {
        const std::array conditions{debugger::BreakCondition{location}};
        if (const auto found =
                findBreak(trace, m_stop.value_or(-1), conditions, StepDirection::Forward).or_else([&] {
                    return findBreak(trace, -1, conditions, StepDirection::Forward);
                }))
            moveToStop(found);
        else
            emit messageReported(tr("The trace has no statement on line %1.").arg(location.line));
    });
}

void TraceStepper::selectFrame(int stop)
{
    m_frameStop = stop;
    emit positionChanged(true);
}

const Breakpoint* TraceStepper::findBreakpoint(const Location& location) const
{
    const auto found =
        std::ranges::find(m_breakpoints, Location{location.file, location.line}, &Breakpoint::location);
    return found == m_breakpoints.end() ? nullptr : &*found;
}

void TraceStepper::toggleBreakpoint(const Location& location)
{
    if (const Breakpoint* existing = findBreakpoint(location))
        m_breakpoints.erase(m_breakpoints.begin() + (existing - m_breakpoints.data()));
    else
        m_breakpoints.push_back({{location.file, location.line}});
    applySettings();
}

void TraceStepper::setBreakpoint(const Location& location, const QString& condition)
{
    std::erase_if(m_breakpoints, [line = Location{location.file, location.line}](const Breakpoint& breakpoint) {
        return breakpoint.location == line;
    });
    m_breakpoints.push_back({{location.file, location.line}, condition.simplified()});
    applySettings();
}

void TraceStepper::setWatches(const QStringList& watches)
{
    m_watches = watches;
    applySettings();
}

std::expected<QString, QString> TraceStepper::formatWatch(const QString& expression) const
{
    const debugger::Trace* trace = findTrace();
    const auto watchIndex = int(m_probe.snapshot()->watches.indexOf(expression));
    if (!trace || watchIndex < 0)
        return std::unexpected(QString());
    if (const QString error = m_probe.snapshot()->probeResult->watchErrors.value(watchIndex); !error.isEmpty())
        return std::unexpected(error);
    QStringList texts;
    for (const debugger::TraceValue& value :
         getWatchValues(*trace, m_frameStop.value_or(int(trace->stops.size()) - 1), watchIndex))
        texts << (value.name.isEmpty() ? QString() : value.name + " = ") + formatTraceValue(value, 6);
    if (texts.isEmpty())
        return std::unexpected(tr("not in scope"));
    return texts.join(", ");
}

void TraceStepper::runCommand(std::function<void(const debugger::Trace&)> command)
{
    const ProbeSnapshot& snapshot = *m_probe.snapshot();
    if (const debugger::Trace* trace = findTrace(); trace && !m_probe.isSnapshotOutdated() &&
                                                    trace->stage == m_probe.stage() &&
                                                    snapshot.watches == collectExpressions()) {
        command(*trace);
        return;
    }
    m_pendingCommands.push_back(std::move(command));
    m_probe.select(m_probe.selection(), m_probe.stage());
}

void TraceStepper::moveToStop(std::optional<int> stop)
{
    m_stop = m_frameStop = stop;
    emit positionChanged(true);
}

/// The position is kept across edits and moves, so that two invocations can be compared at one step.
void TraceStepper::handleSnapshot()
{
    const debugger::Trace* trace = findTrace();
    if (!m_probe.isActive() || (trace && std::exchange(m_stage, trace->stage) != trace->stage))
        m_stop.reset();
    if (trace && m_stop)
        m_stop = std::min(*m_stop, int(trace->stops.size()) - 1);
    if (!trace || !m_stop || m_frameStop.value_or(INT_MAX) > *m_stop)
        m_frameStop = trace ? m_stop : std::nullopt;
    emit positionChanged(false);
    if (m_probe.isSnapshotOutdated() || (trace && m_probe.snapshot()->watches != collectExpressions()))
        return;
    const auto commands = std::exchange(m_pendingCommands, {});
    if (!trace && !commands.empty() && m_probe.isActive())
        emit messageReported(tr("There is no trace to step through."));
    for (const auto& command : commands)
        if (trace)
            command(*trace);
}

void TraceStepper::handleTextEdit(SourceId sourceId, const TextEdit& edit)
{
    if (m_breakpoints.empty())
        return;
    const auto removedCount = int(edit.removed.count('\n'));
    const int lineDelta = int(edit.inserted.count('\n')) - removedCount;
    if (lineDelta == 0)
        return;
    const ShaderSource& source = m_document.getSource(sourceId);
    const QByteArrayView precedingText = QByteArrayView(source.text).first(edit.offset);
    const bool isAtLineStart = precedingText.isEmpty() || precedingText.endsWith('\n');
    const int firstMovedLine = int(precedingText.count('\n')) + (isAtLineStart ? 1 : 2) + removedCount;
    const auto isInSource = [&](const Breakpoint& breakpoint) {
        return breakpoint.location.file == source.getName();
    };
    std::erase_if(m_breakpoints, [&](const Breakpoint& breakpoint) {
        return isInSource(breakpoint) && breakpoint.location.line < firstMovedLine &&
               breakpoint.location.line >= firstMovedLine + lineDelta;
    });
    for (Breakpoint& breakpoint : m_breakpoints)
        if (isInSource(breakpoint) && breakpoint.location.line >= firstMovedLine)
            breakpoint.location.line += lineDelta;
    applySettings();
}

QStringList TraceStepper::collectExpressions() const
{
    QStringList expressions = m_watches;
    for (const Breakpoint& breakpoint : m_breakpoints)
        expressions << breakpoint.condition;
    expressions.removeAll(QString());
    expressions.removeDuplicates();
    return expressions;
}

void TraceStepper::applySettings()
{
    m_probe.setWatches(collectExpressions());
    emit settingsChanged();
}

} // namespace lampwork
