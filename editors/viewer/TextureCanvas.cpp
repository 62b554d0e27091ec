#include "editors/viewer/TextureCanvas.h"

#include <QPainter>
#include <QWheelEvent>

namespace lampwork {
namespace {

constexpr int fitMargin = 6;
constexpr double maxZoom = 128;
constexpr double minDisplayedSize = 32;
constexpr double zoomPerStep = 1.25;

QBrush createCheckerboardBrush()
{
    constexpr int squareSize = 8;
    QImage squares(2, 2, QImage::Format_RGB32);
    squares.fill(qRgb(153, 153, 153));
    for (const int i : {0, 1})
        squares.setPixel(i, i, qRgb(102, 102, 102));
    return {squares.scaled(2 * squareSize, 2 * squareSize)};
}

} // namespace

TextureCanvas::TextureCanvas(TextureViewModel& model, QWidget* parent) : QWidget(parent), m_model(model)
{
    setAccessibleName(tr("Texture image"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&model, &TextureViewModel::changed, this, &TextureCanvas::handleModelChanged);
}

double TextureCanvas::getZoom() const
{
    return computeDisplayedSize().width() * devicePixelRatioF() / std::max(m_model.getLevelSize().x, 1);
}

void TextureCanvas::setZoom(double zoom, const QPointF& anchor)
{
    const QPointF position = computeTransform().inverted().map(anchor);
    const QSizeF size = computeDisplayedSize();
    const double minZoom = getZoom() * minDisplayedSize / std::max(size.width(), size.height());
    const double limitedZoom = std::clamp(zoom, std::min(minZoom, 1.0), std::max(maxZoom, getZoom()));
    m_width = size.width() * limitedZoom / getZoom();
    moveTexture(position, anchor);
}

void TextureCanvas::fitToWidget()
{
    m_width.reset();
    m_center = {0.5, 0.5};
    updateVisibleArea();
}

QSizeF TextureCanvas::computeDisplayedSize() const
{
    const debugger::TextureInfo* texture = m_model.findSelectedTexture();
    const QSizeF textureSize = texture ? QSizeF(texture->size.x, texture->size.y) : QSizeF(1, 1);
    if (m_width)
        return textureSize * *m_width / textureSize.width();
    return textureSize.scaled(QSizeF(size() - 2 * QSize(fitMargin, fitMargin)).expandedTo({1, 1}),
                              Qt::KeepAspectRatio);
}

QTransform TextureCanvas::computeTransform() const
{
    // A cube map face has t = 0 at its top.
    const debugger::TextureInfo* texture = m_model.findSelectedTexture();
    const QSizeF size = computeDisplayedSize();
    const double scaleY = texture && texture->kind == TextureKind::CubeMap ? size.height() : -size.height();
    return {size.width(),
            0,
            0,
            scaleY,
            std::round(width() / 2.0 - m_center.x() * size.width()),
            std::round(height() / 2.0 - m_center.y() * scaleY)};
}

void TextureCanvas::handleModelChanged()
{
    if (const debugger::TextureInfo* texture = m_model.findSelectedTexture();
        texture && std::exchange(m_textureId, texture->id) != texture->id)
        fitToWidget();
    else
        updateVisibleArea();
}

void TextureCanvas::moveTexture(const QPointF& position, const QPointF& anchor)
{
    const QTransform transform = computeTransform();
    const QPointF offset = QRectF(rect()).center() - anchor;
    m_center = {std::clamp(position.x() + offset.x() / transform.m11(), 0.0, 1.0),
                std::clamp(position.y() + offset.y() / transform.m22(), 0.0, 1.0)};
    updateVisibleArea();
}

void TextureCanvas::updateVisibleArea()
{
    m_model.setVisibleArea(computeTransform().inverted().mapRect(QRectF(rect())) & QRectF(0, 0, 1, 1),
                           computeDisplayedSize().width() * devicePixelRatioF());
    update();
}

void TextureCanvas::moveSelectedTexel(const QPoint& widgetDirection)
{
    const std::optional<debugger::TextureView>& view = m_model.view();
    if (!view)
        return;
    const glm::ivec2 step(widgetDirection.x(),
                          computeTransform().m22() < 0 ? -widgetDirection.y() : widgetDirection.y());
    const glm::ivec2 texel = glm::clamp(m_model.findSelectedTexel().value_or(view->levelSize / 2) + step,
                                        glm::ivec2(0), view->levelSize - 1);
    const QPointF position((texel.x + 0.5) / view->levelSize.x, (texel.y + 0.5) / view->levelSize.y);
    m_model.setPointerPosition(position);
    if (!QRectF(rect()).contains(computeTransform().map(position)))
        moveTexture(position, QRectF(rect()).center());
}

void TextureCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_model.view()) {
        paintTexels(painter, *m_model.view());
    } else if (!m_model.findSelectedTexture() && m_model.statusMessage().isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This scene has no sampler and no render target."));
    }
}

