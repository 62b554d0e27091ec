#include "editors/code/annotations/AnnotationPainter.h"

#include "editors/code/view/CodeColors.h"
#include "editors/code/view/TextView.h"

#include <QPainter>

namespace lampwork {
namespace {

constexpr int annotationSpacing = 5;
constexpr int annotationPadding = 6;

QFont createAnnotationFont(const TextView& view)
{
    QFont font = view.font();
    font.setPointSize(std::max(view.getCodeFont().pointSize() - 1, 2));
    return font;
}

} // namespace

AnnotationPainter::AnnotationPainter(const TextView& view)
    : m_view(view), m_font(createAnnotationFont(view)), m_metrics(m_font), m_height(view.getLineHeight() - 2)
{
}

int AnnotationPainter::computeWidth(std::span<const InlineAnnotation> annotations) const
{
    int width = 0;
    for (const InlineAnnotation& annotation : annotations)
        if (width <= m_view.viewport()->width()) // A loop can produce thousands of values.
            width += computeIconWidth(annotation) + m_metrics.horizontalAdvance(annotation.text.simplified()) +
                     2 * annotationPadding + annotationSpacing;
    return width;
}

void AnnotationPainter::paint(QPainter& painter, QPoint topLeft,
                              std::span<const InlineAnnotation> annotations) const
{
    const QPalette& palette = m_view.palette();
    const QColor background = palette.color(QPalette::Active, QPalette::Base);
    const int iconSize = m_height * 5 / 8;
    painter.setFont(m_font);
    for (const InlineAnnotation& annotation : annotations) {
        const int availableWidth =
            m_view.viewport()->width() - topLeft.x() - computeIconWidth(annotation) - 2 * annotationPadding - 2;
        const QString fullText = annotation.text.simplified();
        const QString text = m_metrics.elidedText(fullText, Qt::ElideRight, std::max(availableWidth, m_height));
        const QRect box(topLeft.x(), topLeft.y() + 1,
                        computeIconWidth(annotation) + m_metrics.horizontalAdvance(text) + 2 * annotationPadding,
                        m_height);
        const QColor foreground =
            annotation.severity ? getSeverityColor(*annotation.severity, palette)
                                : blendColors(palette.color(QPalette::Active, QPalette::Text), background, 0.1F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(blendColors(background, foreground, 0.12F));
        painter.drawRoundedRect(box, 4, 4);
        const QRectF iconRect(box.left() + annotationPadding, box.top() + (m_height - iconSize) / 2.0, iconSize,
                              iconSize);
        if (annotation.severity) {
            paintSeverityIcon(painter, iconRect, *annotation.severity, palette);
        } else if (annotation.swatch) {
            painter.setPen(blendColors(background, foreground, 0.6F));
            painter.setBrush(*annotation.swatch);
            painter.drawRoundedRect(iconRect, 2, 2);
        }
        painter.setPen(foreground);
        painter.drawText(box.adjusted(computeIconWidth(annotation), 0, 0, 0), Qt::AlignCenter, text);
        if (text != fullText)
            break;
        topLeft.rx() += box.width() + annotationSpacing;
    }
}

int AnnotationPainter::computeIconWidth(const InlineAnnotation& annotation) const
{
    return annotation.severity || annotation.swatch ? m_height * 5 / 8 + annotationPadding - 1 : 0;
}

} // namespace lampwork
