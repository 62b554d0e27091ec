#include "core/engine/SystemInfo.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// ctest runs this before every suite that renders.
class DriverTest : public QObject {
    Q_OBJECT

private slots:
    void usesExpectedDriver()
    {
        const auto driver = getEngine().getDriverInfo();
        QVERIFY2(driver, driver ? "" : qPrintable(driver.error().message));
        const DriverInfo& info = **driver;
        qInfo().noquote() << formatSystemInfo(&info);

        // scripts/test sets it. Plain ctest accepts any driver.
        const QString expected = qEnvironmentVariable("LAMPWORK_TEST_DRIVER");
        if (expected == "gpu")
            QVERIFY2(!info.isSoftware, qPrintable(info.renderer));
        else if (!expected.isEmpty())
            QVERIFY2(info.renderer.startsWith(expected) && info.isSoftware, qPrintable(info.renderer));
    }
};

LAMPWORK_SUITE(DriverTest)

} // namespace lampwork::test

#include "DriverTest.moc"
