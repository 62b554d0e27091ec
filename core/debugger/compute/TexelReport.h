#pragma once

// A compute shader has no pixel of its own. To show something per pixel, an instrumented copy reports a value for
// each texel that it writes to DebugSession::findDebuggedImage().

#include "core/debugger/DebugSession.h"

namespace lampwork::debugger {

struct TexelReport {
    QByteArray declarations; ///< They precede the user's code.
    QByteArray entry;        ///< Statements that run before the user's `main`.
    QByteArray exit;         ///< Statements that run after each write to the image, before `value`.
    QByteArray value;        ///< A uvec4.
};

/// Applies `rewrite` and `report` to the compute stage of the draw at `drawIndex`. Fails if it writes no image.
Result<ProgramText> linkTexelReport(DebugSession& session, int drawIndex, glsl::Rewrite rewrite,
                                    const TexelReport& report);
/// Runs the entire dispatch with `program`, a result of linkTexelReport(). Returns a uvec4 per texel, bottom row
/// first, which is zero if no invocation writes the texel.
Result<BufferData> readTexelReport(DebugSession& session, int drawIndex, const ProgramText& program);

} // namespace lampwork::debugger
