#pragma once

// Recognizes the vertex shaders that are written to fill the image, not to show a model.

#include "core/engine/bindings/Bindings.h"

namespace lampwork {

/// Whether `program` is written for a full-screen quad, unless the user selects a mesh.
bool needsScreenQuad(const glsl::Program& program, const UniformOverrides& overrides);
/// Returns the mode that `program` is written for, unless the user selects a mesh.
CameraMode selectCameraMode(const glsl::Program& program, const UniformOverrides& overrides);
/// Returns two triangles from -1 to 1 in x and y. No vertex is shared, so `gl_VertexID` counts from 0 to 5.
MeshConfig createScreenQuad();

} // namespace lampwork
