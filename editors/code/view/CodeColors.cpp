#include "editors/code/view/CodeColors.h"

#include <QPainter>

namespace lampwork {

QColor getSyntaxColor(SyntaxStyle style, const QPalette& palette)
{
    const QColor foreground = palette.color(QPalette::Active, QPalette::Text);
    const QColor background = palette.color(QPalette::Active, QPalette::Base);
    const auto selectColor = [&](QRgb dark, QRgb light) {
        return QColor(background.lightness() < 128 ? dark : light);
    };
    switch (style) {
    case SyntaxStyle::Plain: break;
    case SyntaxStyle::Comment: return selectColor(0x808a9c, 0x687385);
    case SyntaxStyle::Annotation: return selectColor(0xd2a75e, 0x96620a);
    case SyntaxStyle::Keyword: return selectColor(0xc99af0, 0x8236b8);
    case SyntaxStyle::Type: return selectColor(0x62c9c0, 0x08766f);
    case SyntaxStyle::BuiltIn: return selectColor(0x7ab4f5, 0x1a5cc0);
    case SyntaxStyle::FunctionCall: return selectColor(0xe9d08e, 0x7a5a08);
    case SyntaxStyle::Number: return selectColor(0xf2a272, 0xb4480c);
    case SyntaxStyle::Operator: return blendColors(foreground, background, 0.22F);
    case SyntaxStyle::Directive: return selectColor(0xe58fb1, 0xae2f6b);
    case SyntaxStyle::StringLiteral: return selectColor(0xa3cf87, 0x37761c);
    case SyntaxStyle::Invalid: return selectColor(0xff7b7b, 0xcc2430);
    }
    return foreground;
}

QColor getSeverityColor(Severity severity, const QPalette& palette)
{
    return getSyntaxColor(severity == Severity::Error ? SyntaxStyle::Invalid : SyntaxStyle::Annotation, palette);
}

QColor blendColors(const QColor& from, const QColor& to, float factor)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), factor),
                            std::lerp(from.greenF(), to.greenF(), factor),
                            std::lerp(from.blueF(), to.blueF(), factor));
}

void paintSeverityIcon(QPainter& painter, const QRectF& box, Severity severity, const QPalette& palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(box.width() / 2, box.height() / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(getSeverityColor(severity, palette));
    const QPen glyphPen(palette.color(QPalette::Base), 0.26, Qt::SolidLine, Qt::RoundCap);
    if (severity == Severity::Error) {
        painter.drawEllipse(QPointF(), 1, 1);
        painter.setPen(glyphPen);
        painter.drawLines(QList<QLineF>{{-0.36, -0.36, 0.36, 0.36}, {-0.36, 0.36, 0.36, -0.36}});
    } else {
        painter.drawPolygon(QPolygonF({{0, -1}, {1.1, 0.9}, {-1.1, 0.9}}));
        painter.setPen(glyphPen);
        painter.drawLines(QList<QLineF>{{0, -0.3, 0, 0.15}, {0, 0.55, 0, 0.58}});
    }
    painter.restore();
}

} // namespace lampwork
