#pragma once

#include "core/workers/importer/ImportContext.h"
#include "core/workers/importer/SourceScene.h"

namespace lampwork {

/// Flattens the instances of `scene` into one mesh in model space, and generates the missing attributes. A mesh has
/// one primitive type, so lines are used only if there are no triangles, and points only if there are neither.
Result<Mesh> buildMesh(ImportContext& context, SourceScene scene);

} // namespace lampwork
