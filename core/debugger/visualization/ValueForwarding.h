#pragma once

// Carries the global `vec4 lw_visualizedValue` from the stage that computes it to the fragment stage. Its w is 0
// where the code did not run.

#include "core/debugger/instrumentation/StageVariant.h"

namespace lampwork::debugger {

/// The code that gives `lw_visualizedValue` its value in one stage.
struct ValueCode {
    QByteArray declarations; ///< Precede the user's code.
    QByteArray entry;        ///< Statements that run before `main`.
    QByteArray exit;         ///< Statements that run after it.
    QByteArray emission;     ///< Statements that run before each EmitVertex.
};

/// Makes `code` read the value that the stage before `stage` outputs.
void addValueInput(const glsl::Program& program, Stage stage, ValueCode& code);
/// Applies `rewrite` and `code` to `unit`, a stage before the rasterizer, and makes it output the value.
Result<glsl::CompiledStage> createValueOutputStage(const glsl::TranslationUnit& unit, Stage stage,
                                                   glsl::Rewrite& rewrite, const ValueCode& code);

} // namespace lampwork::debugger
