#pragma once

#include "core/ipc/Request.h"

#include <epoxy/gl.h>

namespace lampwork::gl {

GLenum getPrimitiveMode(Topology topology);

/// Sets the fixed-function state of `call`: primitive assembly, rasterization, depth, stencil and blending.
void applyRenderState(const DrawCall& call);

} // namespace lampwork::gl
