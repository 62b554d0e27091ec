#include "app/window/FocusIndicator.h"

namespace lampwork {

FocusIndicator::FocusIndicator(const QWidget& panel)
{
    setFixedHeight(lineWidth);
    connect(qApp, &QApplication::focusChanged, this, [this, &panel](QWidget* /*previous*/, const QWidget* current) {
        const bool hasFocusWithin = panel.isAncestorOf(current);
        if (std::exchange(m_hasFocusWithin, hasFocusWithin) != hasFocusWithin)
            update();
    });
}

void FocusIndicator::paintEvent(QPaintEvent* /*event*/)
{
    if (m_hasFocusWithin)
        QPainter(this).fillRect(rect(), palette().highlight());
}

QBoxLayout* createColumnLayout(QWidget* widget)
{
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

} // namespace lampwork
