#pragma once

#include "core/assets/mesh/Mesh.h"
#include "core/platform/SharedMemory.h"

namespace lampwork {

enum class MeshArray {
    Positions,
    Normals,
    Uvs,
    SecondUvs,
    Tangents,
    Bitangents,
    Bones,
    Weights,
    Colors,
    Indices,
    QuadIndices
};

/// Copies of a mesh's arrays in shared memory, which the renderer process can map.
using SharedArrays = std::map<MeshArray, std::shared_ptr<SharedMemory>>;

/// Calls `visit(MeshArray, std::vector&)` for each array that a Mesh stores.
template <class Visitor>
void forEachArray(Mesh& mesh, const Visitor& visit)
{
    visit(MeshArray::Positions, mesh.positions);
    visit(MeshArray::Normals, mesh.normals);
    visit(MeshArray::Uvs, mesh.uvs);
    visit(MeshArray::SecondUvs, mesh.secondUvs);
    visit(MeshArray::Tangents, mesh.tangents);
    visit(MeshArray::Bones, mesh.bones);
    visit(MeshArray::Weights, mesh.weights);
    visit(MeshArray::Colors, mesh.colors);
    visit(MeshArray::Indices, mesh.indices);
    visit(MeshArray::QuadIndices, mesh.quadIndices);
}

} // namespace lampwork
