#pragma once

#include "core/assets/mesh/Mesh.h"

namespace lampwork {

/// Creates the vertices, faces and skeleton of Shape::Limb: a vertical, tapered arm with four bones.
Mesh makeLimb(int detail);

} // namespace lampwork
