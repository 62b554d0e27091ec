#pragma once

#include "core/assets/mesh/PrimitiveList.h"
#include "core/engine/bindings/Bindings.h"
#include "core/ipc/Request.h"
#include "core/ipc/SharedMesh.h"

#include <mutex>

namespace lampwork {

/// A PrimitiveList with a copy of its indices in shared memory, which is null if it has none.
struct SharedPrimitiveList : PrimitiveList {
    std::shared_ptr<SharedMemory> indexBuffer;
};

/// A mesh whose arrays are copied to shared memory on first use.
class MeshAsset {
public:
    /// `sharedArrays` holds the arrays of `mesh` that are already in shared memory.
    explicit MeshAsset(Mesh mesh, SharedArrays sharedArrays = {});

    /// Returns the variant of `asset` that has `weights` applied to its morph targets. The variant shares all
    /// other arrays, and the bounds, with the mesh as it was loaded.
    static std::shared_ptr<const MeshAsset> applyMorphWeights(const std::shared_ptr<const MeshAsset>& asset,
                                                              const MorphWeights& weights);

    /// The mesh as it was loaded. Its address is the same in all morphed variants.
    const Mesh& mesh() const { return m_original ? m_original->m_mesh : m_mesh; }
    /// The positions, normals and tangents after morphing. The other members may be empty.
    const Mesh& morphedVertices() const { return m_mesh; }
    const BoundingSphere& boundingSphere() const { return m_boundingSphere; }
    /// Returns a constant attribute if the mesh has no array for `semantic`. This function and getIndexBuffer()
    /// throw std::bad_alloc if shared memory cannot be allocated. A direction is padded with w = 0 if
    /// `componentCount`, that of the shader's input, is 4.
    VertexAttributeData getAttributeData(const QByteArray& name, AttributeSemantic semantic,
                                         int componentCount = 3) const;
    SharedBlock getIndexBuffer(bool usesQuads) const;
    /// See createPrimitiveList(). `isSurface` must be the same in every call. Also throws std::bad_alloc.
    std::shared_ptr<const SharedPrimitiveList> getPrimitiveList(InputTopology topology, bool isSurface) const;

private:
    /// Calls `getArray()` only on the first request for `arrayId`.
    template <class Function>
    SharedBlock getOrCreateSharedArray(MeshArray arrayId, const Function& getArray, bool isPadded = false) const;
    /// `semantic` is Normal or Bitangent. OpenGL would fill in the missing w with 1.
    SharedBlock getPaddedDirections(AttributeSemantic semantic) const;

    Mesh m_mesh;
    BoundingSphere m_boundingSphere;
    std::shared_ptr<const MeshAsset> m_original; ///< Set in a morphed variant, as are the weights.
    MorphWeights m_morphWeights;
    mutable std::mutex m_mutex;
    mutable SharedArrays m_sharedArrays;
    mutable SharedArrays m_paddedArrays;
    mutable std::map<InputTopology, std::shared_ptr<const SharedPrimitiveList>> m_primitiveLists;
    mutable std::weak_ptr<const MeshAsset> m_latestVariant; ///< Reused, so that a paused clip uploads nothing.
};

} // namespace lampwork
