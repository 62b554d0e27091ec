#include "editors/inspector/controls/ColorButton.h"

#include "editors/inspector/controls/ColorPopup.h"

#include <QPainter>

namespace lampwork {

ColorButton::ColorButton(Document& document, Accessor<NumberList> accessor, QWidget* parent)
    : QAbstractButton(parent), m_accessor(std::move(accessor))
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, [this, &document] {
        (new ColorPopup(document, makeSliceAccessor(m_accessor, 0, 3), this))->showNextToWidget(*this);
    });
}

void ColorButton::refresh()
{
    if (const glm::vec3 color = toVector<3>(m_accessor.get()); std::exchange(m_displayedColor, color) != color)
        update();
}

QSize ColorButton::sizeHint() const
{
    return QSize(1, 1) * (fontMetrics().height() + 7);
}

void ColorButton::paintEvent(QPaintEvent* /*event*/)
{
    const auto [color, intensity] = splitIntensity(m_displayedColor);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : QPen(palette().placeholderText(), 1));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
    if (intensity > 1) {
        painter.setPen(qGray(color.rgb()) > 128 ? Qt::black : Qt::white);
        painter.drawText(rect(), Qt::AlignCenter, "+");
    }
}

} // namespace lampwork
