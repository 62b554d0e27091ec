#include "app/window/NotificationBar.h"
#include "core/ipc/GpuSetting.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/TestWindow.h"

#include <QActionGroup>
#include <QMenu>

namespace lampwork::test {

class GpuMenuTest : public QObject {
    Q_OBJECT

private slots:
    void showsActiveGpuAndSavesSelection()
    {
        requireLinux("EGL's list of GPUs");
        TestWindow window({"lesson:decal"});
        window.waitForFinalFrame();
        const auto menus = window->findChildren<QMenu*>();
        const auto menu = std::ranges::find(menus, "GP&U", &QMenu::title);
        QVERIFY(menu != menus.end());
        const auto findCheckedTitle = [&] {
            (*menu)->popup({});
            (*menu)->close();
            return (*menu)->findChild<QActionGroup*>()->checkedAction()->text();
        };

        QCOMPARE(findCheckedTitle(), "Automatic");
        window.triggerAction("software (in use)");
        QCOMPARE(loadGpuName(), "software");
        QVERIFY_CONTAINS(window->notificationBar().getText(), "The GPU changes");
        QCOMPARE(findCheckedTitle(), "software (in use)");
        window.triggerAction("Automatic");
        QCOMPARE(loadGpuName(), "");
    }
};

LAMPWORK_SUITE(GpuMenuTest)

} // namespace lampwork::test

#include "GpuMenuTest.moc"
