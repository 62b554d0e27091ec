#include "editors/probe/PathPainting.h"

#include "core/debugger/picking/SurfacePoint.h"
#include "editors/probe/DiagramPainting.h"
#include "editors/probe/OverlayPainting.h"

#include <QPainterPath>

namespace lampwork {
namespace {

constexpr QRgb patchColor = 0xff5ac8fa;
constexpr QRgb primitiveColor = 0xffffd24a;

/// Returns nullopt for a position behind the camera, or far outside the image.
std::optional<QPointF> projectPosition(const glm::vec4& clipPosition, QSizeF size)
{
    const glm::vec2 position = debugger::convertClipToNormalized(clipPosition);
    // False for NaN too.
    const bool isNearViewport = clipPosition.w > 0 && glm::length(position) < 100;
    if (!isNearViewport)
        return std::nullopt;
    return QPointF(position.x * size.width(), position.y * size.height());
}

/// An edge, by the positions of its ends in ascending order.
using EdgeKey = std::array<std::pair<double, double>, 2>;

/// Returns the edges of `primitives`. With `isOutlineOnly`, an edge that two of them share is omitted.
QPainterPath traceEdges(const debugger::StageCapture& capture, auto&& primitives, QSizeF size, bool isOutlineOnly)
{
    std::map<EdgeKey, int> useCounts;
    const int vertexCount = capture.verticesPerPrimitive;
    for (const size_t primitive : primitives) {
        for (int i = 0; i < (vertexCount == 3 ? 3 : 1); ++i) {
            const auto start = projectPosition(capture.getPosition(primitive * vertexCount + i), size);
            const auto end =
                projectPosition(capture.getPosition(primitive * vertexCount + (i + 1) % vertexCount), size);
            if (!start || !end)
                continue;
            EdgeKey key{{{start->x(), start->y()}, {end->x(), end->y()}}};
            std::ranges::sort(key);
            ++useCounts[key];
        }
    }
    QPainterPath path;
    for (const auto& [key, useCount] : useCounts) {
        const QPointF start(key[0].first, key[0].second);
        if (vertexCount == 1) {
            path.addEllipse(start, 2, 2);
        } else if (useCount == 1 || !isOutlineOnly) {
            path.moveTo(start);
            path.lineTo(key[1].first, key[1].second);
        }
    }
    return path;
}

void paintCorners(QPainter& painter, QSizeF size, const debugger::PathDetails& details, int selectedCorner)
{
    for (const auto& [corner, clipPosition] : std::views::enumerate(details.cornerPositions)) {
        const std::optional<QPointF> position = projectPosition(clipPosition, size);
        if (!position)
            continue;
        QPainterPath dot;
        dot.addEllipse(*position, 1.5, 1.5);
        if (corner == selectedCorner)
            paintProbeMarker(painter, *position, true);
        else
            paintOutlinedPath(painter, dot, QColor(patchColor), 2);
        paintOverlayLabel(painter, QRectF(*position + QPointF(8, 4), QSizeF(60, 30)), Qt::AlignLeft | Qt::AlignTop,
                          QString::number(corner));
    }
}

} // namespace

void paintPath(QPainter& painter, QSizeF size, const debugger::PathDetails& details, Stage stage)
{
    // More edges would hide the surface, and would be slow to paint.
    constexpr size_t maxWireframeCount = 200;
    const debugger::StageCapture& rasterized = details.rasterized;
    const auto allPrimitives = std::views::iota(size_t(0), rasterized.countPrimitives());
    if (details.patch) {
        if (allPrimitives.size() <= maxWireframeCount)
            painter.strokePath(traceEdges(rasterized, allPrimitives, size, false),
                               QPen(QColor::fromRgba(patchColor & 0x70ffffff), 1));
        painter.strokePath(traceEdges(rasterized, allPrimitives, size, true), QPen(QColor(patchColor), 1.5));
    }
    if (stage != Stage::TessControl && (stage != Stage::Vertex || !details.patch))
        paintOutlinedPath(painter, traceEdges(rasterized, details.selectedPrimitives, size, false),
                          QColor(primitiveColor), 1.2);
    if (details.patch && stage <= Stage::TessControl)
        paintCorners(painter, size, details,
                     stage == Stage::Vertex ? details.path.corner : details.path.controlInvocation);
    if (stage == Stage::TessEvaluation && details.generatedPosition)
        if (const std::optional<QPointF> position = projectPosition(*details.generatedPosition, size))
            paintProbeMarker(painter, *position, true);
}

} // namespace lampwork
