#pragma once

#include <QRectF>

#include <vector>

namespace lampwork {

/// Positions the banners and panels of one viewport image so that they cover neither each other nor a gizmo.
class OverlayLayout {
public:
    explicit OverlayLayout(QSizeF viewportSize);

    /// The viewport without its margins.
    const QRectF& area() const { return m_area; }
    /// Marks `rect` as occupied by something that cannot move.
    void reserve(const QRectF& rect) { m_occupiedRects.push_back(rect); }
    /// Returns the free rectangle of `size` that is nearest to `alignment`, or else the one with the least overlap.
    QRectF findRect(QSizeF size, Qt::Alignment alignment) const;
    /// Reserves and returns findRect().
    QRectF allocate(QSizeF size, Qt::Alignment alignment);
    /// Returns the area that `rect` shares with the occupied rectangles, in square pixels.
    double computeOverlap(const QRectF& rect) const;
    /// Returns the distance from `rect` to the top or the bottom of area(), whichever is nearer.
    double computeEdgeDistance(const QRectF& rect) const;

private:
    QRectF m_area;
    std::vector<QRectF> m_occupiedRects;
};

} // namespace lampwork
