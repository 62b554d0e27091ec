#include "core/debugger/NonFinitePixels.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class NonFinitePixelsTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    static QString getWarningText(RenderJob job)
    {
        job.sampleCount = 4;
        job.planModifiers = {debugger::enableNonFiniteDetection};
        const auto warning = debugger::diagnoseNonFinitePixels(getEngine(), job, getEngine().renderFrame(job), {});
        return warning ? QString::number(warning->location.line) + ": " + warning->message : QString();
    }

private slots:
    void reportsPixelCountsAndSourceLine()
    {
        RenderJob job = createFragmentJob(m_scratch, R"(void main() {
                float x = gl_FragCoord.x - 3.0;
                float root = sqrt(x);
                color = vec4(root, 1.0 / floor(15.5 - gl_FragCoord.x), 0, 1);
            })");
        const QString expected = "4: 48 pixels are NaN and 16 pixels are infinite; at pixel 1,0 the value "
                                 "comes from root = NaN";
        QCOMPARE(getWarningText(job), expected);
        job.project.preset.draws[0].state.blendMode = BlendMode::Add;
        QCOMPARE(getWarningText(job), expected);
    }

    void attributesArgumentToCallSite()
    {
        QVERIFY_CONTAINS(
            getWarningText(createFragmentJob(m_scratch, "float same(float x) { return x; }\nvoid main() {\n"
                                                        "color = vec4(same(sqrt(-gl_FragCoord.x))); }")),
            "4: 256 pixels are NaN;");
    }

    void detectionPreservesImageAndProvesItFinite()
    {
        for (RenderJob job : {createJob({"lesson:blinn-phong"}),
                              createFragmentJob(m_scratch, "void main() { color = vec4(9, -1, 0.3, 0.5); }")}) {
            job.sampleCount = 4;
            const QImage expected = getEngine().renderFrame(job).image;
            job.planModifiers = {debugger::enableNonFiniteDetection};
            const FrameResult actual = getEngine().renderFrame(job);
            QCOMPARE(computeMaxDifference(expected, actual.image), 0);
            QVERIFY(!debugger::mayHaveNonFinite(actual));
        }
    }
};

LAMPWORK_SUITE(NonFinitePixelsTest)

} // namespace lampwork::test

#include "NonFinitePixelsTest.moc"
