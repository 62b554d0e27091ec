#pragma once

#include "core/debugger/DrawDebugger.h"

namespace lampwork::debugger {

/// Selects one invocation of each stage before the rasterizer. Those of absent stages are ignored.
struct PipelinePath {
    DrawId drawId{};
    quint32 inputPrimitive = 0; ///< The patch or mesh primitive, numbered across the instances.
    int corner = 0;             ///< The vertex within `inputPrimitive`.
    int controlInvocation = 0;
    glm::vec2 tessCoord{1.0F / 3}; ///< Selects the nearest generated vertex.
    /// Among those that the patch generates. If unset, it is the first that has the generated vertex.
    std::optional<quint32> generatedPrimitive;
    int geometryInvocation = 0;
    std::optional<quint32> emittedPrimitive; ///< Among those that the geometry stage emits for `inputPrimitive`.

    bool operator==(const PipelinePath&) const = default;
};

/// Returns the path to `row` of `capture`, which starts at an input primitive of `draw`.
Result<PipelinePath> findPathToRow(DrawDebugger& draw, const StageCapture& capture, size_t row);
/// Returns the path through the first input primitive that has the mesh's vertex at `vertexIndex`, if there is one.
std::optional<PipelinePath> findPathToVertex(const DrawDebugger& draw, quint32 vertexIndex, int instance = 0);
/// Returns the path to the primitive at `primitiveIndex` of `capture`, which is of the last stage, through its
/// vertex and its corner that are nearest to `pixel`, from the bottom left.
Result<PipelinePath> findPathToPrimitive(DrawDebugger& draw, const StageCapture& capture, size_t primitiveIndex,
                                         glm::ivec2 pixel);

/// Returns the clip-space position of each vertex of an input primitive, for a program whose vertex stage is not
/// the last. If each is a corner of the tessellation domain, this is the position generated there, and otherwise
/// the one that the scene's matrices give, or none if the draw has several instances.
Result<std::vector<glm::vec4>> locateCorners(DrawDebugger& draw, quint32 inputPrimitive);

/// Moves `path` to the nearest vertex of `generated`, the evaluation stage's capture of its patch, which must not
/// be empty. Returns the row of that vertex.
size_t selectGeneratedVertex(const StageCapture& generated, PipelinePath& path);

} // namespace lampwork::debugger
