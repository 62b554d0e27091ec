#pragma once

#include "core/workers/importer/SourceScene.h"
#include "core/workers/importer/gltf/GltfFile.h"

namespace lampwork {

/// Reads the vertices, indices and morph targets of `primitive`, which belongs to the mesh at `meshIndex` and may
/// be compressed with Draco. Strips, fans and loops become lists. The result has no material, and is empty if the
/// primitive has no positions or after an error.
SourceMesh readPrimitive(GltfFile& file, int meshIndex, const tinygltf::Primitive& primitive,
                         const UvMapping& uvMapping);

} // namespace lampwork
