#include "editors/inspector/rows/RowButtons.h"

#include <QKeyEvent>
#include <QPainter>

namespace lampwork {
namespace {

constexpr int arrowWidth = 16;

void paintFocusFrame(QPainter& painter, const QWidget& widget)
{
    if (!widget.hasFocus())
        return;
    painter.setPen(QPen(widget.palette().highlight(), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
}

} // namespace

RowLabel::RowLabel(const Row& row, std::function<void(bool)> onExpansionToggled, QWidget* parent)
    : QAbstractButton(parent), m_label(row.label), m_kind(row.kind),
      m_onExpansionToggled(row.createChildren ? std::move(onExpansionToggled) : nullptr)
{
    setFocusPolicy(row.onSelected ? Qt::StrongFocus : row.createChildren ? Qt::TabFocus : Qt::NoFocus);
    if (row.onSelected)
        connect(this, &QAbstractButton::clicked, this, row.onSelected);
    else if (m_onExpansionToggled)
        connect(this, &QAbstractButton::clicked, this, [this] { m_onExpansionToggled(!m_isExpanded); });
}

void RowLabel::setExpanded(bool isExpanded)
{
    if (std::exchange(m_isExpanded, isExpanded) != isExpanded)
        update();
}

void RowLabel::setStatus(const RowStatus& status)
{
    m_status = status;
    setAccessibleDescription(status.note);
    update();
}

void RowLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFocusFrame(painter, *this);
    const QColor dimmedColor = palette().color(QPalette::PlaceholderText);
    if (m_onExpansionToggled) {
        const QPolygonF arrow({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}});
        painter.setPen(QPen(dimmedColor, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QTransform().translate(8.5, height() / 2.0).rotate(m_isExpanded ? 90 : 0).map(arrow));
    }

    QRect area = rect().adjusted(arrowWidth, 0, 0, 0);
    const auto drawElidedText = [&](const QString& text, const QFont& font, const QColor& color, int alignment) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(area, alignment, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, area.width()));
    };
    const bool hasTwoLines = m_kind == RowKind::Value && !m_status.note.isEmpty();
    if (const int textHeight = fontMetrics().height() * 7 / 4; hasTwoLines)
        area = QRect(area.left(), (height() - textHeight) / 2, area.width(), textHeight);
    QFont labelFont = font();
    labelFont.setBold(m_kind == RowKind::Section || m_status.isSelected);
    labelFont.setItalic(m_status.isDimmed);
    drawElidedText(m_label, labelFont, m_status.isDimmed ? dimmedColor : palette().color(QPalette::WindowText),
                   hasTwoLines ? Qt::AlignTop : Qt::AlignVCenter);
    QFont smallFont = font();
    smallFont.setPointSizeF(QFontInfo(smallFont).pointSizeF() * 0.8);
    if (!hasTwoLines)
        area.adjust(painter.fontMetrics().horizontalAdvance(m_label) + 8, 0, -5, 0);
    drawElidedText(m_status.note, smallFont, dimmedColor,
                   hasTwoLines ? int(Qt::AlignBottom) : int(Qt::AlignVCenter | Qt::AlignRight));
}

void RowLabel::mousePressEvent(QMouseEvent* event)
{
    if (m_onExpansionToggled && event->button() == Qt::LeftButton && event->position().x() < arrowWidth)
        m_onExpansionToggled(!m_isExpanded);
    else
        QAbstractButton::mousePressEvent(event);
}

void RowLabel::keyPressEvent(QKeyEvent* event)
{
    if (m_onExpansionToggled && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        m_onExpansionToggled(event->key() == Qt::Key_Right);
    else
        QAbstractButton::keyPressEvent(event);
}

RowMenuButton::RowMenuButton(QWidget* parent) : QAbstractButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void RowMenuButton::setIndicator(RowIndicator indicator)
{
    m_indicator = indicator;
    update();
}

void RowMenuButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFocusFrame(painter, *this);
    const bool isUserValue = m_indicator == RowIndicator::Modified || m_indicator == RowIndicator::Overridden;
    const QBrush brush = underMouse()  ? palette().windowText()
                         : isUserValue ? palette().highlight()
                                       : palette().placeholderText();
    painter.translate(QRectF(rect()).center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    switch (m_indicator) {
    case RowIndicator::Default:
        for (const double y : {-4, 0, 4})
            painter.drawEllipse(QPointF(0, y), 1.1, 1.1);
        break;
    case RowIndicator::Modified: painter.drawEllipse(QPointF(), 3.5, 3.5); break;
    case RowIndicator::Bound:
        painter.rotate(-45);
        painter.setPen(QPen(brush, 1.2));
        painter.setBrush(Qt::NoBrush);
        for (const double x : {-6.5, -1.0})
            painter.drawRoundedRect(QRectF(x, -2.2, 7.5, 4.4), 2.2, 2.2);
        break;
    case RowIndicator::Overridden:
        painter.rotate(40);
        painter.drawPolygon(
            QPolygonF({{-3, -6}, {3, -6}, {2, -1}, {4.5, 2}, {0.8, 2}, {0, 7.5}, {-0.8, 2}, {-4.5, 2}, {-2, -1}}));
        break;
    }
}

} // namespace lampwork
