#include "core/debugger/trace/BarrierEmulation.h"

#include "core/debugger/instrumentation/LeafMember.h"
#include "core/debugger/instrumentation/StageVariant.h"
#include "core/debugger/trace/ReplayInterface.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

QByteArray formatSnapshotName(int snapshotIndex, size_t columnIndex)
{
    return "lw_snapshot" + QByteArray::number(snapshotIndex) + '_' + QByteArray::number(qint64(columnIndex));
}

QByteArray formatBarrierCall(int barrierIndex)
{
    return "lw_endsAtBarrier" + QByteArray::number(barrierIndex) + "()";
}

} // namespace

BarrierEmulation::BarrierEmulation(const Replay& replay, Rewrite& rewrite)
    : m_invocationCount(replay.layout.invocationCount)
{
    // barrier() is allowed only in `main` itself, outside control flow.
    for (const Node& node : replay.originalUnit->tree.nodes)
        if (replay.stage == Stage::TessControl && isStageControlCall(node))
            if (const Node* statement = findAncestor(node, NodeKind::ExpressionStatement))
                rewrite.wrap(statement->range(), {}, "if (" + formatBarrierCall(m_barrierCount++) + ") return;");
    if (!hasBarriers())
        return;
    for (const WatchExpression& output : listOutputVertices(replay))
        for (const LeafMember& leaf :
             findLeafMembers(output.type, replay.originalUnit->tokens, maxInterfaceElementCount))
            for (const QByteArray& column : leaf.formatColumns(output.expression))
                m_columns.emplace_back(column, leaf.getColumnType());
}

QByteArray BarrierEmulation::generateDeclarations() const
{
    QByteArray text;
    for (int i = 0; i < m_barrierCount; ++i)
        text += "bool " + formatBarrierCall(i) + ';';
    return text;
}

QByteArray BarrierEmulation::generateDefinitions() const
{
    QByteArray variables = hasBarriers() ? "int lw_phase;" : "";
    QByteArray functions;
    for (int i = 0; i < m_barrierCount; ++i) {
        for (const auto& [columnIndex, column] : std::views::enumerate(m_columns)) {
            const QByteArray type = column.second.name().toUtf8();
            variables += type + ' ' + formatSnapshotName(i, columnIndex) + " = " + type + "(0);";
        }
        // The next phase starts from this snapshot, and accumulates its writes in its own.
        const bool hasNext = i + 1 < m_barrierCount;
        functions += "bool " + formatBarrierCall(i) + "{ if (lw_phase == " + QByteArray::number(i) + ") {" +
                     generateCopies(Direction::Store, i) +
                     (hasNext ? generateCopies(Direction::Store, i + 1) : QByteArray()) + "return true; }" +
                     generateCopies(Direction::Load, i);
        if (hasNext)
            functions += "if (lw_phase == " + QByteArray::number(i + 1) + ") {" +
                         generateCopies(Direction::Load, i + 1) + '}';
        functions += "return false; }";
    }
    return variables + functions;
}

QByteArray BarrierEmulation::generateEntry() const
{
    return hasBarriers() ? "if (lw_phase == 0) {" + generateCopies(Direction::Load, 0) + '}' : QByteArray();
}

QByteArray BarrierEmulation::wrapInvocation(const QByteArray& invocation) const
{
    if (!hasBarriers())
        return invocation;
    return QByteArray("int lw_tracedInvocation = gl_InvocationID;"
                      "for (int lw_runIndex = 0; lw_runIndex <= BARRIERS * INVOCATIONS; ++lw_runIndex) {"
                      "lw_phase = lw_runIndex / INVOCATIONS; lw_isRecording = lw_phase == BARRIERS;"
                      "gl_InvocationID = lw_isRecording ? lw_tracedInvocation : lw_runIndex % INVOCATIONS;")
               .replace("BARRIERS", QByteArray::number(m_barrierCount))
               .replace("INVOCATIONS", QByteArray::number(m_invocationCount)) +
           invocation + '}';
}

QByteArray BarrierEmulation::generateCopies(Direction direction, int snapshotIndex) const
{
    QByteArray text;
    for (const auto& [columnIndex, column] : std::views::enumerate(m_columns)) {
        const QByteArray snapshot = formatSnapshotName(snapshotIndex, columnIndex);
        text += (direction == Direction::Load ? column.first + " = " + snapshot : snapshot + " = " + column.first) +
                ';';
    }
    return text;
}

} // namespace lampwork::debugger
