#pragma once

#include "editors/notes/math/MathNode.h"

#include <QPainterPath>

class QPainter;

namespace lampwork::math {

/// The height above the baseline on which fraction rules, large operators and delimiters are centered.
inline constexpr double axisHeight = 0.31;
inline constexpr double ruleThickness = 0.06;

/// Typeset content, as outlines. Lengths are in em. The origin is the left end of the baseline, and y points down.
struct Box {
    struct Shape {
        QPainterPath path;
        double strokeWidth = 0; ///< 0 fills the path.
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Shape> shapes;

    double getHeight() const { return ascent + descent; }
    /// Adds `child` with its origin at `position`, and grows to contain it.
    void addBox(const Box& child, QPointF position);
    void appendBox(const Box& child) { addBox(child, {width, 0}); }
    /// Adds a line along `path`, and grows to contain it.
    void addStroke(const QPainterPath& path);
    void addPolyline(const QList<QPointF>& points);
    Box scaled(double factor) const;
    Box centeredOnAxis() const;
    /// `emSize` is in the painter's units.
    void paint(QPainter& painter, QPointF origin, double emSize, const QColor& color) const;
};

Box createGlyphBox(const Glyphs& glyphs);
/// Returns `delimiter`, centered on the axis and at least `height` tall.
Box createDelimiterBox(QChar delimiter, double height);

} // namespace lampwork::math
