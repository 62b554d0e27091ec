#include "app/window/DockTitleBar.h"

#include "app/window/FocusIndicator.h"
#include "editors/icons/Icons.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>
#include <QWindow>

namespace lampwork {
namespace {

constexpr int dockButtonSize = 20;

/// QMainWindow moves a tab bar with fewer than two tabs out of the window, where it would be an invisible tab stop.
class TabStopFilter : public QObject {
public:
    explicit TabStopFilter(QTabBar& tabBar) : QObject(&tabBar), m_tabBar(tabBar)
    {
        tabBar.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Move || event->type() == QEvent::Show)
            m_tabBar.setFocusPolicy(m_tabBar.count() > 1 ? Qt::TabFocus : Qt::NoFocus);
        return false;
    }

private:
    QTabBar& m_tabBar;
};

QToolButton* addDockButton(QBoxLayout& row, const QString& iconName, const QString& title)
{
    auto* button = new QToolButton;
    button->setIcon(getIcon(iconName));
    button->setToolTip(title);
    button->setAccessibleName(title);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setFixedSize(dockButtonSize, dockButtonSize);
    row.addWidget(button);
    return button;
}

/// Returns the float button.
QToolButton* addFloatAndCloseButtons(QBoxLayout& row, const std::function<QDockWidget*()>& findDock)
{
    QToolButton* floatButton = addDockButton(row, "float", DockTitleBar::tr("Float or Dock"));
    QObject::connect(floatButton, &QToolButton::clicked, [findDock] {
        if (QDockWidget* dock = findDock()) {
            dock->setFloating(!dock->isFloating());
            dock->raise();
        }
    });
    QObject::connect(addDockButton(row, "close", DockTitleBar::tr("Close")), &QToolButton::clicked, [findDock] {
        if (QDockWidget* dock = findDock())
            dock->close();
    });
    return floatButton;
}

} // namespace

DockTitleBar::DockTitleBar(QDockWidget& dock, const QMainWindow& mainWindow)
    : m_dock(dock), m_mainWindow(mainWindow), m_row(new QWidget)
{
    auto* label = new QLabel(dock.windowTitle());
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&dock, &QWidget::windowTitleChanged, label, &QLabel::setText);
    auto* row = new QHBoxLayout(m_row);
    row->setContentsMargins(8, 0, 3, 2);
    row->setSpacing(0);
    row->addWidget(label, 1);
    QToolButton* floatButton = addFloatAndCloseButtons(*row, [&dock] { return &dock; });
    connect(&dock, &QDockWidget::topLevelChanged, floatButton,
            [floatButton](bool isFloating) { floatButton->setIcon(getIcon(isFloating ? "dock" : "float")); });
    QBoxLayout* column = createColumnLayout(this);
    column->addWidget(new FocusIndicator(dock));
    column->addWidget(m_row);
    dock.installEventFilter(this);
}

void DockTitleBar::updateCollapsedState()
{
    const auto isDockedAndOpen = [](const QDockWidget* dock) { return !dock->isHidden() && !dock->isFloating(); };
    const bool isTabbed =
        isDockedAndOpen(&m_dock) && std::ranges::any_of(m_mainWindow.tabifiedDockWidgets(&m_dock), isDockedAndOpen);
    if (m_row->isHidden() != isTabbed)
        m_row->setHidden(isTabbed);
}

bool DockTitleBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A floating dock with its own title bar gets no frame from the style or from the window manager.
    if (event->type() == QEvent::Paint && m_dock.isFloating()) {
        QPainter painter(&m_dock);
        painter.setPen(palette().placeholderText().color());
        painter.drawRect(m_dock.rect().adjusted(0, 0, -1, -1));
    }
    return false;
}

void DockTitleBar::mousePressEvent(QMouseEvent* event)
{
    // QDockWidget moves a floating dock by setting its position, which only the compositor can do on Wayland.
    event->setAccepted(m_dock.isFloating() && event->type() == QEvent::MouseButtonPress &&
                       event->button() == Qt::LeftButton && QGuiApplication::platformName().startsWith("wayland") &&
                       m_dock.windowHandle()->startSystemMove());
}

void addDockButtons(QTabBar& tabBar, std::function<QList<QDockWidget*>()> getDocks)
{
    tabBar.setExpanding(false);
    new TabStopFilter(tabBar);
    auto* row = new QHBoxLayout(&tabBar);
    row->setContentsMargins(0, 0, 3, 0);
    row->setSpacing(0);
    row->addStretch();
    addFloatAndCloseButtons(*row, [&tabBar, listDocks = std::move(getDocks)]() -> QDockWidget* {
        const QList<QDockWidget*> docks = listDocks();
        const auto current = std::ranges::find_if(docks, [&](const QDockWidget* dock) {
            return !dock->isHidden() && dock->windowTitle() == tabBar.tabText(tabBar.currentIndex());
        });
        return current == docks.end() ? nullptr : *current;
    });
}

} // namespace lampwork
