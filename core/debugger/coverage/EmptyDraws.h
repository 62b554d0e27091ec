#pragma once

// Explains why a draw call covers no pixel.

#include "core/debugger/DebugSession.h"

namespace lampwork::debugger {

enum class LossCause {
    OutOfView, ///< The shaders are not at fault: another camera shows the mesh.
    ZeroTessLevel,
    NothingEmitted,
    NonFinitePosition,
    Clipped,
    ClipDistance,
    Degenerate,
    TooSmall,
    Culled,
    Discarded,
    DepthTest,
    Unknown, ///< The analysis failed.
};

struct EmptyDraw {
    LossCause cause{};
    Diagnostic warning;                  ///< At the line that loses the draw call, with the evidence.
    std::optional<Camera> framingCamera; ///< Shows the mesh. Set only for LossCause::OutOfView.
    DrawId drawId{};
};

/// The draw calls of a rendered frame that covered no pixel. This only reads their counts.
std::vector<DrawId> findEmptyDraws(const FrameResult& frameResult);

/// Renders variants of each of `drawIds`, a result of findEmptyDraws() for the job of `session`, to find where it
/// is lost. Omits a draw call whose program already has a warning that explains it.
std::vector<EmptyDraw> explainEmptyDraws(DebugSession& session, std::span<const DrawId> drawIds);

/// Returns the warnings for the empty draw calls of `frameResult`, which `job` produced. Does no work if there are
/// none.
Diagnostics diagnoseEmptyDraws(Engine& engine, RenderJob job, const FrameResult& frameResult,
                               const WaitOptions& waitOptions);

} // namespace lampwork::debugger
