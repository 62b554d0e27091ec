#include "editors/draws/RenderTargetButton.h"

#include "core/base/Translate.h"

#include <QAction>
#include <QPainter>

namespace lampwork {

RenderTargetButton::RenderTargetButton(const std::function<void()>& openViewer, QWidget* parent)
    : QAbstractButton(parent), m_viewerAction(addAction(Tr::tr("Show in texture viewer"), openViewer))
{
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void RenderTargetButton::setThumbnail(const QImage& thumbnail)
{
    if (thumbnail == m_thumbnail)
        return;
    // Deep copy: `thumbnail` retains shared memory that the next frame could reuse.
    m_thumbnail = thumbnail.copy();
    update();
}

QSize RenderTargetButton::sizeHint() const
{
    const int buttonHeight = fontMetrics().height() * 5 / 2 + 2;
    return {buttonHeight * 4 / 3, buttonHeight};
}

void RenderTargetButton::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    click(); // Reverts the first click.
    m_viewerAction->trigger();
}

void RenderTargetButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), m_thumbnail);
    const int borderWidth = isChecked() ? 3 : 1;
    painter.setPen(QPen(isChecked() || hasFocus() ? palette().highlight() : palette().mid(), 2 * borderWidth));
    painter.drawRect(rect());
}

} // namespace lampwork
