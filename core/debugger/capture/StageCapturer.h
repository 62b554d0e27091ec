#pragma once

#include "core/debugger/DebugSession.h"
#include "core/debugger/capture/PrimitiveRange.h"
#include "core/debugger/capture/StageCapture.h"

namespace lampwork::debugger {

/// Records the outputs of one stage before the rasterizer, with transform feedback.
class StageCapturer {
public:
    /// Links the capture program for `stage` of `build`. If given, `variant` replaces that stage; the outputs that
    /// it adds are captured too.
    static Result<StageCapturer> create(DebugSession& session, const Build& build, Stage stage,
                                        const std::optional<glsl::CompiledStage>& variant = {});

    /// Runs the draw at `drawIndex`, whose active build must be that of create(). Fails if the result would exceed
    /// limits::maxCaptureBytes.
    Result<StageCapture> captureRange(DebugSession& session, int drawIndex, PrimitiveRange range) const;
    Result<StageCapture> captureDraw(DebugSession& session, int drawIndex) const;
    /// Sets uniforms that the variant adds, for the following captures.
    void setUniforms(std::vector<UniformData> uniforms) { m_uniforms = std::move(uniforms); }

private:
    StageCapturer() = default;

    GraphDrawCall createCall(const GraphDrawCall& originalCall, PrimitiveRange range) const;

    ProgramText m_program;
    std::vector<UniformData> m_uniforms;
    std::shared_ptr<const CaptureLayout> m_layout;
    int m_outputVertexCount = 0; ///< Per primitive; 0 for a vertex stage, which has that of the draw call.
    bool m_canSplitBatches = false;
};

} // namespace lampwork::debugger
