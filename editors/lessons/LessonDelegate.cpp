#include "editors/lessons/LessonDelegate.h"

#include "core/session/teaching/CourseModel.h"

namespace lampwork {
namespace {

constexpr int rowMargin = 3, rowIndent = 9, barWidth = 3, cornerRadius = 4;
constexpr QRgb passedColor = 0x2e9e57;

QColor applyOpacity(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

void paintThumbnail(QPainter& painter, const QRect& thumbnailRect, const QImage& image, const QPalette& palette)
{
    QBrush brush(applyOpacity(palette.color(QPalette::Text), 0.1F));
    if (!image.isNull()) {
        const qreal ratio = painter.device()->devicePixelRatio();
        const QImage scaledImage =
            image.scaled(thumbnailRect.size() * ratio, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        const QPointF corner = QRectF(thumbnailRect).center() - QRectF(scaledImage.rect()).center() / ratio;
        brush = scaledImage;
        brush.setTransform(QTransform::fromTranslate(corner.x(), corner.y()).scale(1 / ratio, 1 / ratio));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(thumbnailRect, cornerRadius, cornerRadius);
}

/// Paints a check mark for a passed exercise and a dot for an experiment. Returns the width that they take.
int paintStatus(QPainter& painter, const QRect& contentRect, LessonStatus status, const QPalette& palette)
{
    constexpr int passedWidth = 22, experimentWidth = 14;
    const QPointF rightEdge(contentRect.right(), QRectF(contentRect).center().y());
    int width = 0;
    painter.setPen(Qt::NoPen);
    if (status.isPassed) {
        const QPointF center = rightEdge - QPointF(passedWidth / 2.0, 0);
        painter.setBrush(QColor(passedColor));
        painter.drawEllipse(center, 8, 8);
        painter.setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{-3.8, 0.2}, {-1.1, 3}, {3.8, -2.8}}).translated(center));
        painter.setPen(Qt::NoPen);
        width += passedWidth;
    }
    if (status.hasExperiment) {
        painter.setBrush(palette.color(QPalette::Active, QPalette::Highlight));
        painter.drawEllipse(rightEdge - QPointF(width + experimentWidth / 2.0, 0), 3.5, 3.5);
        width += experimentWidth;
    }
    return width;
}

/// Wraps `title` to at most two lines of `width` pixels, and elides the second.
QString wrapTitle(const QString& title, const QFontMetrics& metrics, int width)
{
    if (metrics.horizontalAdvance(title) <= width)
        return title;
    const qsizetype spaceIndex =
        title.lastIndexOf(' ', metrics.elidedText(title, Qt::ElideRight, width).size() - 1);
    const QString lastLine = metrics.elidedText(title.mid(spaceIndex + 1), Qt::ElideRight, width);
    return spaceIndex < 0 ? lastLine : title.left(spaceIndex) + '\n' + lastLine;
}

} // namespace

void LessonDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Lesson* lesson = m_model.findLesson(index);
    const bool isOpen = index == m_model.getOpenLessonIndex();
    const QColor textColor = option.palette.color(QPalette::Active, QPalette::Text);
    const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    QRect contentRect = option.rect.adjusted(rowIndent, rowMargin, -rowMargin, -rowMargin);
    QFont font = option.font;
    font.setBold(isOpen || !lesson);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(font);
    if (lesson) {
        if (isOpen) {
            painter->fillRect(option.rect, applyOpacity(accent, 0.16F));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(barWidth, option.rect.height())), accent);
        } else if (option.state & QStyle::State_MouseOver) {
            painter->fillRect(option.rect, applyOpacity(textColor, 0.07F));
        }
        // The search field moves the cursor while it has the focus.
        if (option.state & QStyle::State_HasFocus ||
            (option.state & QStyle::State_Selected && m_model.isFiltered())) {
            painter->setPen(accent);
            painter->drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5));
        }
        const QRect thumbnailRect =
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, thumbnailSize, contentRect);
        paintThumbnail(*painter, thumbnailRect, m_model.getThumbnail(*lesson), option.palette);
        contentRect.setLeft(thumbnailRect.right() + rowIndent);
        contentRect.adjust(0, 0, -paintStatus(*painter, contentRect, m_model.getStatus(*lesson), option.palette),
                           0);
    }
    const QString title = index.data().toString().simplified();
    const QFontMetrics metrics(font);
    painter->setPen(lesson ? textColor : applyOpacity(textColor, 0.7F));
    painter->drawText(contentRect, lesson ? Qt::AlignVCenter : Qt::AlignBottom,
                      lesson ? wrapTitle(title, metrics, contentRect.width())
                             : metrics.elidedText(title, Qt::ElideRight, contentRect.width()));
    painter->restore();
}

QSize LessonDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int lineHeight = option.fontMetrics.height();
    const int height =
        m_model.findLesson(index) ? std::max(thumbnailSize.height(), 2 * lineHeight) : lineHeight * 3 / 2;
    return {thumbnailSize.width(), height + 2 * rowMargin};
}

} // namespace lampwork
