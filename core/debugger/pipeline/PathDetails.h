#pragma once

#include "core/debugger/pipeline/PipelinePath.h"
#include "core/debugger/pipeline/TessellationLevels.h"

namespace lampwork::debugger {

struct PatchDetails {
    glsl::TessLayout layout;
    PatchLevels levels;
    StageCapture generated; ///< The evaluation stage's output for this patch.
};

/// What the stages of a draw call produce for the input primitive of a path.
struct PathDetails {
    PipelinePath path; ///< With the generated vertex and primitive resolved, unless the patch is discarded.
    PerStage<std::optional<StageLayout>> layouts; ///< Unset for the fragment stage and for absent stages.
    PrimitiveNumbering numbering;
    std::vector<quint32> cornerIndices;     ///< The mesh's vertices that form the input primitive.
    std::vector<glm::vec4> cornerPositions; ///< In clip space; see locateCorners().
    std::optional<PatchDetails> patch;
    StageCapture rasterized;                    ///< The last stage's output for the input primitive.
    std::vector<size_t> selectedPrimitives;     ///< Those of `rasterized` that the selected invocations produced.
    std::optional<glm::vec4> generatedPosition; ///< Of the selected generated vertex, if it is in clip space.
};

Result<PathDetails> describePath(DrawDebugger& draw, PipelinePath path);
/// The rows of `capture`, which is of the whole draw, that the invocation in `details` produced.
std::vector<size_t> findSelectedRows(const StageCapture& capture, const PathDetails& details);
/// The draw must have an evaluation stage.
Result<PatchLevels> captureLevels(DrawDebugger& draw, quint32 patchIndex);

} // namespace lampwork::debugger
