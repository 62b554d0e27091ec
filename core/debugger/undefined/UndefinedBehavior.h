#pragma once

// Finds the operations whose result GLSL leaves undefined, by running instrumented copies of a draw call's stages.

#include "core/debugger/DebugSession.h"
#include "core/debugger/undefined/Check.h"

namespace lampwork::debugger {

/// Each finding takes one more run of its stage.
inline constexpr int maxFindingsPerStage = 20;

struct UndefinedBehavior {
    Stage stage{};
    CheckKind kind{};
    Diagnostic warning; ///< At the operation, with its operands in one invocation, which it names.
};

/// As the next function, for one `stage` that the draw call has.
Result<std::vector<UndefinedBehavior>> findUndefinedBehavior(DebugSession& session, int drawIndex, Stage stage);
/// Checks every invocation of every stage of the draw at `drawIndex`, which must have a call, except for fragments
/// that the same draw call hides. Returns one finding per operation, ordered by stage and then by location.
Result<std::vector<UndefinedBehavior>> findUndefinedBehavior(DebugSession& session, int drawIndex);

/// Returns the warnings for all draw calls. One that cannot be checked gets a warning that says why.
Diagnostics diagnoseUndefinedBehavior(DebugSession& session);

} // namespace lampwork::debugger
