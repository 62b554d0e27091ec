#include "app/window/MainWindow.h"

#include "app/viewport/Viewport.h"
#include "app/window/DockTitleBar.h"
#include "app/window/DocumentFileController.h"
#include "app/window/FocusIndicator.h"
#include "app/window/NotificationBar.h"
#include "editors/code/CodeArea.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QWindow>

namespace lampwork {
namespace {

QStringList getDroppedPaths(const QMimeData& mimeData)
{
    QStringList paths;
    for (const QUrl& url : mimeData.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

/// Wayland positions a popup relative to its transient parent. That is the main window by default, although `menu`
/// may open from another menu or from a floating dock.
void anchorToOpener(const QMenu& menu)
{
    const QWidget* popup = QApplication::activePopupWidget();
    if (const QWidget* opener = popup ? popup : QApplication::activeWindow();
        opener && opener != &menu && menu.windowHandle())
        menu.windowHandle()->setTransientParent(opener->windowHandle());
}

} // namespace

MainWindow::MainWindow(Project project, EngineScheduler& scheduler)
    : m_document(std::move(project)), m_preview(m_document, scheduler),
      m_viewport(new Viewport(m_document, m_preview)), m_codeArea(new CodeArea(m_document)),
      m_notificationBar(new NotificationBar)
{
    m_fileController = new DocumentFileController(m_document, *m_notificationBar, this);
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    createMenus();

    setCentralWidget(new QWidget);
    QBoxLayout* column = createColumnLayout(centralWidget());
    column->addWidget(new FocusIndicator(*centralWidget()));
    column->addWidget(m_notificationBar);
    column->addWidget(m_codeArea, 1);
    m_viewportDock = new ViewportDock(*m_viewport, *this);
    m_notificationBar->installEventFilter(this);
}

MainWindow::~MainWindow()
{
    // The children refer to `m_document` and `m_preview`, which would otherwise be destroyed before them.
    m_preview.disconnect();
    m_document.disconnect();
    m_document.undoStack().disconnect();
    hide();
    m_viewportDock->uncoverPanels();
    // Delete in reverse order of creation, except the objects that the layout owns.
    for (const QPointer<QObject>& child : std::vector<QPointer<QObject>>(children().rbegin(), children().rend()))
        if (child && child != layout() && !child->inherits("QTabBar") && !child->objectName().startsWith("qt_"))
            delete child;
}

void MainWindow::createMenus()
{
    using enum MenuSection;
    const std::vector<std::pair<QString, std::vector<MenuSection>>> menus{
        {tr("&File"), {FileOpen, FileExport, FileClose}},
        {tr("&Edit"), {Edit}},
        {tr("&View"), {ViewImage, ViewViewport, ViewCode, ViewPanels, ViewWindow}},
        {tr("&Scene"), {Scene}},
        {tr("&Inspect"), {Inspect}},
        {tr("&Teach"), {TeachLessons, TeachPresentation, TeachGrading}},
        {tr("&Help"), {Help}},
    };
    for (const auto& [title, sections] : menus) {
        QMenu* menu = menuBar()->addMenu(title);
        for (const MenuSection section : sections)
            m_sections[section] = {menu, menu->addSeparator()};
    }
}

QAction* MainWindow::addCommand(MenuSection section, const QString& text, const QKeySequence& shortcut,
                                std::function<void()> callback)
{
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, std::move(callback));
    addToMenu(section, action);
    return action;
}

QAction* MainWindow::addToggle(MenuSection section, const QString& text, const QKeySequence& shortcut,
                               std::function<void(bool)> callback)
{
    QAction* action = addCommand(section, text, shortcut, [] {});
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, std::move(callback));
    return action;
}

void MainWindow::addToMenu(MenuSection section, QAction* action)
{
    // Korean text appends the mnemonic in parentheses, which a toolbar button should not display.
    if (const qsizetype mnemonicIndex = action->text().indexOf("(&");
        mnemonicIndex > 0 && action->iconText().contains('('))
        action->setIconText(action->text().first(mnemonicIndex));
    const auto& [menu, separator] = m_sections.at(section);
    menu->insertAction(separator, action);
    // Keeps the shortcut active while the menu bar is hidden.
    addAction(action);
}

QMenu* MainWindow::addSubmenu(MenuSection section, const QString& title)
{
    auto* menu = new QMenu(title, this);
    addToMenu(section, menu->menuAction());
    return menu;
}

void MainWindow::addAboveCode(QWidget* widget)
{
    static_cast<QBoxLayout*>(m_codeArea->parentWidget()->layout())->insertWidget(0, widget);
}

QDockWidget* MainWindow::addDock(const DockSpec& spec)
{
    Dock& dock = *m_docks.emplace_back(std::make_unique<Dock>(Dock{spec, new QDockWidget(spec.title, this)}));
    dock.widget->setObjectName(spec.name);
    dock.widget->setAttribute(Qt::WA_ShowWithoutActivating);
    connect(dock.widget, &QDockWidget::dockLocationChanged, this, &MainWindow::updateTitleBars,
            Qt::QueuedConnection);
    dock.titleBar = new DockTitleBar(*dock.widget, *this);
    dock.widget->setTitleBarWidget(dock.titleBar);
    connect(dock.widget, &QDockWidget::visibilityChanged, this, &MainWindow::updateTitleBars, Qt::QueuedConnection);
    connect(dock.widget, &QDockWidget::topLevelChanged, this, &MainWindow::updateTitleBars, Qt::QueuedConnection);
    addToMenu(MenuSection::ViewPanels, dock.widget->toggleViewAction());
    connect(dock.widget, &QDockWidget::visibilityChanged, this, [this, &dock](bool isDockVisible) {
        if (isDockVisible && m_isReady)
            ensureDockWidget(dock);
    });
    return dock.widget;
}

void MainWindow::ensureDockWidget(Dock& dock)
{
    if (const auto createWidget = std::exchange(dock.spec.createWidget, nullptr))
        dock.widget->setWidget(createWidget());
}

void MainWindow::updateTitleBars()
{
    for (const auto& dock : m_docks)
        dock->titleBar->updateCollapsedState();
}

QWidget* MainWindow::showDock(QDockWidget& dock)
{
    QWidget* widget = showDockInBackground(dock);
    if (dock.isFloating())
        dock.activateWindow();
    else
        m_viewportDock->uncoverPanels();
    return widget;
}

QWidget* MainWindow::showDockInBackground(QDockWidget& dock)
{
    if (const auto entry = std::ranges::find(m_docks, &dock, &Dock::widget); entry != m_docks.end())
        ensureDockWidget(**entry);
    dock.show();
    dock.raise();
    return dock.widget();
}

QList<QDockWidget*> MainWindow::getDocks() const
{
    return m_docks | std::views::transform(&Dock::widget) | std::ranges::to<QList<QDockWidget*>>();
}

bool MainWindow::isDockInFront(const QDockWidget& dock)
{
    // QMainWindow keeps the other tabs visible, but moves them out of the window.
    return dock.isVisible() && !dock.isFloating() && dock.geometry().right() >= 0;
}

void MainWindow::resetLayout()
{
    m_viewportDock->setPlacement(ViewportPlacement::Docked);
    applyDefaultLayout();
    emit layoutRestored();
}

void MainWindow::applyDefaultLayout()
{
    addDockWidget(Qt::RightDockWidgetArea, m_viewportDock);
    for (const auto& dock : m_docks) {
        dock->widget->setFloating(false);
        const std::array areas{Qt::LeftDockWidgetArea, Qt::BottomDockWidgetArea, Qt::RightDockWidgetArea};
        if (!dock->spec.tabbedWith)
            addDockWidget(areas[size_t(dock->spec.area)], dock->widget, Qt::Vertical);
    }
    for (const auto& dock : m_docks)
        if (dock->spec.tabbedWith)
            tabifyDockWidget(dock->spec.tabbedWith, dock->widget);

    for (const auto& dock : m_docks) {
        dock->widget->setVisible(dock->spec.isVisibleByDefault);
        if (dock->spec.isVisibleByDefault && !dock->spec.tabbedWith)
            dock->widget->raise();
    }
    applyDefaultSizes();
}

void MainWindow::applyDefaultSizes()
{
    const int leftWidth = std::clamp(width() * 16 / 100, 240, 320);
    // The code gets 66 to 88 columns, and the viewport the rest.
    const int codeWidth = std::clamp(width() * 77 / 200, 540, 700);
    const int viewportHeight = height() * 67 / 100;
    std::array heights{height() * 37 / 100, height() / 7, height() - viewportHeight - 55};
    for (const auto& dock : m_docks) {
        if (!dock->spec.isVisibleByDefault || dock->spec.tabbedWith)
            continue;
        int& dockHeight = heights[size_t(dock->spec.area)];
        resizeDocks({dock->widget}, {dockHeight}, Qt::Vertical);
        if (dock->spec.area == DockArea::Left) {
            resizeDocks({dock->widget}, {leftWidth}, Qt::Horizontal);
            dockHeight = height() - dockHeight - 55; // The next one fills the column.
        }
    }
    resizeDocks({m_viewportDock}, {std::max(width() - leftWidth - codeWidth - 10, 360)}, Qt::Horizontal);
    resizeDocks({m_viewportDock}, {viewportHeight}, Qt::Vertical);
}

void MainWindow::restoreLayoutAndShow(std::optional<QSize> viewportSize)
{
    m_geometry.restore();
    applyDefaultLayout();
    restoreState(QSettings().value("window/docks").toByteArray());
    emit layoutRestored();
    if (viewportSize) {
        m_viewport->setFixedSize(*viewportSize / devicePixelRatio());
        resizeDocks({m_viewportDock}, {m_viewport->width()}, Qt::Horizontal);
        resizeDocks({m_viewportDock}, {m_viewport->height()}, Qt::Vertical);
    }
    connect(
        m_viewport, &Viewport::presented, this,
        [this] { QTimer::singleShot(20, this, &MainWindow::finishStartup); }, Qt::SingleShotConnection);
    QTimer::singleShot(400, this, &MainWindow::finishStartup);
    show();
    m_codeArea->showStage(Stage::Fragment);
}

void MainWindow::finishStartup()
{
    if (std::exchange(m_isReady, true))
        return;
    for (const auto& dock : m_docks)
        if (dock->widget->isVisible() && !dock->widget->visibleRegion().isEmpty())
            ensureDockWidget(*dock);
    m_viewport->startPresenter();
    emit ready();
}

bool MainWindow::event(QEvent* event)
{
    // The viewport size from the command line is fixed until the user moves a splitter or resizes the window.
    if (m_isReady && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Resize))
        m_viewport->releaseFixedSize();
    if (m_isReady && event->type() == QEvent::Resize)
        scaleSideDocks(double(width()) / static_cast<QResizeEvent*>(event)->oldSize().width());
    if (event->type() == QEvent::ChildPolished) {
        QObject* child = static_cast<QChildEvent*>(event)->child();
        if (auto* tabBar = qobject_cast<QTabBar*>(child); tabBar && !tabBar->layout())
            addDockButtons(*tabBar, [this] { return getDocks(); });
        if (qobject_cast<QMenu*>(child))
            child->installEventFilter(this);
    }
    return QMainWindow::event(event);
}

