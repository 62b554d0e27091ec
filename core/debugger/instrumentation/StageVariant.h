#pragma once

// The edits that all rewritten copies of a stage share.

#include "core/glsl/Program.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::debugger {

/// The stages that replace those of a program.
using StageVariants = PerStage<std::optional<glsl::CompiledStage>>;

/// The existing analysis of `stage`. Fails unless the stage is present, has no syntax errors and defines `main`.
Result<glsl::SharedUnit> getInstrumentableUnit(const glsl::Program& program, Stage stage);

/// Turns the user's inputs or outputs, according to `storage`, into plain global variables.
void demoteInterface(const glsl::TranslationUnit& unit, glsl::Storage storage, glsl::Rewrite& rewrite);
/// Removes each redeclaration of a built-in variable or block that has this `storage`.
void removeRedeclarations(const glsl::TranslationUnit& unit, glsl::Storage storage, glsl::Rewrite& rewrite);
/// Renames `main` to `lw_userMain`, inserts `prologue` and `epilogue` around the code, and applies `rewrite`.
glsl::StageTokens wrapStage(const glsl::TranslationUnit& unit, glsl::Rewrite& rewrite, const QByteArray& prologue,
                            const QByteArray& epilogue);
/// `tokens` is a rewritten copy of `unit`. Fails if the copy could not be checked for truncated loops.
Result<glsl::CompiledStage> finishVariant(const glsl::TranslationUnit& unit, glsl::StageTokens tokens);

/// Whether `node` is the callee of `barrier`, or of a built-in function that emits a vertex or ends a primitive.
bool isStageControlCall(const glsl::Node& node);
/// Converts the scalar or vector `expression` of `type` to a vec4, ivec4 or uvec4, padded with zeros.
QByteArray formatAsVector4(const QByteArray& expression, const glsl::Type& type);

} // namespace lampwork::debugger
