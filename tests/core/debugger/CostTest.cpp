#include "core/debugger/cost/DrawTimes.h"
#include "core/debugger/cost/HeatMap.h"
#include "tests/core/debugger/MarkedShaders.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class CostTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    static debugger::HeatMap computeJobHeatMap(const RenderJob& job)
    {
        ProbeFixture fixture(job);
        return computeHeatMap(fixture.session).value();
    }

private slots:
    void heatMapCountsEveryIteration()
    {
        const debugger::HeatMap heatMap = computeJobHeatMap(createFragmentJob(m_scratch, R"(
            int count(int n) { int i = 0; do ++i; while (i < n); return i; }
            void main() {
                ivec2 p = ivec2(gl_FragCoord.xy);
                for (int i = 0; i < p.x; ++i) { if (i == 5) continue; color.r += count(2); }
                if (p.y == 0) discard;
                while (p.y-- > 0) color.g += 1.0;
            })"));
        for (int y = 0; y < 16; ++y)
            for (int x = 0; x < 16; ++x)
                QCOMPARE(heatMap.iterationCounts[y * 16 + x], 3 * x - (x > 5 ? 2 : 0) + 15 - y);
        QCOMPARE(heatMap.maxCount, 58);
        const QImage image = heatMap.createImage();
        QCOMPARE(image.pixelColor(0, 15), QColor(18, 10, 61));
        QCOMPARE(image.pixelColor(15, 0), QColor(255, 250, 224));
    }

    void heatMapSumsOnlyBlendedFragments()
    {
        RenderJob job =
            createMarkedJob(
                m_scratch, "[vert]in vec4 position; uniform mat4 MVP; void main() { gl_Position = MVP * position; }"
                           "[frag]out vec4 color; void main() { for (int i = 0; i < 3; ++i) color = vec4(i); }")
                .job;
        const debugger::HeatMap opaque = computeJobHeatMap(job);
        QCOMPARE(opaque.iterationCounts.front(), -1);
        QCOMPARE(opaque.meanCount, 3.0);
        job.project.preset.draws[0].state.blendMode = BlendMode::Alpha;
        QCOMPARE(computeJobHeatMap(job).meanCount, 6.0);
    }

    /// The frame is rendered first, so its passes are cached.
    void timesEveryEnabledDrawCall()
    {
        RenderJob job = createJob({"lesson:shadow-map"});
        job.project.preset.draws[1].isDisabled = true;
        const FrameResult frameResult = getEngine().renderFrame(job);
        const std::vector<debugger::DrawTime> times =
            debugger::measureDrawTimes(getEngine(), job, frameResult, {}).value();
        QCOMPARE(times.size(), 3);
        QCOMPARE(times[1].title, "model");
        for (const debugger::DrawTime& time : times) {
            QVERIFY(time.counts.milliseconds > 0 && std::isfinite(time.counts.milliseconds));
            QCOMPARE(time.counts.pixelCount, frameResult.draws[time.drawIndex].counts.pixelCount);
        }
    }
};

LAMPWORK_SUITE(CostTest)

} // namespace lampwork::test

#include "CostTest.moc"
