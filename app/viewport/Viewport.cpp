#include "app/viewport/Viewport.h"

#include "app/viewport/CameraNavigation.h"
#include "app/viewport/Captions.h"
#include "app/viewport/GlPresenter.h"
#include "app/viewport/KeyCodes.h"
#include "core/session/LivePreview.h"
#include "editors/probe/OverlayLayout.h"
#include "editors/probe/OverlayPainting.h"

#include <QThread>

namespace lampwork {

Viewport::Viewport(Document& document, LivePreview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview)
{
    setAccessibleName(tr("Viewport"));
    setAccessibleDescription(tr("Arrow keys orbit, with Shift they pan, plus and minus zoom, and F frames all."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(minViewportSize);
    connect(&preview, &LivePreview::frameUpdated, this, [this] {
        presentFrame();
        emit presented();
    });
    m_hintTimer.setSingleShot(true);
    m_hintTimer.setInterval(3000);
    connect(&m_hintTimer, &QTimer::timeout, this, [this] { showHint({}); });
}

void Viewport::startPresenter()
{
    if (!canEmbedOpenGlWindow())
        return;
    // Load the driver on a worker thread, so that it delays neither the first frame nor keyboard input.
    QThread* preloadThread = QThread::create(&GlPresenter::preloadDriver);
    preloadThread->setParent(this);
    m_preloadThread = preloadThread;
    connect(preloadThread, &QThread::finished, this, [this] {
        m_isDriverLoaded = true;
        createPresenter();
    });
    preloadThread->start();
}

void Viewport::createPresenter()
{
    if (m_presenter || !m_isDriverLoaded || !isVisible())
        return;
    m_presenter = GlPresenter::createOver(*this);
    presentFrame();
}

Viewport::~Viewport()
{
    if (m_preloadThread)
        m_preloadThread->wait();
}

void Viewport::refresh()
{
    if (!std::exchange(m_isRefreshPending, true))
        QTimer::singleShot(0, this, [this] {
            if (m_isRefreshPending)
                presentFrame();
        });
}

void Viewport::frameAll()
{
    if (const ViewGeometry viewGeometry = getViewGeometry(); viewGeometry.scene)
        setCamera(frameScene(m_document.project().view.camera, viewGeometry));
}

void Viewport::showHint(const QString& text)
{
    if (std::exchange(m_hint, text) != text)
        refresh();
    if (!text.isEmpty())
        m_hintTimer.start();
}

void Viewport::releaseFixedSize()
{
    setMinimumSize(minViewportSize.boundedTo(minimumSize()));
    setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
}

ViewGeometry Viewport::getViewGeometry() const
{
    const SceneState* scene = nullptr;
    if (const PlannedDraw* selectedDraw = m_preview.findSelectedDraw())
        scene = m_document.getSelectedDraw().viewpoint == Viewpoint::Camera && selectedDraw->rendersToFramebuffer()
                    ? &selectedDraw->scene
                    : &m_preview.frameResult().draws[m_document.preset().getMainDrawIndex()].scene;
    return {size(), devicePixelRatio(), scene};
}

QImage Viewport::grabDisplayedImage()
{
    return m_presenter ? m_presenter->grabFramebuffer() : grab().toImage();
}

std::vector<ViewportTool*> Viewport::getActiveTools() const
{
    const auto exclusiveTool = std::ranges::find_if(m_tools, &ViewportTool::transformsImage);
    return exclusiveTool == m_tools.end() ? m_tools : std::vector{*exclusiveTool};
}

void Viewport::presentFrame()
{
    m_isRefreshPending = false;
    m_displayedImage = composeFrame();
    if (m_presenter)
        m_presenter->present(m_displayedImage, !m_preview.isFinalFrame());
    else
        repaint();
}

QImage Viewport::composeFrame()
{
    ViewGeometry viewGeometry = getViewGeometry();
    const QSize pixelSize = size() * viewGeometry.pixelRatio;
    QImage image = m_preview.frameResult().image;
    const bool hasImage = !image.isNull();
    std::vector<ViewportTool*> overlays;
    if (hasImage) {
        const std::vector<ViewportTool*> tools = getActiveTools();
        for (ViewportTool* tool : std::vector(tools.rbegin(), tools.rend())) {
            tool->processImage(image);
            if (tool->hasOverlay(viewGeometry))
                overlays.push_back(tool);
        }
    } else {
        image = QImage(pixelSize, QImage::Format_RGB32);
        image.fill(QColor(26, 26, 31));
    }
    const QString caption = formatCaption(m_preview.frameResult());
    if (overlays.empty() && caption.isEmpty() && m_hint.isEmpty())
        return image;

    if (image.size() != pixelSize)
        image = image.scaled(pixelSize);
    image.setDevicePixelRatio(viewGeometry.pixelRatio);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    OverlayLayout overlayLayout(size());
    viewGeometry.overlayLayout = &overlayLayout;
    for (const ViewportTool* tool : overlays)
        tool->reserveAreas(viewGeometry);
    for (ViewportTool* tool : overlays) {
        painter.save();
        tool->paint(painter, viewGeometry);
        painter.restore();
    }
    paintBanner(painter, overlayLayout, hasImage ? Qt::AlignBottom | Qt::AlignHCenter : Qt::AlignCenter, caption);
    paintBanner(painter, overlayLayout, Qt::AlignTop | Qt::AlignHCenter, m_hint);
    return image;
}

bool Viewport::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::ScreenChangeInternal) {
        const QSize pixelSize = size() * devicePixelRatio();
        m_preview.setRefreshRate(screen()->refreshRate());
        if (isVisible())
            m_preview.setSize({pixelSize.width(), pixelSize.height()});
    }
    // A zero size suspends animation while the window is minimized.
    if (type == QEvent::Hide && event->spontaneous())
        m_preview.setSize({0, 0});
    // The viewport is hidden while it moves to another window, which the presenter's native window does not
    // survive.
    if (type == QEvent::Hide && !event->spontaneous() && std::exchange(m_presenter, nullptr))
        GlPresenter::removeFrom(*this);
    if (type == QEvent::Show && m_isDriverLoaded)
        QTimer::singleShot(0, this, &Viewport::createPresenter);
    if (type == QEvent::FocusOut) {
        m_preview.releaseAllKeys();
        if (static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason && !window()->isFullScreen())
            showHint({});
    }
    if ((type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
        updateKeyStates(static_cast<QKeyEvent&>(*event)))
        return true;
    return QWidget::event(event);
}

void Viewport::paintEvent(QPaintEvent* /*event*/)
{
    // Visible only while there is no presenter.
    QPainter painter(this);
    if (m_displayedImage.isNull())
        painter.fillRect(rect(), QColor(26, 26, 31));
    else
        painter.drawImage(rect(), m_displayedImage);
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    if (event->buttons() != event->button())
        return;
    m_pressPosition = m_lastPosition = event->position();
    m_isDragging = false;
    const ViewGeometry viewGeometry = getViewGeometry();
    const std::vector<ViewportTool*> tools = getActiveTools();
    const auto acceptingTool = std::ranges::find_if(
        tools, [&](ViewportTool* tool) { return tool->handleMousePress(*event, viewGeometry); });
    m_mouseGrabber = acceptingTool == tools.end() ? nullptr : *acceptingTool;
    if (!m_mouseGrabber)
        updateMouseUniforms(*event);
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    const ViewGeometry viewGeometry = getViewGeometry();
    if (m_mouseGrabber) {
        m_mouseGrabber->handleMouseDrag(*event, viewGeometry);
        return;
    }
    updateMouseUniforms(*event);
    if (event->buttons() == Qt::NoButton) {
        std::optional<Qt::CursorShape> shape;
        for (ViewportTool* tool : getActiveTools())
            shape = shape ? shape : tool->handleMouseHover(event->position(), viewGeometry);
        setCursor(shape.value_or(Qt::ArrowCursor));
        return;
    }
    m_isDragging |= (event->position() - m_pressPosition).manhattanLength() > 3;
    if (!m_isDragging || !viewGeometry.scene)
        return;
    const QPointF delta = event->position() - std::exchange(m_lastPosition, event->position());
    const Camera& camera = m_document.project().view.camera;
    const bool isOrbiting = event->buttons() == Qt::LeftButton && !(event->modifiers() & Qt::ShiftModifier);
    setCamera(isOrbiting ? orbitCamera(camera, delta) : panCamera(camera, delta, viewGeometry));
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
        return;
    const ViewGeometry viewGeometry = getViewGeometry();
    if (ViewportTool* grabbingTool = std::exchange(m_mouseGrabber, nullptr)) {
        grabbingTool->handleMouseRelease(*event, viewGeometry);
        return;
    }
    updateMouseUniforms(*event);
    if (!m_isDragging)
        for (ViewportTool* tool : getActiveTools())
            if (tool->handleMouseClick(*event, viewGeometry))
                break;
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    if (const ViewGeometry viewGeometry = getViewGeometry(); viewGeometry.scene)
        setCamera(
            zoomCamera(m_document.project().view.camera, event->angleDelta().y() / 120.0, *viewGeometry.scene));
}

void Viewport::keyPressEvent(QKeyEvent* event)
{
    constexpr double step = 15;
    const ViewGeometry viewGeometry = getViewGeometry();
    const Camera& camera = m_document.project().view.camera;
    const int key = viewGeometry.scene ? event->key() : 0;
    const QPointF delta(step * ((key == Qt::Key_Right) - (key == Qt::Key_Left)),
                        step * ((key == Qt::Key_Down) - (key == Qt::Key_Up)));
    if (!delta.isNull())
        setCamera(event->modifiers() & Qt::ShiftModifier ? panCamera(camera, delta, viewGeometry)
                                                         : orbitCamera(camera, delta));
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        setCamera(zoomCamera(camera, key == Qt::Key_Minus ? -1 : 1, *viewGeometry.scene));
    else if (key == Qt::Key_F || key == Qt::Key_Home)
        frameAll();
    else if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else if (!event->text().isEmpty() && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        showHint(tr("The viewport has the keyboard focus. Press F6 to type in the code."));
    else
        QWidget::keyPressEvent(event);
}

void Viewport::updateMouseUniforms(const QMouseEvent& event)
{
    const glm::ivec2 pixel = getViewGeometry().mapToPixel(event.position());
    m_mouse.position = glm::vec2(pixel.x, m_preview.size().y - 1 - pixel.y) + 0.5F;
    // As on Shadertoy, in whole pixels: xy is the drag position and zw the press position. z is negative after the
    // release, and w after the frame of the press.
    const glm::vec2 dragPosition = glm::floor(m_mouse.position);
    const glm::vec2 pressPosition = glm::abs(glm::vec2(m_mouse.drag.z, m_mouse.drag.w));
    if (event.button() == Qt::LeftButton && event.buttons() & Qt::LeftButton)
        m_mouse.drag = {dragPosition, dragPosition};
    else if (event.buttons() & Qt::LeftButton)
        m_mouse.drag = {dragPosition, pressPosition.x, -pressPosition.y};
    else
        m_mouse.drag = {m_mouse.drag.x, m_mouse.drag.y, -pressPosition};
    m_preview.setMouse(m_mouse);
}

/// Returns true if a shader reads the keyboard and consumes `event`. A key with Ctrl or Alt remains a shortcut.
bool Viewport::updateKeyStates(QKeyEvent& event)
{
    const std::optional<int> keyCode = findJavaScriptKeyCode(event);
    if (!keyCode || !m_preview.frameResult().readsKeyboard)
        return false;
    if (event.type() != QEvent::ShortcutOverride && !event.isAutoRepeat())
        m_preview.setKeyDown(*keyCode, event.type() == QEvent::KeyPress);
    event.setAccepted(!event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    return event.isAccepted();
}

void Viewport::setCamera(const Camera& camera)
{
    m_document.setView({camera, m_document.project().view.timeSeconds});
}

} // namespace lampwork
