#pragma once

#include "core/debugger/capture/StageCapture.h"
#include "core/debugger/instrumentation/StageVariant.h"

namespace lampwork::debugger {

/// OpenGL guarantees 64 components for transform feedback, and as many for the outputs of a stage. A stage with
/// more is captured once for each chunk.
inline constexpr int maxWordsPerChunk = 56;

/// The stages that copy the outputs of one stage to `feedbackOutputName`. The uniform `lw_chunk` selects the words,
/// and `lw_firstPrimitive` is added to gl_PrimitiveID for VertexOrigin::inputPrimitive.
struct CaptureStages {
    StageVariants variants; ///< The stages after the last of these must be removed.
    CaptureLayout layout;   ///< Its `wordCount` is a multiple of the chunk size.
};

/// Transform feedback cannot record a control stage, so an evaluation stage follows it that emits one point for
/// each control point, in an unspecified order, and at least two. Its VertexOrigin::inputPrimitive is not set, and
/// neither is that of a vertex stage.
Result<CaptureStages> createCaptureStages(const glsl::Program& program, Stage stage);

} // namespace lampwork::debugger
