#include "app/window/WindowGeometry.h"

#include <QScreen>
#include <QSettings>
#include <QWindow>

namespace lampwork {
namespace {

constexpr auto geometryKey = "window/geometry";

} // namespace

WindowGeometry::WindowGeometry(QWidget& window) : m_window(window)
{
    window.installEventFilter(this);
    m_settleTimer.setSingleShot(true);
    m_settleTimer.setInterval(300);
    connect(&m_settleTimer, &QTimer::timeout, this, [this] {
        if (!m_window.isFullScreen())
            m_geometryBeforeFullScreen.clear();
        fitToScreen();
    });
}

void WindowGeometry::restore()
{
    if (!m_window.restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        m_window.resize(m_window.screen()->availableSize().boundedTo({1680, 1050}));
    Qt::WindowStates state = m_window.windowState() & ~Qt::WindowFullScreen;
    // Such a size leaves no room for the frame.
    if (m_window.height() >= m_window.screen()->availableSize().height() ||
        m_window.width() > m_window.screen()->availableSize().width())
        state |= Qt::WindowMaximized;
    m_window.setWindowState(state);
    m_geometryBeforeFullScreen.clear();
}

void WindowGeometry::save() const
{
    QSettings().setValue(geometryKey, m_geometryBeforeFullScreen.isEmpty() ? m_window.saveGeometry()
                                                                           : m_geometryBeforeFullScreen);
}

bool WindowGeometry::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    // On Windows, Qt's normal geometry is already that of the screen when the state changes.
    if ((type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange) &&
        !m_window.isFullScreen())
        m_lastWindowedGeometry = m_window.saveGeometry();
    if (type == QEvent::WindowStateChange && m_window.isFullScreen() && m_geometryBeforeFullScreen.isEmpty())
        m_geometryBeforeFullScreen = m_lastWindowedGeometry;
    if (type == QEvent::WindowStateChange || type == QEvent::Show ||
        (type == QEvent::Resize && m_settleTimer.isActive()))
        m_settleTimer.start();
    return false;
}

void WindowGeometry::fitToScreen()
{
    if (!m_window.isVisible() || m_window.windowState() != Qt::WindowNoState)
        return;
    const QRect availableRect = m_window.screen()->availableGeometry();
    const QSize excess =
        (m_window.windowHandle()->frameGeometry().size() - availableRect.size()).expandedTo({0, 0});
    if (excess.isNull())
        return;
    m_window.resize(m_window.size() - excess);
    m_window.move(excess.width() > 0 ? availableRect.left() : m_window.x(),
                  excess.height() > 0 ? availableRect.top() : m_window.y());
}

} // namespace lampwork
