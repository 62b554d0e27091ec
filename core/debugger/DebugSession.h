#pragma once

#include "core/debugger/instrumentation/StageVariant.h"
#include "core/engine/Engine.h"
#include "core/engine/graph/FramePasses.h"

namespace lampwork::debugger {

/// Issues auxiliary draw calls for a renderable FramePlan. They read the render targets and buffers as they are
/// before the draw call that they copy, and never change them.
class DebugSession {
public:
    DebugSession(Engine& engine, const RenderJob& job, const FramePlan& plan, const WaitOptions& waitOptions);

    const RenderJob& job() const { return m_job; }
    const FramePlan& plan() const { return m_plan; }
    /// Fails if the draw at `drawIndex` is disabled.
    Result<SharedBuild> getActiveBuild(int drawIndex) const;
    /// The planned draw at `drawIndex` must have a call.
    const GraphDrawCall& getDrawCall(int drawIndex) const
    {
        return m_frameGraph.getDrawCall(m_plan.draws[drawIndex].id);
    }
    /// Returns the size of the surface that the draw at `drawIndex` renders into, or of findDebuggedImage().
    glm::ivec2 getSurfaceSize(int drawIndex) const;
    /// The name of the render target that the viewport shows; empty for the framebuffer.
    QString getDisplayedTarget() const;
    /// The location of the fragment output that goes to the displayed image, or else 0.
    int getColorLocation(int drawIndex) const;
    /// The displayed image if the compute shader at `drawIndex` writes it, or else the first that it writes, or
    /// null.
    const StorageBinding* findDebuggedImage(int drawIndex) const;
    /// The index of the compute draw that is the last to write the displayed image, if there is one.
    std::optional<int> findDisplayedDispatch() const;
    /// The number of pixels of the surface of the draw at `drawIndex` per pixel of the viewport.
    glm::dvec2 getSurfaceScale(int drawIndex) const;
    /// Converts a `pixel` of the viewport to one of the surface of the draw at `drawIndex`.
    glm::ivec2 mapToSurface(int drawIndex, glm::ivec2 pixel) const;
    /// Whether the latest failure was a cancellation.
    bool wasCancelled() const { return m_isCancelled; }
    /// Whether the latest request failed because the driver truncated a loop.
    bool wasTruncated() const { return m_isTruncated; }

    /// Replaces stages of `text` with `variants`, adapted to the driver, and returns the result. A link error is
    /// located at the nearest line of the user's source.
    Result<ProgramText> linkProgram(ProgramText text, StageVariants variants);
    Result<ProgramText> linkStage(ProgramText text, Stage stage, const glsl::CompiledStage& variant);
    Result<ProgramText> linkFragmentStage(ProgramText text, const glsl::CompiledStage& variant)
    {
        return linkStage(std::move(text), Stage::Fragment, variant);
    }
    /// Renders `calls` at `pixel` of a surface of `size`, and returns the colors that the batches read back.
    Result<std::vector<glm::vec4>> samplePixel(glm::ivec2 size, glm::ivec2 pixel, std::vector<GraphDrawCall> calls);
    /// Renders `call` to a zeroed float surface of `size`, and passes it to `readPixels`, bottom row first.
    Result<void> renderSurface(glm::ivec2 size, GraphDrawCall call,
                               const std::function<void(std::span<const glm::vec4>)>& readPixels);
    /// `call` must have DrawCall::feedback.
    Result<FeedbackData> recordFeedback(GraphDrawCall call);
    /// See addReportPass().
    Result<BufferData> readReport(GraphDrawCall call, qint64 byteCount, glm::ivec2 pixel = {});
    /// Returns the buffer called `name`, one of the plan's, at the end of the frame, or as the draw at
    /// `writerIndex` leaves it. It is zero if that draw does not write it.
    Result<BufferData> readBuffer(const QString& name, std::optional<int> writerIndex = {});
    /// Like renderSurface(), for the plan's framebuffer.
    Result<void> renderFramebuffer(const std::function<void(std::span<const glm::vec4>)>& readPixels);

private:
    Result<GraphResults> executeGraph(const FrameGraph& graph, bool rendersInStrips);
    Result<void> readSurface(FrameGraph graph, ResourceHandle surface,
                             const std::function<void(std::span<const glm::vec4>)>& readPixels);
    std::unexpected<Diagnostic> handleRenderError(const RenderError& error);

    Engine& m_engine;
    const RenderJob& m_job;
    const FramePlan& m_plan;
    const WaitOptions& m_waitOptions;
    FrameGraph m_frameGraph; ///< The plan's passes. Each auxiliary pass is added to a copy.
    FrameResources m_resources;
    std::optional<FrameGraph> m_lastSampleGraph; ///< `m_frameGraph` with the pass of the latest samplePixel().
    bool m_isCancelled = false;
    bool m_isTruncated = false;
};

} // namespace lampwork::debugger
