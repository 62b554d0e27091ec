#include "core/files/UserDirectory.h"
#include "tests/support/Desktop.h"
#include "tests/support/Failure.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

#include <QProcess>

namespace lampwork::test {
namespace {

class RestartTest : public QObject {
    Q_OBJECT

    /// The application in a process of its own, with its settings and data in `home`.
    struct RunningApplication {
        RunningApplication(const TestDirectory& home, const QStringList& arguments)
        {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(userDirectoryVariable, home.getPath());
            process.setProcessEnvironment(environment);
            process.start(QCoreApplication::applicationDirPath() + "/lampwork", arguments);
            if (!QTest::qWaitFor([this] { return !(initialTitle = getTitle()).isEmpty(); }, 30'000))
                failTest("The window did not become active");
        }

        /// Returns the document's part of the active window's title, which is empty until the title is set.
        static QString getTitle()
        {
            const QString title = desktop::getActiveWindowTitle();
            return title.contains(" — ") ? title.section(" — ", 0, 0) : QString();
        }

        bool quit()
        {
            // A key that arrives while the window is still being mapped can be lost.
            for (int attempt = 0; attempt < 10; ++attempt) {
                desktop::pressKeys("ctrl+q");
                if (QTest::qWaitFor([this] { return process.state() == QProcess::NotRunning; }, 2000))
                    return true;
            }
            return false;
        }

        QProcess process;
        QString initialTitle;
    };

private slots:
    void reopensLastWorkUnlessFilesAreNamed()
    {
        const TestDirectory home;
        const QString path = home.writeFile("mine.frag", createSolidColorShader("vec3(0.5)"));
        const auto startAndGetTitle = [&](const QStringList& arguments, QString* errorText = nullptr) {
            RunningApplication application(home, arguments);
            const QString title = application.initialTitle;
            const bool hasQuit = application.quit();
            if (errorText)
                *errorText = application.process.readAllStandardError();
            return hasQuit ? title : QString();
        };
        {
            RunningApplication application(home, {"lesson:skinning"});
            const auto typeSpace = [] {
                desktop::typeText(" ");
                return RunningApplication::getTitle() == "Skinning*";
            };
            QVERIFY(QTest::qWaitFor(typeSpace, 30'000));
            QVERIFY(application.quit());
        }
        QCOMPARE(startAndGetTitle({}), "Skinning*");
        QCOMPARE(startAndGetTitle({path}), "mine.frag");
        QCOMPARE(startAndGetTitle({}), "mine.frag");
        QVERIFY(QFile::remove(path));
        QString errorText;
        QVERIFY_CONTAINS(startAndGetTitle({}, &errorText), "Blinn-Phong");
        QVERIFY_CONTAINS(errorText, path);
    }
};

LAMPWORK_SUITE(RestartTest)

} // namespace
} // namespace lampwork::test

#include "RestartTest.moc"
