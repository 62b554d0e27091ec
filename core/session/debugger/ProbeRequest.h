#pragma once

// The work that LiveProbe posts to the engine's thread.

#include "core/debugger/capture/CaptureTable.h"
#include "core/debugger/visualization/LightingDiagram.h"

namespace lampwork {

/// A row of a table that the user selected.
struct CaptureRow {
    DrawId drawId{};
    std::shared_ptr<const debugger::CaptureTable> table;
    size_t row = 0;
};

/// Selects the invocations before the rasterizer, or that of a compute stage. std::monostate selects those that
/// produced the pixel.
using ProbeSelection = std::variant<std::monostate, debugger::PipelinePath, debugger::VertexLocation, CaptureRow,
                                    debugger::InvocationLocation>;

struct ProbeRequest {
    RenderJob job;
    debugger::PixelLocation pixel; ///< In framebuffer coordinates, even for a draw with a render target.
    Stage stage = Stage::Fragment; ///< If the selected draw lacks it, the fragment stage is traced.
    ProbeSelection selection;
    QStringList watches;
    std::optional<std::map<QString, debugger::VectorOverride>> vectorOverrides;
    std::stop_token stopToken; ///< Stopped when an edit or a new location outdates the request.
    std::function<void(RenderJob&)> synchronizeJob; ///< See LivePreview::createJobSynchronizer().
    bool canCompileChecks = false;
    bool needsHistory = false;
    bool needsTable = false;
};

/// The probe's trace for a recent revision of the document.
struct ProbeSnapshot {
    std::optional<debugger::ProbeResult> probeResult;
    QString errorMessage;        ///< Why `probeResult` or `lightResponse` is unset. Empty for an uncovered pixel.
    bool hasFailed = false;      ///< A retry can be slow, so it waits for an edit or a move.
    bool isStale = false;        ///< The source has an error, so the last working build was probed.
    bool isCheckPending = false; ///< A later request will look for undefined behavior, which needs a compilation.
    QStringList watches;         ///< Those of the request.
    SceneState scene;            ///< The scene state of the probed draw.
    std::vector<debugger::LightingVector> vectors;
    std::optional<debugger::LightResponseCurve> lightResponse;
    DrawId computeDrawId{};         ///< For the compute stage, even without a `probeResult`.
    glm::ivec3 invocationCounts{0}; ///< Of that draw.
};

/// What surrounds the traced invocation. It needs more programs than the trace, so it is computed afterwards.
struct ProbeContext {
    std::optional<debugger::PathDetails> details; ///< Unset for a full-screen draw, and if nothing is selected.
    Result<debugger::PixelHistory> history;
    DrawId tableDrawId{};
    Result<std::shared_ptr<const debugger::CaptureTable>> table; ///< Null unless it was requested.
};

// These return nullopt if they were cancelled. They replace the stage and the selection of `request` with those
// that they used.
std::optional<ProbeSnapshot> computeProbeSnapshot(ProbeRequest& request, debugger::Prober& prober, Engine& engine,
                                                  const WaitOptions& baseOptions);
std::optional<ProbeContext> computeProbeContext(ProbeRequest& request, debugger::Prober& prober, Engine& engine,
                                                const WaitOptions& baseOptions);

/// Returns the message of `error`, after its file name and line if it has them.
QString formatProbeError(const Diagnostic& error);

} // namespace lampwork
