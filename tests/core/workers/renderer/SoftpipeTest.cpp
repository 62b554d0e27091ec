#include "core/document/io/Course.h"
#include "tests/support/Rendering.h"
#include "tests/support/ScopedEnvironment.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

namespace lampwork::test {

/// Tests the OpenGL 3.3 code path on softpipe, which supports no higher version.
class SoftpipeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { requireLinux("EGL's software device"); }

    void rendersEveryLessonOrReportsMissingFeature()
    {
        const ScopedEnvironment environment({{"LAMPWORK_GPU", "software"}, {"GALLIUM_DRIVER", "softpipe"}});
        Engine softpipeEngine;
        const auto driver = softpipeEngine.getDriverInfo().value();
        QCOMPARE(driver->renderer, "softpipe");
        QCOMPARE(driver->glslVersion, 330);
        QVERIFY(!driver->supportsTessellation);

        QStringList subdividedLessons;
        for (const auto& chapter : getBuiltInCourse()) {
            for (const Lesson& lesson : chapter.lessons) {
                const RenderJob job = createJob({"lesson:" + lesson.id}, {32, 24});
                const DrawConfig& draw = job.project.preset.draws[job.project.preset.getMainDrawIndex()];
                const FrameResult frameResult = softpipeEngine.renderFrame(job);
                if (draw.isStageEnabled(Stage::TessEvaluation) && !draw.fallback) {
                    QVERIFY_CONTAINS(formatDiagnostics(frameResult.diagnostics), "OpenGL 4.0");
                    continue;
                }
                if (lesson.id == "compute-particles") {
                    QVERIFY_CONTAINS(formatDiagnostics(frameResult.diagnostics), "OpenGL 4.3");
                    continue;
                }
                QVERIFY_RENDERED(frameResult);
                QVERIFY2(frameResult.draws.back().counts.pixelCount > 0, qPrintable(lesson.id));
                if (frameResult.draws[0].usesSubdivisionFallback)
                    subdividedLessons.append(lesson.id);
            }
        }
        QCOMPARE(subdividedLessons, QStringList({"tess-triangle", "tess-curved"}));
    }
};

LAMPWORK_SUITE(SoftpipeTest)

} // namespace lampwork::test

#include "SoftpipeTest.moc"
