#pragma once

#include "core/assets/mesh/Mesh.h"

namespace lampwork {

/// How a draw call assembles a mesh's vertices into primitives.
enum class InputTopology {
    Points,
    Lines,
    LineStrip,
    LinesAdjacency,
    LineStripAdjacency,
    Triangles,
    TriangleStrip,
    TrianglesAdjacency,
};

/// Separate primitives of equal size. A strip is expanded to the primitives that OpenGL would assemble from it.
struct PrimitiveList {
    std::vector<quint32> indices;
    std::vector<Submesh> submeshes; ///< Parallel to the mesh's.
};

/// Returns the number of indices that each primitive of `topology` has in a PrimitiveList.
int countPrimitiveVertices(InputTopology topology);

/// Assembles the primitives of `topology`. If `isSurface`, the indices of `mesh` are triangles, from which edges
/// and neighbors are derived. Otherwise they are a sequence of vertices.
PrimitiveList createPrimitiveList(const Mesh& mesh, InputTopology topology, bool isSurface);

} // namespace lampwork
