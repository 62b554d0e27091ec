#include "core/files/UserDirectory.h"
#include "core/platform/ProcessSetup.h"
#include "tests/support/DesktopLauncher.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv)
{
#ifdef LAMPWORK_DESKTOP_TESTS
    if (const std::optional<int> exitCode = lampwork::test::desktop::relaunchOnPrivateDesktop(argc, argv))
        return *exitCode;
#endif
    lampwork::initializeProcess();
    // Tests never see or change the user's own settings.
    const QTemporaryDir home;
    qputenv(lampwork::userDirectoryVariable, home.path().toUtf8());
    lampwork::selectSettingsFile();
    lampwork::test::isolateSystemSettings(home.path());
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // A test cannot operate those.
    QCoreApplication::setOrganizationName("Lampwork");
    const TestApplication application(argc, argv);
    return lampwork::test::runSuites(QCoreApplication::arguments());
}
