#include "tests/support/Desktop.h"

#include "tests/support/DesktopLauncher.h"
#include "tests/support/Failure.h"

#include <QMenuBar>
#include <QTest>
#include <QWindow>

#include <mutex>

namespace lampwork::test::desktop {
namespace {

/// Records the position of the latest pointer motion in a window.
class PointerObserver : public QObject {
public:
    explicit PointerObserver(QWindow& window) { window.installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::MouseMove || event->type() == QEvent::Enter)
            position = static_cast<QSinglePointEvent*>(event)->position().toPoint();
        return false;
    }

    std::optional<QPoint> position;
};

/// Wayland does not tell a client where its windows are, so this moves the pointer until `window` receives it.
QPoint measureWindowOrigin(QWindow& window)
{
    const QRect screenRect({}, screenSize);
    // Weston follows the X pointer by relative motion. Crossing the screen cancels any initial offset between them.
    static std::once_flag synchronization;
    std::call_once(synchronization, [&] {
        movePointer(screenRect.bottomRight());
        movePointer(screenRect.topLeft());
    });
    QList<QPoint> candidates{window.position() + QPoint(40, window.height() / 2)};
    for (int y = 90; y < screenSize.height(); y += 135)
        for (int x = 80; x < screenSize.width(); x += 160)
            candidates.append({x, y});
    for (const QPoint candidate : candidates) {
        if (!screenRect.contains(candidate))
            continue;
        const PointerObserver observer(window);
        movePointer(candidate);
        if (!observer.position)
            continue;
        // A second move confirms that the event was not a late one from an earlier candidate.
        const QPoint offset(3, 2);
        const QPoint origin = candidate - *observer.position;
        movePointer(candidate + offset);
        if (QTest::qWaitFor([&] { return observer.position == candidate + offset - origin; }, 500))
            return origin;
    }
    failTest(QString("The window \"%1\" receives no pointer events").arg(window.title()));
}

QPoint mapToScreen(QWidget& widget, std::optional<QPoint> position)
{
    QWidget* window = widget.window();
    if (!widget.isVisible() || !QTest::qWaitForWindowExposed(window, timeoutMilliseconds))
        failTest(QString("The %1 is not on screen").arg(widget.metaObject()->className()));
    const QPoint origin =
        isWayland() ? measureWindowOrigin(*window->windowHandle()) : window->mapToGlobal(QPoint());
    return origin + widget.mapTo(window, position.value_or(widget.rect().center()));
}

QAction& getMenuEntry(const QWidget& menu, const QString& text)
{
    for (QAction* action : menu.actions())
        if (action->text().remove('&').remove(u'…') == text)
            return *action;
    failTest(QString("There is no menu entry \"%1\"").arg(text));
}

} // namespace

bool isWayland()
{
    return QGuiApplication::platformName().startsWith("wayland");
}

void moveMouse(QWidget& widget, std::optional<QPoint> position)
{
    movePointer(mapToScreen(widget, position));
}

void click(QWidget& widget, std::optional<QPoint> position, Qt::MouseButton button)
{
    moveMouse(widget, position);
    clickButton(button);
}

void doubleClick(QWidget& widget, std::optional<QPoint> position)
{
    moveMouse(widget, position);
    clickButton(Qt::LeftButton, 2);
}

void drag(QWidget& widget, QPoint position, QPoint offset)
{
    const QPoint start = mapToScreen(widget, position);
    movePointer(start);
    setLeftButtonPressed(true);
    for (const double fraction : {0.25, 0.5, 1.0})
        movePointer(start + offset * fraction);
    setLeftButtonPressed(false);
}

void clickMenuEntry(QWidget& window, const QStringList& path)
{
    auto* menuBar = qobject_cast<QMenuBar*>(window.layout()->menuBar());
    QAction* entry = &getMenuEntry(*menuBar, path.first());
    click(*menuBar, menuBar->actionGeometry(entry).center());
    for (const QString& text : path.sliced(1)) {
        QMenu* menu = entry->menu();
        if (!menu || !QTest::qWaitFor([menu] { return menu->isVisible(); }, timeoutMilliseconds))
            failTest(QString("The menu \"%1\" did not open").arg(entry->text()));
        entry = &getMenuEntry(*menu, text);
        click(*menu, menu->actionGeometry(entry).center());
    }
}

QImage grabWidget(QWidget& widget)
{
    const QPoint origin = mapToScreen(widget, QPoint());
    return grabScreen().copy({origin, widget.size()});
}

} // namespace lampwork::test::desktop
