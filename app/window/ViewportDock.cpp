#include "app/window/ViewportDock.h"

#include "app/viewport/Viewport.h"
#include "app/window/FocusIndicator.h"
#include "app/window/ViewportToolBar.h"

#include <QMainWindow>
#include <QScreen>
#include <QStatusBar>
#include <QWindow>

namespace lampwork {

ViewportDock::ViewportDock(Viewport& viewport, QMainWindow& mainWindow)
    : QDockWidget(tr("Viewport"), &mainWindow), m_viewport(viewport), m_mainWindow(mainWindow),
      m_panel(new QWidget), m_header(new QWidget), m_column(createColumnLayout(m_panel)),
      m_toolBar(new ViewportToolBar), m_placementToolBar(new QToolBar)
{
    setObjectName("viewport");
    setFeatures(DockWidgetFloatable);
    setTitleBarWidget(new QWidget);
    createColumnLayout(titleBarWidget()); // Gives it a size hint of zero.
    setWidget(new QWidget);
    createColumnLayout(widget())->addWidget(m_panel);
    // While maximized, the panel must hide the docks and their separators from the painter and the mouse.
    m_panel->setAutoFillBackground(true);
    m_panel->setAttribute(Qt::WA_NoMousePropagation);
    m_panel->setCursor(Qt::ArrowCursor);

    auto* toolBarRow = new QHBoxLayout;
    toolBarRow->setContentsMargins(3, 1, 3, 3);
    toolBarRow->addWidget(m_toolBar, 1);
    toolBarRow->addWidget(m_placementToolBar);
    QBoxLayout* headerColumn = createColumnLayout(m_header);
    headerColumn->addWidget(new FocusIndicator(*m_panel));
    headerColumn->addLayout(toolBarRow);
    m_column->addWidget(m_header);
    m_column->addWidget(&viewport, 1);

    connect(this, &QDockWidget::topLevelChanged, this, &ViewportDock::placementChanged);
    // Queued, because a command may focus another panel only temporarily.
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            const QWidget* focusedWidget = QApplication::focusWidget();
            if (m_mainWindow.isAncestorOf(focusedWidget) && !m_panel->isAncestorOf(focusedWidget) &&
                focusedWidget != m_mainWindow.menuWidget())
                uncoverPanels();
        },
        Qt::QueuedConnection);
}

void ViewportDock::addBelowViewport(QWidget* widget)
{
    m_column->addWidget(widget);
}

ViewportPlacement ViewportDock::getPlacement() const
{
    using enum ViewportPlacement;
    if (m_panel->parent() == &m_mainWindow)
        return Maximized;
    return !isFloating() ? Docked : m_header->isHidden() ? FullScreen : Floating;
}

void ViewportDock::setPlacement(ViewportPlacement placement, QScreen* targetScreen)
{
    if (placement == getPlacement() && !targetScreen)
        return;
    m_viewport.releaseFixedSize();
    leavePlacement(getPlacement());
    enterPlacement(placement, targetScreen ? targetScreen : screen());
    m_viewport.activateWindow();
    m_viewport.setFocus();
    emit placementChanged();
}

bool ViewportDock::restorePlacement()
{
    using enum ViewportPlacement;
    const ViewportPlacement placement = getPlacement();
    if (placement != Maximized && placement != FullScreen)
        return false;
    setPlacement(m_floatingGeometry ? Floating : Docked);
    return true;
}

void ViewportDock::uncoverPanels()
{
    if (getPlacement() != ViewportPlacement::Maximized)
        return;
    leavePlacement(ViewportPlacement::Maximized);
    emit placementChanged();
}

void ViewportDock::leavePlacement(ViewportPlacement placement)
{
    if (placement == ViewportPlacement::Maximized) {
        m_mainWindow.removeEventFilter(this);
        const bool hadFocus = m_viewport.hasFocus();
        widget()->layout()->addWidget(m_panel);
        m_panel->show();
        if (hadFocus)
            m_viewport.setFocus();
    } else if (placement == ViewportPlacement::FullScreen) {
        // A new native window is more reliable than asking the window manager for the previous geometry.
        hide();
        setWindowState(Qt::WindowNoState);
        m_header->show();
        setDocked(true);
        show();
        if (const auto previousGeometry = std::exchange(m_floatingGeometry, std::nullopt)) {
            setDocked(false);
            setGeometry(*previousGeometry);
        }
    }
}

void ViewportDock::enterPlacement(ViewportPlacement placement, QScreen* targetScreen)
{
    using enum ViewportPlacement;
    if (placement != FullScreen)
        setDocked(placement != Floating);
    if (placement == Maximized) {
        m_panel->setParent(&m_mainWindow);
        m_mainWindow.installEventFilter(this);
        coverPanels();
        m_panel->show();
    } else if (placement == FullScreen) {
        m_floatingGeometry = isFloating() ? std::optional(geometry()) : std::nullopt;
        hide();
        setDocked(false);
        m_header->hide();
        setWindowFlags(Qt::Window);
        setScreen(targetScreen);
        setGeometry(targetScreen->geometry());
        showFullScreen();
        m_viewport.showHint(tr("Press Esc to leave full screen"));
    }
}

void ViewportDock::setDocked(bool isDocked)
{
    if (isFloating() != isDocked)
        return;
    if (!isDocked)
        m_dockedSize = size();
    setFloating(!isDocked);
    if (!isDocked) {
        resize(m_dockedSize);
    } else if (m_dockedSize.isValid()) {
        // Queued until the dock is visible and in the layout again.
        QTimer::singleShot(0, this, [this] {
            if (isFloating())
                return;
            m_mainWindow.resizeDocks({this}, {m_dockedSize.width()}, Qt::Horizontal);
            m_mainWindow.resizeDocks({this}, {m_dockedSize.height()}, Qt::Vertical);
        });
    }
}

void ViewportDock::coverPanels()
{
    QRect area = m_mainWindow.rect();
    if (const QWidget* menuBar = m_mainWindow.menuWidget(); menuBar->isVisible())
        area.setTop(menuBar->geometry().bottom() + 1);
    if (const QWidget* statusBar = m_mainWindow.statusBar(); statusBar->isVisible())
        area.setBottom(statusBar->y() - 1);
    m_panel->setGeometry(area);
    m_panel->raise();
}

void ViewportDock::setVisible(bool isVisible)
{
    if (isVisible && isFloating()) {
        // QDockWidget floats as a frameless tool window, which window managers do not maximize or make full screen.
        if (windowType() != Qt::Window)
            setWindowFlags(Qt::Window);
        // The shortcuts of the main window do not apply to another ordinary window.
        addActions(m_mainWindow.actions());
    }
    QDockWidget::setVisible(isVisible);
}

void ViewportDock::closeEvent(QCloseEvent* event)
{
    // The viewport cannot be closed, so closing its window docks it.
    event->setAccepted(!m_mainWindow.isVisible());
    if (!event->isAccepted())
        QTimer::singleShot(0, this, [this] { setPlacement(ViewportPlacement::Docked); });
}

bool ViewportDock::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        coverPanels();
    return false;
}

} // namespace lampwork