void TextureCanvas::paintTexels(QPainter& painter, const debugger::TextureView& view) const
{
    const QTransform texelToWidget =
        QTransform::fromScale(1.0 / view.levelSize.x, 1.0 / view.levelSize.y) * computeTransform();
    const QRectF bounds = computeTransform().mapRect(QRectF(0, 0, 1, 1));
    painter.fillRect(bounds.adjusted(-1, -1, 1, 1) & rect(), palette().mid());
    painter.setClipRect(bounds & rect());
    if (m_model.getDisplayOptions().channels[3])
        painter.fillRect(rect(), createCheckerboardBrush());

    const debugger::TexelRegion& region = view.region;
    const QTransform sampleToWidget = QTransform::fromScale(region.stride, region.stride) *
                                      QTransform::fromTranslate(region.origin.x, region.origin.y) * texelToWidget;
    // Magnified texels stay sharp. Minified ones are blended, so that none is dropped.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, sampleToWidget.m11() * devicePixelRatioF() < 1);
    painter.setTransform(sampleToWidget);
    painter.drawImage(0, 0, view.image);
    painter.resetTransform();
    painter.setClipping(false);

    if (view.texel) {
        const QRectF texel = texelToWidget.mapRect(QRectF(view.texel->position.x, view.texel->position.y, 1, 1));
        const double margin = std::max(3 - texel.width() / 2, 0.0);
        for (const auto& [color, offset] : {std::pair{Qt::black, margin + 1}, {Qt::white, margin}}) {
            painter.setPen(color);
            painter.drawRect(texel.adjusted(-offset - 1, -offset - 1, offset, offset));
        }
    }
}

void TextureCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    updateVisibleArea();
}

void TextureCanvas::mousePressEvent(QMouseEvent* event)
{
    m_draggedPosition = computeTransform().inverted().map(event->position());
}

void TextureCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & (Qt::LeftButton | Qt::MiddleButton)) {
        m_width = computeDisplayedSize().width();
        moveTexture(m_draggedPosition, event->position());
        return;
    }
    // The texel that is painted at a pixel is the one under that pixel's center.
    const QPointF pixelCenter = event->position() + QPointF(0.5, 0.5) / devicePixelRatioF();
    if (const QPointF position = computeTransform().inverted().map(pixelCenter);
        QRectF(0, 0, 1, 1).contains(position))
        m_model.setPointerPosition(position);
}

void TextureCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (isFitted())
        setZoom(getZoom() < 1 ? 1 : 4 * getZoom(), event->position());
    else
        fitToWidget();
    mousePressEvent(event);
}

void TextureCanvas::wheelEvent(QWheelEvent* event)
{
    const double stepCount = double(event->angleDelta().y()) / int(QWheelEvent::DefaultDeltasPerStep);
    setZoom(getZoom() * std::pow(zoomPerStep, stepCount), event->position());
}

void TextureCanvas::keyPressEvent(QKeyEvent* event)
{
    const QPointF center = QRectF(rect()).center();
    switch (event->key()) {
    case Qt::Key_Left: moveSelectedTexel({-1, 0}); break;
    case Qt::Key_Right: moveSelectedTexel({1, 0}); break;
    case Qt::Key_Up: moveSelectedTexel({0, -1}); break;
    case Qt::Key_Down: moveSelectedTexel({0, 1}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: setZoom(getZoom() * 2, center); break;
    case Qt::Key_Minus: setZoom(getZoom() / 2, center); break;
    case Qt::Key_1: setZoom(1, center); break;
    case Qt::Key_0: fitToWidget(); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace lampwork
