#include "editors/probe/OverlayPainting.h"

#include "core/base/Translate.h"
#include "core/debugger/visualization/VariableVisualizer.h"
#include "editors/probe/OverlayLayout.h"

#include <QPainterPath>

namespace lampwork {
namespace {

QString formatLegendNumber(double number)
{
    return QString::number(number, 'g', 4);
}

} // namespace

void paintOverlayBackground(QPainter& painter, const QRectF& rect)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(14, 15, 19, 205));
    painter.drawRoundedRect(rect, 5, 5);
}

void paintOverlayLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text)
{
    const QMarginsF padding(6, 2, 6, 2);
    const int flags = int(alignment) | Qt::TextWordWrap;
    const QRectF rect = QFontMetricsF(painter.font()).boundingRect(area - padding, flags, text);
    paintOverlayBackground(painter, rect + padding);
    painter.setPen(QColor(overlayTextColor));
    painter.drawText(rect, flags | Qt::TextDontClip, text);
}

void paintBanner(QPainter& painter, OverlayLayout& layout, Qt::Alignment alignment, const QString& text)
{
    if (text.isEmpty())
        return;
    const QMarginsF padding(8, 4, 8, 4);
    const int flags = int(alignment & Qt::AlignHorizontal_Mask) | Qt::TextWordWrap;
    const auto findRect = [&](double widthFraction) {
        const QRectF bounds = QRectF(0, 0, layout.area().width() * widthFraction, layout.area().height()) - padding;
        const QRectF textRect = QFontMetricsF(painter.font()).boundingRect(bounds, flags, text);
        return layout.findRect((textRect + padding).size(), alignment);
    };
    // Wrap the text if that frees it from an overlap, or from the middle of the image.
    const auto computeCost = [&](const QRectF& candidate) {
        return std::pair(layout.computeOverlap(candidate),
                         !alignment.testFlag(Qt::AlignVCenter) && layout.computeEdgeDistance(candidate) > 60);
    };
    const QRectF rect = std::ranges::min({findRect(1), findRect(0.6), findRect(0.35)}, {}, computeCost);
    layout.reserve(rect);
    paintOverlayBackground(painter, rect);
    painter.setPen(QColor(overlayTextColor));
    painter.drawText(rect - padding, flags | Qt::TextDontClip, text);
}

void paintOutlinedPath(QPainter& painter, const QPainterPath& path, const QColor& color, double width)
{
    painter.strokePath(path, QPen(QColor(0, 0, 0, 190), width + 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintLegend(QPainter& painter, OverlayLayout& layout, const QString& title,
                 const debugger::VisualizationLegend& legend, const QString& exitHint)
{
    if (!legend.errorMessage.isEmpty() || legend.componentCount == 0) {
        const QString errorMessage =
            legend.errorMessage.isEmpty() ? Tr::tr("no fragment executes %1").arg(title) : legend.errorMessage;
        paintBanner(painter, layout, Qt::AlignTop | Qt::AlignRight, errorMessage + " · " + exitHint);
        return;
    }
    const QFontMetricsF metrics(painter.font());
    const double lineHeight = metrics.height() + 2;
    const double width = std::min(layout.area().width(), lineHeight * 19);
    const QRectF panelRect = layout.allocate({width, 2 * lineHeight + 8}, Qt::AlignTop | Qt::AlignRight);
    const QRectF titleRect(panelRect.left() + 8, panelRect.top() + 4, width - 16, lineHeight);
    const QRectF rangeRect = titleRect.translated(0, lineHeight);
    paintOverlayBackground(painter, panelRect);
    painter.setPen(QColor(overlaySecondaryTextColor));
    painter.drawText(titleRect, Qt::AlignRight, exitHint);
    painter.setPen(QColor(overlayTextColor));
    painter.drawText(
        titleRect, Qt::AlignLeft,
        metrics.elidedText(title, Qt::ElideRight, titleRect.width() - metrics.horizontalAdvance(exitHint) - 12));
    if (legend.componentCount > 1) {
        painter.drawText(rangeRect, Qt::AlignLeft,
                         (legend.componentCount == 2 ? Tr::tr("x, y from %1 to %2 as red, green")
                                                     : Tr::tr("x, y, z from %1 to %2 as red, green, blue"))
                             .arg(formatLegendNumber(legend.rangeMin), formatLegendNumber(legend.rangeMax)));
    } else if (legend.minValue == legend.maxValue) {
        painter.drawText(rangeRect, Qt::AlignLeft,
                         Tr::tr("%1 at every pixel").arg(formatLegendNumber(legend.minValue)));
    } else {
        const QString minText = formatLegendNumber(legend.rangeMin);
        const QString maxText = formatLegendNumber(legend.rangeMax);
        const QRectF gradientRect = rangeRect.adjusted(metrics.horizontalAdvance(minText) + 8, 3,
                                                       -metrics.horizontalAdvance(maxText) - 8, -5);
        QLinearGradient gradient(gradientRect.topLeft(), gradientRect.topRight());
        for (size_t i = 0; i < debugger::colorMapStops.size(); ++i) {
            const auto& color = debugger::colorMapStops[i];
            gradient.setColorAt(double(i) / (debugger::colorMapStops.size() - 1),
                                QColor::fromRgbF(color[0], color[1], color[2]));
        }
        painter.drawText(rangeRect, Qt::AlignLeft, minText);
        painter.drawText(rangeRect, Qt::AlignRight, maxText);
        painter.fillRect(gradientRect, gradient);
    }
}

} // namespace lampwork
