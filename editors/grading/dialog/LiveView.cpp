#include "editors/grading/dialog/LiveView.h"

#include "core/session/CameraMotion.h"

#include <QPainter>
#include <QWheelEvent>

namespace lampwork {

LiveView::LiveView()
{
    setAccessibleName(tr("Live view"));
    setToolTip(tr("Drag to orbit, and scroll to zoom"));
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_preview, &SubmissionPreview::changed, this, qOverload<>(&QWidget::update));
}

void LiveView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_preview.image().isNull())
        return painter.drawImage(rect(), m_preview.image());
    painter.fillRect(rect(), palette().base());
    painter.drawText(rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap, m_preview.errorText());
}

void LiveView::resizeEvent(QResizeEvent* /*event*/)
{
    const QSize pixelSize = size() * devicePixelRatio();
    m_preview.livePreview().setSize({pixelSize.width(), pixelSize.height()});
}

void LiveView::mousePressEvent(QMouseEvent* event)
{
    m_pressPosition = event->position();
    m_pressCamera = m_preview.document().project().view.camera;
}

void LiveView::mouseMoveEvent(QMouseEvent* event)
{
    const glm::vec2 pixel = mapToPixel(event->position());
    m_preview.livePreview().setMouse({pixel, {pixel, mapToPixel(m_pressPosition)}});
    setCamera(orbitCamera(m_pressCamera, event->position() - m_pressPosition));
}

void LiveView::wheelEvent(QWheelEvent* event)
{
    if (const PlannedDraw* draw = m_preview.livePreview().findSelectedDraw())
        setCamera(zoomCamera(m_preview.document().project().view.camera,
                             event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep), draw->scene));
}

glm::vec2 LiveView::mapToPixel(QPointF position) const
{
    return glm::vec2(position.x(), height() - position.y()) * float(devicePixelRatio());
}

void LiveView::setCamera(const Camera& camera)
{
    m_preview.document().setView({camera, m_preview.document().project().view.timeSeconds});
}

} // namespace lampwork
