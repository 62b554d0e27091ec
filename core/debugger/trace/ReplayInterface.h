#pragma once

// Replaces the inputs, outputs and pipeline calls of a replayed stage, so that it is valid as a fragment stage.

#include "core/debugger/trace/Replay.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::debugger {

/// The declarations that replace built-in variables, by built-in name. Empty for a name that is only a member.
using BuiltInDeclarations = std::map<QByteArray, QByteArray>;

/// Turns the inputs and outputs into plain variables, and removes the stage's layout and its pipeline calls. The
/// result must precede the code.
BuiltInDeclarations detachFromPipeline(const Replay& replay, glsl::Rewrite& rewrite);
/// Also renames in generated code. Names that begin with `gl_` are reserved, so no scope can shadow them.
void renameBuiltIns(const BuiltInDeclarations& declarations, glsl::StageTokens& tokens);

QByteArray declareInputUniform(const Replay& replay);
/// Gives each input its value for the lane `lw_parity` of the quad.
QByteArray generateInputAssignments(const Replay& replay);
/// Returns each output; for a control stage, each vertex of each output.
std::vector<WatchExpression> listOutputVertices(const Replay& replay);

} // namespace lampwork::debugger
