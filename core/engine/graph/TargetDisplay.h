#pragma once

#include "core/engine/graph/FrameGraph.h"

namespace lampwork {

/// Draws a triangle that covers the surface with 3 vertices, and outputs `vec2 ndcPosition`.
extern const char* const fullScreenVertexShader;
/// Defines the GLSL function `getDirection(p, faceIndex)`, where `p` is 2 (s, t) - 1 on that cube map face.
extern const char* const cubeDirectionFunction;

/// Adds a pass that scales the surface `source`, or its `cubeFace`, to fit a new surface of `format`, and returns
/// that surface. A single channel is displayed in grayscale, and integers from 0 to 255 as 0 to 1.
ResourceHandle addTargetDisplayPass(FrameGraph& graph, ResourceHandle source, int cubeFace,
                                    const SurfaceFormat& format);

} // namespace lampwork
