#include "editors/inspector/controls/DirectSlider.h"

#include <QMouseEvent>
#include <QStyle>

namespace lampwork {

void DirectSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    const int handleLength = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    const int x = event->position().toPoint().x() - handleLength / 2;
    if (std::abs(x - QStyle::sliderPositionFromValue(0, maximum(), value(), width() - handleLength)) >=
        handleLength / 2)
        setValue(QStyle::sliderValueFromPosition(0, maximum(), x, width() - handleLength));
    QSlider::mousePressEvent(event);
}

} // namespace lampwork
