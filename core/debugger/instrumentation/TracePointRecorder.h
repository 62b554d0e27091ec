#pragma once

#include "core/debugger/instrumentation/Watches.h"
#include "core/debugger/trace/Replay.h"

namespace lampwork::debugger {

/// The GLSL that the expressions of a TracePointRecorder need. Unless `replay` is logged, they keep one step in
/// `lw_recordedBits`. `lw_target` is its number or its piece, depending on `variant`, and the other of the two is
/// kept in `lw_recordedPiece` or `lw_recordedStep`. If `canPause` is true, nothing is recorded while
/// `lw_isRecording` is false.
QByteArray generateRecordingFunctions(const Replay& replay, ReplayVariant variant, bool canPause);

/// Adds a trace point to a Replay for each value and event.
class TracePointRecorder : public Recorder {
public:
    TracePointRecorder(const glsl::TranslationUnit& unit, Replay& replay, ReplayVariant variant);

    QByteArrayList recordValue(const WatchExpression& watch, int loopDepth) override;
    QByteArrayList recordEvent(ControlFlowEvent event, size_t tokenIndex, int loopDepth) override;
    QByteArrayList recordCall(const glsl::Node& call, int loopDepth) override;
    QByteArrayList recordStatement(const glsl::Node& statement, int loopDepth) override;

    /// Fails at the first value past the limit on the size of the instrumentation.
    Result<void> checkSize() const;
    /// Pairs each line of a function with each event that determines whether code on that line executes.
    std::vector<LineCoverage> computeLineCoverage() const;

private:
    QByteArrayList recordWatch(const WatchStatement& watchStatement, int loopDepth);
    /// Returns the first piece of `point`, which is at `tokenIndex`.
    int addPoint(TracePoint point, size_t tokenIndex);

    const glsl::TranslationUnit& m_unit;
    Replay& m_replay;
    ReplayVariant m_variant;
    std::vector<int> m_statementByToken;           ///< Indices into Replay::statements; -1 outside any statement.
    std::unordered_map<size_t, int> m_eventPieces; ///< By the token at which the event's code starts.
    qint64 m_byteCount = 0;
    std::optional<Location> m_overLimitLocation;
};

} // namespace lampwork::debugger
