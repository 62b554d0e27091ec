#include "tests/core/engine/hosts/HostTestUtils.h"
#include "tests/support/System.h"

namespace lampwork::test {

class PlaybackTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    static auto countWorkers() { return listChildProcesses(QCoreApplication::applicationPid()).size(); }

private slots:
    void fullScreenShaderIsMultisampledOnlyIfItDistinguishesSamples()
    {
        const auto renderColor = [&](const QByteArray& color) {
            RenderJob job = createShaderJob(
                m_scratch, {}, "#version 400 core\nout vec4 c; void main() { c = vec4(" + color + "); }");
            job.sampleCount = 4;
            return renderFrames(job);
        };
        QCOMPARE(renderColor("0.5").sampleCount, 1);
        QCOMPARE(formatCenterPixel(renderColor("gl_SampleID == 0 ? 0.8 : 0.0")), "51 51 51");
    }

    void slowAnimationUsesSecondRendererUntilItPauses()
    {
        RenderJob job = createShaderJob(m_scratch, {}, R"(#version 400 core
            uniform int frame; out vec4 color;
            void main() {
                float x = gl_FragCoord.x;
                for (int i = 0; i < 60; ++i) x = sin(x) + cos(x + gl_FragCoord.y);
                color = vec4(frame % 256, x * 0.01, 0, 255) / 255.0;
            })");
        job.size = {512, 512};
        job.isPlayback = true;
        Engine engine;
        const bool canOptimize = canOptimizeCode(*engine.getDriverInfo().value());
        const auto initialCount = countWorkers();
        // Enough frames follow the start of the second renderer for it to take over.
        for (int remainingCount = 30; remainingCount > 0 && job.frameIndex < 250; ++job.frameIndex) {
            QCOMPARE(formatCenterPixel(engine.renderFrame(job)), QString("%1 0 0").arg(job.frameIndex));
            remainingCount -= countWorkers() > initialCount;
        }
        QCOMPARE(countWorkers(), initialCount + canOptimize);
        job.isPlayback = false;
        QCOMPARE(formatCenterPixel(engine.renderFrame(job)), QString("%1 0 0").arg(job.frameIndex));
        QCOMPARE(countWorkers(), initialCount);
    }
};

LAMPWORK_SUITE(PlaybackTest)

} // namespace lampwork::test

#include "PlaybackTest.moc"
