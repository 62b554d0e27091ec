#pragma once

#include "core/glsl/ide/refactoring/References.h"

#include <unordered_map>

namespace lampwork::glsl::ide {

/// The occurrences of a name, in disjoint sets. Each set becomes an Entity.
class OccurrenceGraph {
public:
    struct Vertex {
        Occurrence occurrence; ///< Has no file if the name is not written out.
        QFlags<EntityTrait> traits;
        bool isResolved = false; ///< An analysis has found what it refers to.
    };

    /// Returns the index of the vertex at the file and offset of `occurrence`, which is added if it is new.
    int addVertex(const Occurrence& occurrence);
    std::optional<int> findVertex(const QString& file, qsizetype offset) const;
    Vertex& operator[](int index) { return m_vertices[index]; }
    int size() const { return int(m_vertices.size()); }

    void unite(int first, int second) { m_parents[findRoot(first)] = findRoot(second); }
    /// Unites `vertex` with the first vertex that was given for `key`, which `groups` stores.
    template <class Groups>
    void uniteByKey(Groups& groups, const Groups::key_type& key, int vertex)
    {
        unite(vertex, groups.try_emplace(key, vertex).first->second);
    }
    /// Equal for the vertices of one set.
    int findRoot(int vertex);

private:
    std::vector<Vertex> m_vertices;
    std::vector<int> m_parents;
    std::map<QString, std::unordered_map<qsizetype, int>> m_indices;
};

} // namespace lampwork::glsl::ide
