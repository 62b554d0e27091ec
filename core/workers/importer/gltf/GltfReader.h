#pragma once

#include "core/workers/importer/SourceScene.h"
#include "core/workers/importer/gltf/GltfFile.h"

namespace lampwork {

/// Reads the default scene of a glTF 2.0 model, or else its first scene, or else all of its nodes.
Result<SourceScene> readGltfScene(ImportContext& context, const GltfContainer& container);

} // namespace lampwork
