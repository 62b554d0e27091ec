#include "core/debugger/trace/TraceLog.h"

#include "core/glsl/transforms/ReportBlock.h"

namespace lampwork::debugger {
namespace {

/// An element of `lw_log`. Element 0 has the finding and the step count; then come the first steps, and then the
/// last step of each piece.
struct LogEntry {
    glm::uvec4 bits;
    quint32 piece = 0;
    quint32 number = 0;
    std::array<quint32, 2> padding{};
};

constexpr auto loggingFunctions = R"(
int lw_logStep(int lw_piece) {
    ++lw_stepCount;
    int lw_index = lw_stepCount <= MAX_STEPS ? lw_stepCount : MAX_STEPS + 1 + lw_piece;
    lw_log[lw_index].lw_pieceAndNumber = ivec2(lw_piece, lw_stepCount);
    return lw_index;
}
void lw_record(int lw_piece) { if (lw_isRecording) lw_logStep(lw_piece); }
void lw_record(int lw_piece, uvec4 lw_value) {
    if (lw_isRecording) {
        int lw_index = lw_logStep(lw_piece);
        lw_log[lw_index].lw_bits = lw_value;
    }
})";

} // namespace

QByteArray generateLoggingFunctions()
{
    return "struct lw_LogEntry { uvec4 lw_bits; ivec2 lw_pieceAndNumber; };" +
           glsl::declareReportBlock("lw_LogEntry lw_log[];") +
           QByteArray(loggingFunctions).replace("MAX_STEPS", QByteArray::number(maxTracedSteps));
}

QByteArray generateLoggingMain(const Replay& replay, ReplayVariant variant)
{
    const QByteArray run =
        replay.stage == Stage::Compute ? "lw_run(ivec2(0));" : "lw_run(ivec2(gl_FragCoord.xy) & 1);";
    if (variant == ReplayVariant::UndefinedBehavior)
        return "uniform int lw_firstCell; void main() { lw_lastReportedCheck = lw_firstCell;" + run +
               "if (lw_finding.x > 0.0) lw_log[0].lw_bits = lw_recordedBits; }";
    return "void main() {" + run + "if (lw_stepCount > 0) lw_log[0].lw_pieceAndNumber.y = lw_stepCount; }";
}

qint64 computeLogByteCount(const Replay& replay)
{
    return (1 + maxTracedSteps + std::ssize(replay.pointByPiece)) * qint64(sizeof(LogEntry));
}

TraceLog decodeLog(const Replay& replay, const BufferData& report)
{
    const std::span<const LogEntry> entries = report.getElements<LogEntry>();
    const qint64 totalCount = entries.front().number;
    const size_t pieceCount = replay.pointByPiece.size();
    const auto decodeEntry = [&](const LogEntry& entry) {
        return TraceStep{int(std::min<size_t>(entry.piece, pieceCount - 1)), entry.bits, entry.number, totalCount};
    };
    TraceLog log{.finding = glm::uintBitsToFloat(entries.front().bits)};
    log.steps.assign_range(entries.subspan(1, std::min<qint64>(totalCount, maxTracedSteps)) |
                           std::views::transform(decodeEntry));
    if (totalCount <= maxTracedSteps)
        return log;
    log.lastSteps.resize(pieceCount);
    for (const LogEntry& entry : entries.subspan(1))
        if (const TraceStep step = decodeEntry(entry); step.number > 0)
            log.lastSteps[step.piece] = step;
    return log;
}

} // namespace lampwork::debugger
