#include "editors/notes/math/MathBox.h"

#include <QFontMetricsF>
#include <QPainter>

namespace lampwork::math {
namespace {

/// Outlines are read at a size at which rounding to pixels is negligible.
constexpr int outlinePixelSize = 256;
/// DejaVu Serif is wide for a narrow dock.
constexpr double horizontalScale = 0.9;

QFont createMathFont(Typeface typeface)
{
    using enum Typeface;
    QFont font(typeface == Monospace ? "DejaVu Sans Mono" : typeface == SansSerif ? "DejaVu Sans" : "DejaVu Serif");
    font.setStyleHint(typeface == Monospace ? QFont::Monospace : QFont::Serif);
    font.setPixelSize(outlinePixelSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setItalic(typeface == Italic || typeface == BoldItalic);
    font.setBold(typeface == Bold || typeface == BoldItalic);
    return font;
}

/// Returns the path of an opening `delimiter` within the unit square.
QPainterPath createDelimiterPath(QChar delimiter, double height)
{
    QPainterPath path;
    const double curl = std::min(0.25, 0.35 / height);
    switch (delimiter.unicode()) {
    case u'(':
        path.moveTo(1, 0);
        path.cubicTo(-0.3, 1.1 * curl, -0.3, 1 - 1.1 * curl, 1, 1);
        break;
    case u'{':
        for (const double direction : {-1.0, 1.0}) {
            path.moveTo(0, 0.5);
            path.quadTo(0.5, 0.5, 0.5, 0.5 + direction * curl);
            path.lineTo(0.5, 0.5 + direction * (0.5 - curl));
            path.quadTo(0.5, 0.5 + direction * 0.5, 1, 0.5 + direction * 0.5);
        }
        break;
    case u'⟨': path.addPolygon(QPolygonF({{1, 0}, {0, 0.5}, {1, 1}})); break;
    case u'|': path.addPolygon(QList<QPointF>{{0.5, 0}, {0.5, 1}}); break;
    case u'‖':
        for (const double x : {0.1, 0.9})
            path.addPolygon(QList<QPointF>{{x, 0}, {x, 1}});
        break;
    default:
        path.addPolygon(QPolygonF(
            {{delimiter == u'⌊' ? 0.1 : 0.9, 0}, {0.1, 0}, {0.1, 1}, {delimiter == u'⌈' ? 0.1 : 0.9, 1}}));
    }
    return path;
}

} // namespace

void Box::addBox(const Box& child, QPointF position)
{
    width = std::max(width, position.x() + child.width);
    ascent = std::max(ascent, child.ascent - position.y());
    descent = std::max(descent, child.descent + position.y());
    for (const Shape& shape : child.shapes)
        shapes.push_back({shape.path.translated(position), shape.strokeWidth});
}

void Box::addStroke(const QPainterPath& path)
{
    const QRectF bounds = path.boundingRect();
    addBox({bounds.right(),
            ruleThickness / 2 - bounds.top(),
            ruleThickness / 2 + bounds.bottom(),
            {{path, ruleThickness}}},
           {});
}

void Box::addPolyline(const QList<QPointF>& points)
{
    QPainterPath path;
    path.addPolygon(points);
    addStroke(path);
}

Box Box::scaled(double factor) const
{
    Box result{width * factor, ascent * factor, descent * factor};
    for (const Shape& shape : shapes)
        result.shapes.push_back(
            {QTransform::fromScale(factor, factor).map(shape.path), shape.strokeWidth * factor});
    return result;
}

Box Box::centeredOnAxis() const
{
    Box result;
    result.addBox(*this, {0, (ascent - descent) / 2 - axisHeight});
    return result;
}

void Box::paint(QPainter& painter, QPointF origin, double emSize, const QColor& color) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin);
    painter.scale(emSize, emSize);
    for (const Shape& shape : shapes) {
        if (shape.strokeWidth > 0)
            painter.strokePath(shape.path,
                               QPen(color, shape.strokeWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        else
            painter.fillPath(shape.path, color);
    }
    painter.restore();
}

Box createGlyphBox(const Glyphs& glyphs)
{
    const QFont font = createMathFont(glyphs.typeface);
    const QTransform toEm = QTransform::fromScale(horizontalScale / outlinePixelSize, 1.0 / outlinePixelSize);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(0, 0, font, glyphs.text);
    path = toEm.map(path);
    // An italic letter can overhang its advance on either side.
    const QRectF bounds = path.controlPointRect();
    const double leftOverhang = std::max(-bounds.left(), 0.0);
    const double advance = QFontMetricsF(font).horizontalAdvance(glyphs.text) * toEm.m11();
    return {leftOverhang + std::max(advance, bounds.right()),
            std::max(-bounds.top(), 0.0),
            std::max(bounds.bottom(), 0.0),
            {{path.translated(leftOverhang, 0)}}};
}

Box createDelimiterBox(QChar delimiter, double height)
{
    constexpr double maxGlyphHeight = 1.15;
    constexpr double margin = 0.1;
    if (delimiter.isNull())
        return {};
    if (height <= maxGlyphHeight)
        return createGlyphBox({delimiter});
    const qsizetype closingIndex = QString(")]}⟩⌋⌉").indexOf(delimiter);
    const bool isClosing = closingIndex >= 0;
    const double width = delimiter == u'{' || delimiter == u'}' ? 0.4 : 0.24;
    Box box{width + 2 * margin};
    box.addStroke(
        QTransform(isClosing ? -width : width, 0, 0, height, isClosing ? margin + width : margin,
                   -axisHeight - height / 2)
            .map(createDelimiterPath(isClosing ? QString("([{⟨⌊⌈").at(closingIndex) : delimiter, height)));
    return box;
}

} // namespace lampwork::math
