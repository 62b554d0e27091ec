#pragma once

#include "core/debugger/trace/Replay.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::debugger {

/// Generates the code with which one replayed control invocation sees, after each barrier(), what all the others
/// wrote before it. In phase N, every invocation runs from its start to barrier N, and leaves a snapshot of the
/// outputs. Each later run loads that snapshot at that barrier. The traced invocation runs last.
class BarrierEmulation {
public:
    /// Adds the calls that follow each barrier to `rewrite`.
    BarrierEmulation(const Replay& replay, glsl::Rewrite& rewrite);

    /// If false, the other functions add no code.
    bool hasBarriers() const { return m_barrierCount > 0; }
    /// Must precede the user's code.
    QByteArray generateDeclarations() const;
    /// Must follow the user's code.
    QByteArray generateDefinitions() const;
    /// Must run in each invocation, after its outputs are zeroed.
    QByteArray generateEntry() const;
    /// Repeats `invocation`, the statements that run the stage once, for all phases.
    QByteArray wrapInvocation(const QByteArray& invocation) const;

private:
    enum class Direction { Load, Store };

    QByteArray generateCopies(Direction direction, int snapshotIndex) const;

    int m_invocationCount;
    int m_barrierCount = 0;
    std::vector<std::pair<QByteArray, glsl::Type>> m_columns; ///< Each scalar and vector of the outputs.
};

} // namespace lampwork::debugger
