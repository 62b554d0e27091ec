#pragma once

#include "core/debugger/instrumentation/WriteAnalyzer.h"

namespace lampwork::debugger {

enum class ControlFlowEvent {
    Enter, ///< Entry into a function.
    Leave,
    Iteration, ///< The start of a loop iteration.
    Branch,    ///< The start of a branch, or of the code after one.
    // The following do not determine which code runs next.
    Statement, ///< A loop, `switch`, `break` or `continue` is reached, or a function is about to be called.
    Discard,
    BuiltInCall, ///< A call of `barrier`, or of a function that emits a vertex or ends a primitive.
};

/// Supplies the code that instrumentation inserts. Each method returns void GLSL expressions, possibly none.
/// `loopDepth` counts the enclosing loops within the function.
class Recorder {
public:
    virtual ~Recorder() = default;
    virtual QByteArrayList recordValue(const WatchExpression& watch, int loopDepth) = 0;
    /// The code from `tokenIndex` up to the token of the next event runs if this event occurs. For an Iteration,
    /// the result can include statements.
    virtual QByteArrayList recordEvent(ControlFlowEvent /*event*/, size_t /*tokenIndex*/, int /*loopDepth*/)
    {
        return {};
    }
    /// Runs before a Call node is evaluated.
    virtual QByteArrayList recordCall(const glsl::Node& /*call*/, int /*loopDepth*/) { return {}; }
    /// Runs before a statement that is not a block or a label. `statement` is a function's body for its closing
    /// brace. The result can include statements.
    virtual QByteArrayList recordStatement(const glsl::Node& /*statement*/, int /*loopDepth*/) { return {}; }
};

inline QByteArray formatStatements(const QByteArrayList& expressions)
{
    return expressions.isEmpty() ? QByteArray() : expressions.join(";\n") + ";\n";
}

} // namespace lampwork::debugger
