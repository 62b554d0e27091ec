#pragma once

#include "core/workers/importer/SkeletonBuilder.h"

namespace lampwork {

/// Returns the matrix that applies `transform` to a normal, up to a positive factor, even if it is singular.
glm::dmat3 computeNormalTransform(const glm::mat4& transform);

/// Returns the primitives of `source` in model space, without those that have a non-finite position. The result
/// has only the file's attributes, and an invalid normal or tangent is zero. If `sourceIndices` is null, identical
/// vertices are welded; otherwise it receives the source vertex of each of the result's indices.
Mesh readSubmesh(const SourceMesh& source, const MeshBinding& binding, std::vector<quint32>* sourceIndices);

/// Appends the vertices and primitives of `submesh` to `mesh`, with the material `materialIndex`.
void appendSubmesh(Mesh& mesh, Mesh submesh, std::optional<int> materialIndex);

} // namespace lampwork
