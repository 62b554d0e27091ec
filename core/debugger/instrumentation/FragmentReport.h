#pragma once

#include "core/debugger/instrumentation/StageVariant.h"

namespace lampwork::debugger {

/// The GLSL that makes a fragment stage output a measurement instead of its color.
struct FragmentReport {
    QByteArray declarations; ///< They precede the user's code.
    QByteArray onDiscard;    ///< Statements that run in place of each `discard`.
    /// Statements that run after the user's `main`, and either assign the vec4 `lw_report` or discard.
    QByteArray statements;
};

/// Applies `rewrite` and `report` to the fragment stage `unit`. A `discard` only ends the loops, and sets the int
/// `lw_discardToken` to its token index if it is the first; otherwise that is 0.
Result<glsl::CompiledStage> createReportingStage(const glsl::TranslationUnit& unit, glsl::Rewrite rewrite,
                                                 const FragmentReport& report);

} // namespace lampwork::debugger
