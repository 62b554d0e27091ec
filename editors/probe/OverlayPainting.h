#pragma once

// Overlays on the rendered image. The image can have any color, so they use fixed colors instead of the theme's.

#include "core/base/Translate.h"

#include <QPainter>

namespace lampwork {

class OverlayLayout;

namespace debugger {
struct VisualizationLegend;
}

inline constexpr QRgb overlayTextColor = 0xfff0ece4;
inline constexpr QRgb overlaySecondaryTextColor = 0xffaab0ba;

/// Fills `rect` with a dark, translucent background for text.
void paintOverlayBackground(QPainter& painter, const QRectF& rect);
/// Paints `text` on a background of matching size, positioned in `area` by `alignment`.
void paintOverlayLabel(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text);
/// Paints `text`, unless it is empty, in the free part of `layout` that is nearest to `alignment`.
void paintBanner(QPainter& painter, OverlayLayout& layout, Qt::Alignment alignment, const QString& text);
/// Strokes `path` in `color`, with a dark outline.
void paintOutlinedPath(QPainter& painter, const QPainterPath& path, const QColor& color, double width);

/// Paints the `title` of the visualized expression and its color mapping near the top right of `layout`.
void paintLegend(QPainter& painter, OverlayLayout& layout, const QString& title,
                 const debugger::VisualizationLegend& legend, const QString& exitHint = Tr::tr("Esc to exit"));

} // namespace lampwork
