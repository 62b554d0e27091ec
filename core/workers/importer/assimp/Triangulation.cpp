#include "core/workers/importer/assimp/Triangulation.h"

#include <algorithm>

namespace lampwork {
namespace {

/// Triangulates a polygon by ear clipping. Assimp's own triangulation cuts across a corner that lies on a diagonal.
class EarClipper {
public:
    EarClipper(std::span<const glm::vec3> positions, std::span<const quint32> corners)
    {
        const glm::dvec3 origin = positions[corners[0]];
        m_corners.reserve(corners.size());
        for (size_t i = 0; i < corners.size(); ++i)
            m_corners.push_back({corners[i], glm::dvec3(positions[corners[i]]) - origin,
                                 (i + corners.size() - 1) % corners.size(), (i + 1) % corners.size()});
        for (const Corner& corner : m_corners)
            m_normal += glm::cross(corner.point, m_corners[corner.next].point);
        for (size_t i = 0; i < m_corners.size(); ++i) {
            if (computeTurn(m_corners[i]) <= 0)
                m_nonConvexCorners.push_back(i);
        }
    }

    void appendTriangles(std::vector<quint32>& indices)
    {
        // A convex quad is split from its first corner to its third; a larger convex polygon is a fan from its
        // last.
        size_t current = m_corners.size() == 4 ? 1 : 0;
        size_t rejectedCount = 0;
        for (size_t remainingCount = m_corners.size(); remainingCount >= 3; current = m_corners[current].next) {
            const Corner& corner = m_corners[current];
            // A degenerate or self-intersecting polygon may have no ear, and then the rest becomes a fan.
            if (remainingCount > 3 && rejectedCount < remainingCount) {
                rejectedCount = isEar(corner) ? 0 : rejectedCount + 1;
                if (rejectedCount > 0)
                    continue;
            }
            indices.insert(indices.end(), {m_corners[corner.previous].vertexIndex, corner.vertexIndex,
                                           m_corners[corner.next].vertexIndex});
            m_corners[corner.previous].next = corner.next;
            m_corners[corner.next].previous = corner.previous;
            std::erase(m_nonConvexCorners, current);
            --remainingCount;
        }
    }

private:
    struct Corner {
        quint32 vertexIndex;
        glm::dvec3 point;
        size_t previous, next;
    };

    /// Positive if the triangle has the polygon's winding.
    double computeOrientation(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) const
    {
        return glm::dot(glm::cross(b - a, c - a), m_normal);
    }

    double computeTurn(const Corner& corner) const
    {
        return computeOrientation(m_corners[corner.previous].point, corner.point, m_corners[corner.next].point);
    }

    /// Whether `corner` is convex, and no other corner is inside its triangle or on an edge of it.
    bool isEar(const Corner& corner) const
    {
        const glm::dvec3 &a = m_corners[corner.previous].point, &b = corner.point,
                         &c = m_corners[corner.next].point;
        const double turn = computeTurn(corner);
        // Rounding may move a corner that is on an edge to either side of it.
        const double tolerance = -1e-6 * turn;
        return turn > 0 && std::ranges::none_of(m_nonConvexCorners, [&](size_t otherIndex) {
                   const glm::dvec3& point = m_corners[otherIndex].point;
                   return point != a && point != b && point != c && computeOrientation(a, b, point) >= tolerance &&
                          computeOrientation(b, c, point) >= tolerance &&
                          computeOrientation(c, a, point) >= tolerance;
               });
    }

    std::vector<Corner> m_corners;
    std::vector<size_t> m_nonConvexCorners;
    glm::dvec3 m_normal{0};
};

} // namespace

void triangulatePolygon(std::span<const glm::vec3> positions, std::span<const quint32> corners,
                        std::vector<quint32>& indices)
{
    if (corners.size() == 3)
        indices.insert(indices.end(), corners.begin(), corners.end());
    else if (corners.size() > 3)
        EarClipper(positions, corners).appendTriangles(indices);
}

} // namespace lampwork
