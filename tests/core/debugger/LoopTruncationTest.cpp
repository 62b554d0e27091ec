#include "core/debugger/NonFinitePixels.h"
#include "core/debugger/visualization/LightingDiagram.h"
#include "core/debugger/visualization/VariableVisualizer.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// Each test accepts the correct value, which a driver without an iteration limit gives, or an error about the
/// limit.
class LoopTruncationTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    /// Counts to `iterationCount` in `count`, on line 3.
    static QByteArray createCountingLoop()
    {
        return "\nfloat count = 0.0; for (int i = 0; i < iterationCount; i++) count += gl_FragCoord.w;\n";
    }

private slots:
    void returnsRenderedColorWhenOnlyTraceIsTruncated()
    {
        // 4,000 iterations if the inner loop is unrolled, and 100,000 if it is not.
        ProbeFixture fixture(createFragmentJob(m_scratch, R"(uniform int stepCount = 4000; void main() {
                vec4 a = vec4(0), b = vec4(0); int count = 0;
                for (int i = 0; i < stepCount; i++) {
                    for (int j = 0; j < 24; j++) { float x = gl_FragCoord.w; float y = x * 2.0; float z = y - x;
                        vec4 u = vec4(z); vec4 v = u; mat4 m = mat4(v, v, v, v); a = m[1]; b = m[2]; b.x = z; a.x = z; }
                    count++;
                }
                color = vec4(count, a.x, b.x, 1);
            })",
                                               {4, 4}));
        QCOMPARE(fixture.renderFloatPixels().front(), glm::vec4(4000, 1, 1, 1));
        const debugger::Trace trace = fixture.probePixel({1, 1}).trace;
        QCOMPARE(trace.result, glm::vec4(4000, 1, 1, 1));
        QVERIFY(trace.isTruncated());
        QVERIFY(trace.unexecutedLines.empty());
        QVERIFY(formatTraceValues(trace).contains("7 count = 2 [iteration 2]"));
        QCOMPARE(formatTraceValues(trace, {debugger::ValueRole::Output}), QStringList("2 color = (4000, 1, 1, 1)"));
        if (const auto& stopLocation = trace.stopLocation)
            QVERIFY(stopLocation->line >= 4 && stopLocation->line <= 7);
        else
            QCOMPARE(getLastValue(trace, "count").x, 4000);
    }

    void neverTracesATruncatedRun_data()
    {
        QTest::addColumn<QByteArray>("ending");
        QTest::newRow("replay") << QByteArray();
        QTest::newRow("capture") << QByteArray("if (count < 69000.0) discard;");
    }

    void neverTracesATruncatedRun()
    {
        QFETCH(QByteArray, ending);
        ProbeFixture fixture(createFragmentJob(m_scratch,
                                               "uniform int iterationCount = 70000; void main() {" +
                                                   createCountingLoop() + ending + "color = vec4(count); }",
                                               {2, 2}));
        const auto result = fixture.prober.probePixel(fixture.session, debugger::PixelLocation{{1, 1}});
        if (result)
            QCOMPARE(result->value_or(debugger::ProbeResult{}).trace.result.x, 70000);
        else
            QVERIFY_CONTAINS(result.error().message, "iteration limit");
    }

    void neverVisualizesATruncatedVertexValue()
    {
        const QString vertex = m_scratch.writeFile(
            "loop.vert", "#version 330 core\nuniform int iterationCount = 70000; in vec4 position; void main() {" +
                             createCountingLoop().replace("gl_FragCoord", "position") +
                             "float total = count; gl_Position = vec4(position.xy, 0, 1); }");
        RenderJob job = createJob(
            {m_scratch.writeFile("loop.lamp", R"({"format": 1, "stages": {"vertex": {"file": "loop.vert"}},
            "mesh": {"points": [[-1,-1,0],[3,-1,0],[-1,3,0]]}})")},
            {4, 4});
        FramePlan plan = getEngine().planFrame(job);
        debugger::VariableVisualizer visualizer(job.project.preset.draws[0].id(), {{vertex, 4}, "total"});
        visualizer.modifyPlan(getEngine(), job, plan, {});
        const debugger::VisualizationLegend legend = visualizer.legend().value_or(debugger::VisualizationLegend{});
        if (legend.errorMessage.isEmpty())
            QVERIFY2(std::abs(legend.maxValue - 70000) < 1, qPrintable(QString::number(legend.maxValue)));
        else
            QVERIFY_CONTAINS(legend.errorMessage, "iteration limit");
    }

    void detectsTruncationWithNonFiniteDetection()
    {
        RenderJob job =
            createFragmentJob(m_scratch,
                              "uniform int iterationCount = 70000; void main() {" + createCountingLoop() +
                                  "color = vec4(count < 70000.0, count == 70000.0, 0, 1); }",
                              {2, 2});
        job.planModifiers = {debugger::enableNonFiniteDetection};
        const FrameResult frameResult = getEngine().renderFrame(job);
        if (hasErrors(frameResult.diagnostics))
            QVERIFY_CONTAINS(formatDiagnostics(frameResult.diagnostics), "a.frag:3");
        else
            QCOMPARE(getCenterPixel(frameResult.image), QColor(0, 255, 0));
    }

    void neverPlotsATruncatedLightResponse()
    {
        // The loop is long only when the light is moved from its position in the scene.
        RenderJob job = createJob({"lesson:blinn-phong", m_scratch.writeFile("plot.frag", R"(#version 330 core
            uniform vec3 omniPos; uniform vec3 restPosition; out vec4 color;
            void main() {
                int iterationCount = distance(omniPos, restPosition) < 1e-3 ? 1 : 70000, count = 0;
                while (count < iterationCount) count += int(gl_FragCoord.z >= 0.0);
                color = vec4(count == iterationCount);
            })")});
        job.project.preset.draws[0].model = {{ShapeMesh{Shape::Sphere}}};
        const ProbeFixture initialFixture(job);
        const std::vector<UniformData>& uniforms = initialFixture.session.getDrawCall(0).uniforms;
        const auto light = std::ranges::find(uniforms, "omniPos", &UniformData::name);
        QVERIFY(light != uniforms.end());
        job.project.preset.draws[0].uniforms.overrides["restPosition"] = light->values;
        ProbeFixture fixture(job);
        const Result<debugger::LightResponseCurve> response =
            debugger::computeLightResponse(fixture.session, fixture.probePixel({32, 24}));
        if (response)
            QCOMPARE(response->colors, std::vector(response->colors.size(), glm::vec3(1)));
        else
            QVERIFY_CONTAINS(response.error().message, "iteration limit");
    }
};

LAMPWORK_SUITE(LoopTruncationTest)

} // namespace lampwork::test

#include "LoopTruncationTest.moc"
