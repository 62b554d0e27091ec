#pragma once

#include "core/glsl/Program.h"

namespace lampwork::debugger {

/// The numbers of vertices that a stage before the rasterizer consumes and produces.
struct StageLayout {
    int inputVertexCount = 1;      ///< That one invocation can read.
    int outputVertexCount = 1;     ///< Of each output primitive or patch.
    int invocationCount = 1;       ///< Per input patch or primitive, of a control or geometry stage.
    int maxEmittedVertexCount = 0; ///< A geometry stage's `max_vertices`.

    bool operator==(const StageLayout&) const = default;
};

/// `primitiveSize` is the number of vertices in each patch or primitive of the draw call.
StageLayout computeStageLayout(const glsl::Program& program, Stage stage, int primitiveSize);

/// The last stage of `program` before `stage`, which must not be the vertex stage.
Stage findPreviousStage(const glsl::Program& program, Stage stage);

/// The last stage of `program` before the rasterizer.
inline Stage findLastStage(const glsl::Program& program)
{
    return findPreviousStage(program, Stage::Fragment);
}
/// The first stage of `program` after `stage`, or `stage` itself if there is none.
Stage findNextStage(const glsl::Program& program, Stage stage);

} // namespace lampwork::debugger
