#pragma once

#include "core/debugger/compute/ComputeInvocation.h"
#include "core/debugger/picking/SurfacePoint.h"
#include "core/debugger/pipeline/PathDetails.h"
#include "core/debugger/pipeline/PixelHistory.h"

namespace lampwork::debugger {

struct PixelLocation {
    glm::ivec2 pixel{0}; ///< From the top left of the framebuffer, or of the draw's render target.
    /// Restricts the probe to this draw. If unset, the front-most draw into the framebuffer is probed.
    std::optional<int> drawIndex;

    bool operator==(const PixelLocation&) const = default;
};

struct VertexLocation {
    DrawId drawId{};
    quint32 vertexIndex = 0;
    int instance = 0;

    bool operator==(const VertexLocation&) const = default;
};

/// A trace, and the location at which it was recorded.
struct ProbeResult {
    Trace trace;
    DrawId drawId{};
    int drawIndex = 0;                ///< In the job that was probed.
    QStringList watchErrors;          ///< For each watch, why it has no value in this stage; otherwise empty.
    SurfacePoint point;               ///< Valid only if hasPoint().
    std::optional<PickHit> hit;       ///< Set only for the front-most fragment.
    std::optional<PipelinePath> path; ///< Set by probePath() and probeFragment().
    /// Of `point`, on the draw's surface: (0, 0) is top left, (1, 1) bottom right.
    glm::vec2 normalizedPosition{0};
    std::optional<int> instance;            ///< gl_InstanceID, if the draw call has several instances.
    std::optional<glm::ivec3> invocationId; ///< gl_GlobalInvocationID, for a compute stage.

    bool hasPoint() const { return hit || trace.stage == Stage::Vertex; }
};

/// When the trace of a control invocation includes the outputs of its patch, which need one more program.
enum class PatchOutputs { Always, IfCompiled };

/// Traces what the driver computes in one invocation of any stage. Instrumented programs are cached, so changing
/// the location or the uniforms needs no compilation. Use it only on its engine's thread. The draw that an argument
/// names must be one of the session's job.
class Prober {
public:
    /// Each later trace has the values of these GLSL expressions at its stops.
    void setWatches(const QStringList& watches) { m_watches = watches; }

    /// Traces the front-most fragment. Returns nullopt if there is none, or if `location` is outside the surface.
    Result<std::optional<ProbeResult>> probePixel(DebugSession& session, const PixelLocation& location);
    /// Like probePixel() for the framebuffer, but traces the compute invocation if its image is displayed instead.
    Result<std::optional<ProbeResult>> probeDisplayedPixel(DebugSession& session, glm::ivec2 pixel);
    Result<ProbeResult> probeVertex(DebugSession& session, const VertexLocation& location);
    /// `stage` must precede the fragment stage.
    Result<ProbeResult> probePath(DebugSession& session, PipelinePath path, Stage stage,
                                  PatchOutputs patchOutputs = PatchOutputs::Always);
    /// Traces the fragment of the primitive that `path` selects, even if it is hidden. Returns nullopt if that
    /// primitive does not cover `pixel`, which is from the top left.
    Result<std::optional<ProbeResult>> probeFragment(DebugSession& session, const PipelinePath& path,
                                                     glm::ivec2 pixel);
    Result<ProbeResult> probeInvocation(DebugSession& session, const InvocationLocation& location);
    /// Traces the compute invocation that writes `pixel`, from the top left of the draw's image, if one does.
    Result<std::optional<ProbeResult>> probeTexel(DebugSession& session, DrawId drawId, glm::ivec2 pixel);

    /// Returns the invocations that produced the front-most fragment, through the vertices nearest to it.
    Result<std::optional<PipelinePath>> pickPath(DebugSession& session, const PixelLocation& location);
    /// Lists the fragments of every draw into the surface of `location`.
    Result<PixelHistory> listFragments(DebugSession& session, const PixelLocation& location);
    /// The result is valid until the next call of any function of this object. Fails if the draw is disabled.
    Result<DrawDebugger> getDraw(DebugSession& session, DrawId drawId);

private:
    DrawDebugger createDrawDebugger(DebugSession& session, int drawIndex);
    Result<std::optional<PickHit>> findHit(DebugSession& session, const PixelLocation& location);

    QStringList m_watches;
    LruCache<std::pair<const Build*, int>, InstrumentedPrograms> m_programCache{
        4}; ///< By build and primitive size.
};

} // namespace lampwork::debugger
