#include "editors/probe/OverlayLayout.h"

#include <QStyle>

namespace lampwork {
namespace {

constexpr double overlaySpacing = 6;

} // namespace

OverlayLayout::OverlayLayout(QSizeF viewportSize)
    : m_area(QRectF({}, viewportSize) - (QMarginsF() + overlaySpacing))
{
}

QRectF OverlayLayout::findRect(QSizeF size, Qt::Alignment alignment) const
{
    const QPointF preferred =
        QStyle::alignedRect(Qt::LeftToRight, alignment, size.toSize(), m_area.toRect()).topLeft();
    const QPointF first = m_area.topLeft();
    const QPointF last(std::max(m_area.right() - size.width(), first.x()),
                       std::max(m_area.bottom() - size.height(), first.y()));
    // Each coordinate of the optimum is the preferred one, or touches an edge or an occupied rectangle.
    std::vector<double> lefts{preferred.x(), first.x(), last.x()};
    std::vector<double> tops{preferred.y(), first.y(), last.y()};
    for (const QRectF& occupied : m_occupiedRects) {
        lefts.append_range(
            std::array{occupied.left() - size.width() - overlaySpacing, occupied.right() + overlaySpacing});
        tops.append_range(
            std::array{occupied.top() - size.height() - overlaySpacing, occupied.bottom() + overlaySpacing});
    }
    const auto createRect = [&](const std::tuple<double, double>& corner) {
        return QRectF(QPointF(std::round(std::clamp(std::get<0>(corner), first.x(), last.x())),
                              std::round(std::clamp(std::get<1>(corner), first.y(), last.y()))),
                      size);
    };
    const auto computeCost = [&](const QRectF& rect) {
        // The model is usually in the middle, so the opposite edge is better than a position further inward.
        const double edgeDistance = alignment.testFlag(Qt::AlignVCenter) ? 0 : computeEdgeDistance(rect);
        return std::pair(computeOverlap(rect), 6 * edgeDistance + (rect.topLeft() - preferred).manhattanLength());
    };
    return std::ranges::min(std::views::cartesian_product(lefts, tops) | std::views::transform(createRect), {},
                            computeCost);
}

QRectF OverlayLayout::allocate(QSizeF size, Qt::Alignment alignment)
{
    return m_occupiedRects.emplace_back(findRect(size, alignment));
}

double OverlayLayout::computeOverlap(const QRectF& rect) const
{
    double overlap = 0;
    for (const QRectF& occupied : m_occupiedRects) {
        const QRectF intersection = occupied & rect;
        overlap += intersection.width() * intersection.height();
    }
    return overlap;
}

double OverlayLayout::computeEdgeDistance(const QRectF& rect) const
{
    return std::min(rect.top() - m_area.top(), m_area.bottom() - rect.bottom());
}

} // namespace lampwork
