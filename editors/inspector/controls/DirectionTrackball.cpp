#include "editors/inspector/controls/DirectionTrackball.h"

#include "core/assets/mesh/VertexAttributes.h"

#include <QMouseEvent>
#include <QPainter>

namespace lampwork {

DirectionTrackball::DirectionTrackball(Document& document, const Accessor<NumberList>& accessor, QWidget* parent)
    : QWidget(parent), m_document(document), m_accessor(makeSliceAccessor(accessor, 0, 3))
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCursor(Qt::SizeAllCursor);
}

void DirectionTrackball::refresh()
{
    if (const glm::vec3 direction = toVector<3>(m_accessor.get());
        std::exchange(m_displayedDirection, direction) != direction)
        update();
}

QSize DirectionTrackball::sizeHint() const
{
    return QSize(1, 1) * (fontMetrics().height() + 7);
}

void DirectionTrackball::paintEvent(QPaintEvent* /*event*/)
{
    const glm::vec3 unitDirection = normalizeOr(m_displayedDirection, {0, 0, 1});
    const QPointF center = QRectF(rect()).center();
    const double radius = height() / 2.0 - 1.5;
    const QPointF tip = center + QPointF(unitDirection.x, -unitDirection.y) * (radius - 1);
    QRadialGradient shading(tip, radius * (1.4 + 0.6 * unitDirection.z));
    shading.setStops({{0, QColor(190, 194, 204)}, {1, QColor(40, 43, 52)}});

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().placeholderText(), 1));
    painter.setBrush(shading);
    painter.drawEllipse(center, radius, radius);
    painter.setPen(QPen(palette().highlight(), 1.5));
    painter.setBrush(unitDirection.z >= 0 ? palette().highlight() : Qt::NoBrush);
    painter.drawLine(center, tip);
    painter.drawEllipse(tip, 2, 2);
}

void DirectionTrackball::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    m_dragStartDirection = m_displayedDirection == glm::vec3(0) ? glm::vec3(0, 0, 1) : m_displayedDirection;
    m_pressPosition = event->position();
    m_undoGroup.emplace(m_document);
}

void DirectionTrackball::mouseMoveEvent(QMouseEvent* event)
{
    constexpr float radiansPerPixel = 0.02F;
    const QPointF delta = event->position() - m_pressPosition;
    const glm::vec3 axis(delta.y(), delta.x(), 0);
    if (m_undoGroup)
        m_accessor.set(toNumbers(glm::angleAxis(glm::length(axis) * radiansPerPixel, normalizeOr(axis, {0, 1, 0})) *
                                 m_dragStartDirection));
}

void DirectionTrackball::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_undoGroup.reset();
}

} // namespace lampwork
