#include "core/glsl/ide/refactoring/OccurrenceGraph.h"

namespace lampwork::glsl::ide {

int OccurrenceGraph::addVertex(const Occurrence& occurrence)
{
    if (!occurrence.file.isEmpty())
        if (const auto [entry, isNew] = m_indices[occurrence.file].try_emplace(occurrence.offset, size()); !isNew)
            return entry->second;
    m_parents.push_back(size());
    m_vertices.push_back({occurrence});
    return m_parents.back();
}

std::optional<int> OccurrenceGraph::findVertex(const QString& file, qsizetype offset) const
{
    const auto found = m_indices.find(file);
    if (found == m_indices.end() || !found->second.contains(offset))
        return std::nullopt;
    return found->second.at(offset);
}

int OccurrenceGraph::findRoot(int vertex)
{
    while (m_parents[vertex] != vertex)
        vertex = m_parents[vertex] = m_parents[m_parents[vertex]];
    return vertex;
}

} // namespace lampwork::glsl::ide
