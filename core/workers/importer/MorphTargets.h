#pragma once

#include "core/workers/importer/SourceScene.h"

namespace lampwork {

/// Returns `mesh` with each of its morph targets applied at the corresponding element of `weights`.
SourceMesh applyMorphTargets(SourceMesh mesh, std::span<const float> weights);

/// Returns the displacements that `target` of `source` gives the vertices of `submesh`. `submesh` is `source`
/// transformed by `toModel`, with all attributes; `sourceIndices` has the source vertex of each of its indices.
std::vector<MorphDelta> computeMorphDeltas(const SourceMesh& source, const SourceMorphTarget& target,
                                           const glm::mat4& toModel, const Mesh& submesh,
                                           std::span<const quint32> sourceIndices);

} // namespace lampwork
