#pragma once

#include "core/workers/importer/ImportContext.h"
#include "core/workers/importer/SourceScene.h"

namespace lampwork {

/// Reads the triangles of an OBJ, FBX, DAE, PLY, STL or glTF 1.0 model. `bytes` is the model file's content.
Result<SourceScene> readAssimpScene(ImportContext& context, const QByteArray& bytes);

} // namespace lampwork
