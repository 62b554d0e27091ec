#pragma once

// Generates the attributes that a triangle mesh's file omits. A vertex is split where its triangles need
// different values. Call the functions in this order: each uses the output of the previous ones.

#include "core/assets/mesh/Mesh.h"

namespace lampwork {

/// Generates the normals that are missing or zero. Edges sharper than 80 degrees are not smoothed.
void generateMissingNormals(Mesh& mesh);

/// If `mesh` has no UVs, generates them by box projection onto a cube that encloses `bounds`.
void generateMissingUvs(Mesh& mesh, const Bounds& bounds);

/// Generates the tangents that are missing or zero with computeTangents(), splitting vertices on UV mirror seams.
void generateMissingTangents(Mesh& mesh);

/// Replaces the three functions above for points or lines, which are treated as lying on a surface that faces +Z.
void generateMissingPlanarAttributes(Mesh& mesh, const Bounds& bounds);

} // namespace lampwork
