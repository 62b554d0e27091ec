#include "tests/core/debugger/ProbeFixture.h"
#include "tests/core/debugger/RandomShaderGenerator.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class GeneratedShaderTest : public QObject {
    Q_OBJECT

private slots:
    /// The environment variable LAMPWORK_SEEDS raises the number of shaders above 30.
    void instrumentationPreservesColor()
    {
        const TestDirectory scratch;
        const int seedCount = std::max(qEnvironmentVariableIntValue("LAMPWORK_SEEDS"), 30);
        int coveredCount = 0;
        int discardedCount = 0;
        for (int seed = 0; seed < seedCount; ++seed) {
            const QByteArray text = generateRandomShader(seed);
            RenderJob job = createFragmentJob(scratch, text, {9, 5});
            job.project.preset.backgroundColor = glm::vec4(0.5F);
            ProbeFixture fixture(job);
            const std::vector<glm::vec4> pixels = fixture.renderFloatPixels();
            for (int i = 0; i < std::ssize(pixels); i += 2) {
                const debugger::ProbeResult result = fixture.probePixel({i % 9, i / 9});
                const QByteArray failureMessage =
                    "seed " + QByteArray::number(seed) + ", pixel " + QByteArray::number(i) + text;
                QVERIFY2(pixels[i] == (result.hit ? result.trace.result : glm::vec4(0.5F)), failureMessage);
                ++(result.hit ? coveredCount : discardedCount);
                for (const debugger::TraceValue& value : result.trace.values)
                    QVERIFY2(
                        std::ranges::count(result.trace.unexecutedLines, value.location.line, &Location::line) == 0,
                        failureMessage);
            }
        }
        QVERIFY(coveredCount > seedCount * 10);
        QVERIFY(discardedCount > 0);
    }
};

LAMPWORK_SUITE(GeneratedShaderTest)

} // namespace lampwork::test

#include "GeneratedShaderTest.moc"
