#include "tests/support/Rendering.h"
#include "tests/support/ScopedEnvironment.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

namespace lampwork::test {

class ProgramCacheTest : public QObject {
    Q_OBJECT

    /// Expires before any response is read.
    static WaitOptions createExpiredTimeout() { return {.inactivityTimeout = std::chrono::milliseconds(0)}; }

    /// Returns the diagnostics of building the program of `lessonId`.
    static QString buildLesson(ProgramCache& cache, const QString& lessonId, const WaitOptions& waitOptions = {})
    {
        const Project project = createJob({"lesson:" + lessonId}).project;
        FileReader reader(project.fileScope);
        const SharedBuild build =
            cache.buildProgram(project, project.preset.draws[0].stages, 0, reader, waitOptions);
        return build->isValid ? "valid" : formatDiagnostics(build->diagnostics);
    }

private slots:
    void retriesTimeoutOnlyAfterDelay_data()
    {
        QTest::addColumn<int>("retryDelaySeconds");
        QTest::addColumn<bool>("isRetried");
        QTest::newRow("delay pending") << 3600 << false;
        QTest::newRow("delay elapsed") << 0 << true;
    }

    void retriesTimeoutOnlyAfterDelay()
    {
        QFETCH(int, retryDelaySeconds);
        QFETCH(bool, isRetried);
        RendererProcess renderer;
        ProgramCache cache(renderer, std::chrono::seconds(retryDelaySeconds));
        QVERIFY_CONTAINS(buildLesson(cache, "blinn-phong", createExpiredTimeout()), "timed out");
        // Each attempt that times out replaces the renderer process.
        const auto processIds = listChildProcesses(QCoreApplication::applicationPid());
        QVERIFY_CONTAINS(buildLesson(cache, "blinn-phong", createExpiredTimeout()), "timed out");
        QCOMPARE(listChildProcesses(QCoreApplication::applicationPid()) != processIds, isRetried);
    }

    void retriesWithLongerTimeout()
    {
        RendererProcess renderer;
        ProgramCache cache(renderer);
        QVERIFY_CONTAINS(buildLesson(cache, "blinn-phong", createExpiredTimeout()), "timed out");
        QCOMPARE(buildLesson(cache, "blinn-phong"), "valid");
    }

    void retriesAfterRendererFailsToStart()
    {
        requireLinux("EGL's list of GPUs");
        RendererProcess renderer;
        ProgramCache cache(renderer);
        {
            const ScopedEnvironment environment({{"LAMPWORK_GPU", "absent"}, {"LIBGL_ALWAYS_SOFTWARE", {}}});
            // The timeout restarts the renderer, with a GPU that does not exist.
            QVERIFY_CONTAINS(buildLesson(cache, "decal", createExpiredTimeout()), "timed out");
            QVERIFY_CONTAINS(buildLesson(cache, "blinn-phong"), "matches no GPU");
        }
        QCOMPARE(buildLesson(cache, "blinn-phong"), "valid");
    }
};

LAMPWORK_SUITE(ProgramCacheTest)

} // namespace lampwork::test

#include "ProgramCacheTest.moc"