/// Qt would keep their widths and apply the whole change of the window's width to the code editor.
void MainWindow::scaleSideDocks(double scale)
{
    for (QDockWidget* dock : getDocks() << m_viewportDock)
        if (scale > 0 && isDockInFront(*dock) && dockWidgetArea(dock) != Qt::BottomDockWidgetArea)
            resizeDocks({dock}, {qRound(dock->width() * scale)}, Qt::Horizontal);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_notificationBar && event->type() == QEvent::Show)
        m_viewportDock->uncoverPanels();
    if (const auto* menu = qobject_cast<QMenu*>(watched); menu && event->type() == QEvent::Show)
        anchorToOpener(*menu);
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_fileController->confirmDiscard());
    if (!event->isAccepted())
        return;
    m_fileController->cancelOpen();
    emit aboutToClose();
    m_viewportDock->restorePlacement();
    m_geometry.save();
    QSettings().setValue("window/docks", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!getDroppedPaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList inputs;
    for (const QString& path : getDroppedPaths(*event->mimeData())) {
        if (inferStageFromPath(path) || path.endsWith(".lamp", Qt::CaseInsensitive) ||
            path.endsWith(".json", Qt::CaseInsensitive))
            inputs.append(path);
        else if (QFileInfo(path).isDir())
            emit directoryDropped(path);
        else
            emit assetDropped(path);
    }
    event->acceptProposedAction();
    // Deferred, because a modal prompt here would block the application that is the drag source.
    if (!inputs.isEmpty())
        QTimer::singleShot(0, this, [this, inputs] { m_fileController->openFiles(inputs); });
}

} // namespace lampwork
