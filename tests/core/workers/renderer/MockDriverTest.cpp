#include "core/engine/SystemInfo.h"
#include "core/ipc/GpuSetting.h"
#include "tests/support/Rendering.h"
#include "tests/support/ScopedEnvironment.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

namespace lampwork::test {

/// Tests behavior that only hardware drivers have. See MockDriver.cpp.
class MockDriverTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;
    ScopedEnvironment m_environment{{{"LD_PRELOAD", LAMPWORK_MOCK_DRIVER},
                                     {"ASAN_OPTIONS", "verify_asan_link_order=0"},
                                     {"MOCK_RESETS", m_scratch.getPath("resets").toUtf8()},
                                     {"LAMPWORK_GPU", {}},
                                     {"LIBGL_ALWAYS_SOFTWARE", {}}}};

    RenderJob makeJob(const QByteArray& color)
    {
        return createJob({m_scratch.writeFile("a.frag", "void main() { gl_FragColor = vec4(" + color + ", 1); }")});
    }

    static QString querySystemInfo()
    {
        const auto driver = RendererProcess().getDriverInfo();
        return driver ? formatSystemInfo(driver->get()) : driver.error().message;
    }

private slots:
    void initTestCase() { requireLinux("LD_PRELOAD, which replaces the functions of EGL"); }

    void init()
    {
        saveGpuName({});
        m_scratch.writeFile("resets", "");
    }

    void createsContextWithHighestVersion()
    {
        QVERIFY_CONTAINS(querySystemInfo(), "OpenGL: 4.3, GLSL 430");
        const QString path = m_scratch.writeFile(
            "a.frag", "#version 430 core\nout vec4 c;\n"
                      "void main() { vec4 nested[2][2]; nested[1][0] = vec4(1); c = nested[1][0]; }");
        const FrameResult frameResult = Engine().renderFrame(createJob({path}));
        QVERIFY_RENDERED(frameResult);
    }

    void usesSelectedGpu()
    {
        QVERIFY_CONTAINS(
            querySystemInfo(),
            "Renderer: Mock Integrated\nGPU: Mock Integrated (available: Mock Integrated, Mock Discrete)");
        saveGpuName("Mock Discrete");
        QVERIFY_CONTAINS(querySystemInfo(), "Renderer: Mock Discrete");
        const ScopedEnvironment environment(ScopedEnvironment::Variables{{"LAMPWORK_GPU", "integrated"}});
        QVERIFY_CONTAINS(querySystemInfo(), "Renderer: Mock Integrated");
    }

    void listsAvailableGpusForUnknownName()
    {
        const ScopedEnvironment environment(ScopedEnvironment::Variables{{"LAMPWORK_GPU", "radeon"}});
        QCOMPARE(querySystemInfo(),
                 "LAMPWORK_GPU is \"radeon\", which matches no GPU with OpenGL 3.3. The GPUs are: "
                 "Mock Integrated, Mock Discrete");
    }

    void reportsGuiltyResetWithoutRetry()
    {
        Engine mockEngine;
        RenderJob job = makeJob("0, 1, 0");
        job.liveDocumentId = 1;
        QCOMPARE(getCenterPixel(mockEngine.renderFrame(job).image), QColor(Qt::green));

        m_scratch.writeFile("resets", "g");
        getStageText(job, Stage::Fragment).replace("0, 1, 0", "1, 0, 0");
        for (int frameIndex = 0; frameIndex < 2; ++frameIndex) {
            const FrameResult frameResult = mockEngine.renderFrame(job);
            QVERIFY_CONTAINS(formatDiagnostics(frameResult.diagnostics), "a.frag");
            QVERIFY_CONTAINS(formatDiagnostics(frameResult.diagnostics),
                             "the GPU was reset because a shader ran too long");
            QCOMPARE(getCenterPixel(frameResult.image), QColor(Qt::green));
        }

        getStageText(job, Stage::Fragment).replace("1, 0, 0", "0, 0, 1");
        QCOMPARE(getCenterPixel(mockEngine.renderFrame(job).image), QColor(Qt::blue));
    }

    void recoversFromInnocentReset()
    {
        Engine mockEngine;
        m_scratch.writeFile("resets", "i");
        const FrameResult frameResult = mockEngine.renderFrame(makeJob("0, 1, 0"));
        QCOMPARE(m_scratch.readFile("resets"), "");
        QCOMPARE(formatDiagnostics(frameResult.diagnostics), "");
        QCOMPARE(getCenterPixel(frameResult.image), QColor(Qt::green));
    }

    void reportsRepeatedResets()
    {
        m_scratch.writeFile("resets", "ii");
        const FrameResult frameResult = Engine().renderFrame(makeJob("0, 1, 0"));
        QVERIFY(frameResult.image.isNull());
        QVERIFY_CONTAINS(formatDiagnostics(frameResult.diagnostics), "the GPU was reset");
    }
};

LAMPWORK_SUITE(MockDriverTest)

} // namespace lampwork::test

#include "MockDriverTest.moc"
