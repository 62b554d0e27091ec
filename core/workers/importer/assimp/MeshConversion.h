#pragma once

#include "core/workers/importer/SourceScene.h"

#include <assimp/mesh.h>

namespace lampwork {

/// Returns the triangulated polygons of `source`, without bones or a material, or nullopt if a vertex index is out
/// of range.
std::optional<SourceMesh> convertMesh(const aiMesh& source, const UvMapping& uvMapping);

} // namespace lampwork
