#pragma once

#include "core/debugger/DebugSession.h"
#include "core/debugger/picking/InputCapture.h"

namespace lampwork::debugger {

/// The front-most primitive at a pixel.
struct PickHit {
    int drawIndex = 0;
    glm::ivec2 pixel{0}; ///< From the bottom left of the draw's surface.
    /// The single primitive of one instance, or its entire submesh if the program reads gl_PrimitiveID.
    Batch batch;
    /// The calls that leave the depth and stencil values that `state` depends on.
    std::vector<GraphDrawCall> precedingCalls;
    DrawState state; ///< With it, rendering `batch` any number of times ends with the hit fragment.
};

/// A draw, and its program with the fragment stage from createInputCaptureStage().
struct InputCaptureDraw {
    int drawIndex = 0;
    ProgramText program;
    bool isCandidate = true; ///< If false, it only writes depth and stencil values.
};

/// Whether a smaller depth always wins with `state`, whatever else is in the depth and stencil buffers.
bool hasDefaultTests(const DrawState& state);

/// Returns nullopt if none of `draws`, which share a surface, covers `pixel`. Costs about one draw of the mesh.
Result<std::optional<PickHit>> pickPrimitive(DebugSession& session, std::span<const InputCaptureDraw> draws,
                                             glm::ivec2 pixel);

/// Returns, in order, the first `maxCount` primitives of `draw` that are rasterized at `pixel`, even if
/// they are hidden or culled. They are entire submeshes if the program reads gl_PrimitiveID.
Result<std::vector<Batch>> findCoveringBatches(DebugSession& session, const InputCaptureDraw& draw,
                                               glm::ivec2 pixel, size_t maxCount);

/// Renders `hit` with `program` once for each of `uniformSets`, and returns the color that each one writes.
Result<std::vector<glm::vec4>> readHitColors(DebugSession& session, const PickHit& hit, const ProgramText& program,
                                             std::span<const std::vector<UniformData>> uniformSets);

} // namespace lampwork::debugger
