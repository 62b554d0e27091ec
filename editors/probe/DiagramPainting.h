#pragma once

class QPainter;
class QPointF;

namespace lampwork {

class OverlayLayout;
struct ProbeSnapshot;

/// Paints a ring at `origin`, or a diamond if `isVertex` is true.
void paintProbeMarker(QPainter& painter, const QPointF& origin, bool isVertex);
/// Paints the vectors of `snapshot` from `origin`, and their angles and the response curve in a corner of `layout`.
void paintLightingDiagram(QPainter& painter, OverlayLayout& layout, const QPointF& origin,
                          const ProbeSnapshot& snapshot);

} // namespace lampwork
