#include "core/assets/mesh/PrimitiveList.h"

#include <QHash>

#include <numeric>
#include <ranges>

namespace lampwork {
namespace {

using IndexList = std::vector<quint32>;
using IndexSpan = std::span<const quint32>;

/// Returns the position in a triangle list of the corner that is `stepCount` after `corner` in its triangle.
size_t getNextCorner(size_t corner, size_t stepCount = 1)
{
    return corner - corner % 3 + (corner + stepCount) % 3;
}

/// Maps each vertex to the first one at its position, so that a seam in the UVs or normals is not a boundary.
IndexList weldPositions(const Mesh& mesh)
{
    IndexList order(mesh.positions.size());
    std::iota(order.begin(), order.end(), 0);
    // Generated seams differ by rounding errors.
    const float cellSize = std::max(mesh.bounds.getRadius(), 1e-30F) / 65536;
    const auto getCell = [&](quint32 index) {
        const glm::vec3 cell = glm::round((glm::vec3(mesh.positions[index]) - mesh.bounds.getCenter()) / cellSize);
        return std::tuple(std::llrint(cell.x), std::llrint(cell.y), std::llrint(cell.z));
    };
    std::ranges::stable_sort(order, {}, getCell);
    IndexList welded(order.size());
    for (size_t i = 0; i < order.size(); ++i)
        welded[order[i]] = i > 0 && getCell(order[i]) == getCell(order[i - 1]) ? welded[order[i - 1]] : order[i];
    return welded;
}

/// Finds, for a directed edge of a triangle mesh, the corner at which it starts.
class EdgeTable {
public:
    explicit EdgeTable(const Mesh& mesh) : m_indices(mesh.indices), m_welded(weldPositions(mesh))
    {
        m_corners.reserve(qsizetype(m_indices.size()));
        for (size_t corner = m_indices.size() / 3 * 3; corner-- > 0;)
            if (!isDegenerate(corner))
                m_corners.insert(getKey(corner, getNextCorner(corner)), quint32(corner));
    }

    /// Whether two corners of the triangle that has `corner` coincide.
    bool isDegenerate(size_t corner) const
    {
        return std::ranges::any_of(std::array{0U, 1U, 2U}, [&](size_t step) {
            return getVertex(getNextCorner(corner, step)) == getVertex(getNextCorner(corner, step + 1));
        });
    }

    /// Returns the corner at which the neighboring triangle's side of the edge from `corner` starts.
    std::optional<size_t> findTwin(size_t corner) const
    {
        const auto twin = m_corners.constFind(getKey(getNextCorner(corner), corner));
        return twin == m_corners.cend() ? std::nullopt : std::optional<size_t>(*twin);
    }

private:
    quint64 getVertex(size_t corner) const { return m_welded[m_indices[corner]]; }
    quint64 getKey(size_t start, size_t end) const { return getVertex(start) << 32 | getVertex(end); }

    IndexSpan m_indices;
    IndexList m_welded;
    QHash<quint64, quint32> m_corners;
};

void appendEdgePrimitives(const Mesh& mesh, const Submesh& submesh, const EdgeTable& edges, bool hasAdjacency,
                          IndexList& output)
{
    for (size_t corner = submesh.firstIndex; corner < submesh.firstIndex + submesh.indexCount / 3 * 3; ++corner) {
        const std::optional<size_t> twin = edges.findTwin(corner);
        // At a boundary, the neighbor is the triangle itself, seen from behind.
        if (hasAdjacency)
            output.insert(output.end(),
                          {mesh.indices[corner], mesh.indices[getNextCorner(twin.value_or(corner), 2)]});
        else if (twin.value_or(corner) >= corner && !edges.isDegenerate(corner))
            output.insert(output.end(), {mesh.indices[corner], mesh.indices[getNextCorner(corner)]});
    }
}

void appendSequencePrimitives(IndexSpan sequence, InputTopology topology, IndexList& output)
{
    using enum InputTopology;
    if (topology != LineStrip && topology != LineStripAdjacency && topology != TriangleStrip)
        return output.append_range(sequence);
    for (const auto& [index, window] :
         sequence | std::views::slide(countPrimitiveVertices(topology)) | std::views::enumerate) {
        output.append_range(window);
        if (topology == TriangleStrip && index % 2 == 1)
            std::swap(output[output.size() - 3], output[output.size() - 2]);
    }
}

IndexList listDistinctVertices(IndexSpan indices)
{
    IndexList vertices(std::from_range, indices);
    std::ranges::sort(vertices);
    vertices.erase(std::ranges::unique(vertices).begin(), vertices.end());
    return vertices;
}

} // namespace

int countPrimitiveVertices(InputTopology topology)
{
    return std::array{1, 2, 2, 4, 4, 3, 3, 6}[std::to_underlying(topology)];
}

PrimitiveList createPrimitiveList(const Mesh& mesh, InputTopology topology, bool isSurface)
{
    using enum InputTopology;
    std::optional<EdgeTable> edges;
    if (isSurface && (topology == Lines || topology == TrianglesAdjacency))
        edges.emplace(mesh);
    PrimitiveList list;
    for (const Submesh& submesh : mesh.submeshes) {
        const IndexSpan indices = IndexSpan(mesh.indices).subspan(submesh.firstIndex, submesh.indexCount);
        const auto firstIndex = quint32(list.indices.size());
        if (edges)
            appendEdgePrimitives(mesh, submesh, *edges, topology == TrianglesAdjacency, list.indices);
        else if (isSurface && (topology == Triangles || topology == TriangleStrip))
            list.indices.append_range(indices);
        else if (isSurface || topology == Points)
            appendSequencePrimitives(listDistinctVertices(indices), topology, list.indices);
        else
            appendSequencePrimitives(indices, topology, list.indices);
        list.submeshes.push_back({firstIndex, quint32(list.indices.size()) - firstIndex, submesh.materialIndex});
    }
    return list;
}

} // namespace lampwork
