#pragma once

#include "core/workers/importer/SourceScene.h"
#include "core/workers/importer/gltf/GltfFile.h"

namespace lampwork {

/// Sets the clips and the animated morph targets of `scene`. `nodeIndices` maps each glTF node to its index in
/// `scene`, or to -1 if it is not in the scene.
void readGltfAnimations(GltfFile& file, std::span<const int> nodeIndices, SourceScene& scene);

} // namespace lampwork
