#pragma once

#include "core/debugger/trace/Stepping.h"
#include "core/session/code/Annotations.h"
#include "core/session/debugger/LiveProbe.h"

namespace lampwork {

/// The position in a probe's trace, with the breakpoints and watches. A command starts the probe if necessary, and
/// waits for a trace that has the current watches.
class TraceStepper : public QObject {
    Q_OBJECT

public:
    TraceStepper(Document& document, LiveProbe& probe, QObject* parent = nullptr);

    /// An index into Trace::stops, or nullopt while the whole trace is shown.
    std::optional<int> stop() const { return m_stop; }
    /// The stop whose line and watches are shown: stop(), or that of a selected caller.
    std::optional<int> frameStop() const { return m_frameStop; }
    /// Returns null if the probe has no trace of the current source.
    const debugger::Trace* findTrace() const;

    /// The first step goes to the first stop, or backward to the last.
    void step(debugger::StepKind kind, debugger::StepDirection direction);
    void runToBreakpoint(debugger::StepDirection direction);
    /// Goes to the next execution of the line at `location`, or else to its first.
    void runToLine(const Location& location);
    void selectFrame(int stop);
    void endStepping() { moveToStop(std::nullopt); }

    const std::vector<Breakpoint>& breakpoints() const { return m_breakpoints; }
    const Breakpoint* findBreakpoint(const Location& location) const;
    void toggleBreakpoint(const Location& location);
    void setBreakpoint(const Location& location, const QString& condition);

    const QStringList& watches() const { return m_watches; }
    void setWatches(const QStringList& watches);
    /// The value of a watch or condition at frameStop(), or at the end of the trace; or else why it has none.
    std::expected<QString, QString> formatWatch(const QString& expression) const;

signals:
    /// `isByCommand` is false if a new trace caused the change.
    void positionChanged(bool isByCommand);
    /// The breakpoints or the watches have changed.
    void settingsChanged();
    /// A command could not do what was asked.
    void messageReported(const QString& message);

private:
    void runCommand(std::function<void(const debugger::Trace&)> command);
    void moveToStop(std::optional<int> stop);
    void handleSnapshot();
    void handleTextEdit(SourceId sourceId, const TextEdit& edit);
    QStringList collectExpressions() const;
    void applySettings();

    Document& m_document;
    LiveProbe& m_probe;
    std::optional<int> m_stop;
    std::optional<int> m_frameStop;
    std::optional<Stage> m_stage; ///< Of the latest trace.
    std::vector<Breakpoint> m_breakpoints;
    QStringList m_watches;
    std::vector<std::function<void(const debugger::Trace&)>> m_pendingCommands;
};

} // namespace lampwork
