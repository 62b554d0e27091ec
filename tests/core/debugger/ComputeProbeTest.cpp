#include "core/debugger/NonFinitePixels.h"
#include "core/debugger/cost/HeatMap.h"
#include "core/debugger/storage/BufferReading.h"
#include "core/debugger/undefined/ProbeFindings.h"
#include "core/debugger/undefined/UndefinedBehavior.h"
#include "core/debugger/visualization/VariableVisualizer.h"
#include "core/engine/LoopLimitCheck.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/core/engine/DrawPresets.h"

namespace lampwork::test {

class ComputeProbeTest : public QObject {
    Q_OBJECT

    using Role = debugger::ValueRole;

    static constexpr auto imageHeader = "layout(local_size_x = 4, local_size_y = 4) in;"
                                        "layout(rgba32f) writeonly uniform image2D result;\n";

    TestDirectory m_scratch;

    /// `code` starts on line 2.
    RenderJob createComputeJob(const QByteArray& code, const QByteArray& drawKeys = {}, const QByteArray& keys = {})
    {
        return createDrawsJob(m_scratch, {formatDraw(drawKeys, {formatStage("compute", code)})}, keys);
    }

    static debugger::ProbeResult probeInvocation(ProbeFixture& fixture, glm::ivec3 id)
    {
        return unwrapResult(fixture.prober.probeInvocation(fixture.session, {fixture.plan.draws[0].id, id}));
    }

    static QString formatBuffer(ProbeFixture& fixture, const QString& name)
    {
        const auto contents = unwrapResult(debugger::readBufferContents(fixture.session, name));
        return contents->formatValue(contents->getRoot(), 6);
    }

private slots:
    void tracesSharedMemoryAcrossBarriers()
    {
        ProbeFixture fixture(createComputeJob(
            "layout(local_size_x = 32) in; writeonly buffer Sums { uint sums[]; }; shared uint tile[32];\n"
            "void main() { uint i = gl_LocalInvocationIndex; tile[i] = gl_GlobalInvocationID.x; barrier();\n"
            "for (uint n = 16u; n > 0u; n /= 2u) { if (i < n) tile[i] += tile[i + n]; barrier(); }\n"
            "if (i == 0u) sums[gl_WorkGroupID.x] = tile[0] + gl_NumWorkGroups.x; }",
            "'dispatch': [3],", "'buffers': {'Sums': {'size': 12}},"));
        fixture.prober.setWatches({"tile[31]"});
        const debugger::Trace trace = probeInvocation(fixture, {64, 0, 0}).trace;
        QCOMPARE(formatTraceValues(trace).filter(QRegularExpression("tile|sums")),
                 QStringList({"3 tile[0] = 64", "4 tile[0] = 144 [iteration 1]", "4 tile[0] = 304 [iteration 2]",
                              "4 tile[0] = 624 [iteration 3]", "4 tile[0] = 1264 [iteration 4]",
                              "4 tile[0] = 2544 [iteration 5]", "5 sums[2] = 2547"}));
        QCOMPARE(formatTraceValues(trace, {Role::BuiltInCall}).size(), 6);
        QCOMPARE(trace.stops.back().watchValues.at(0).value.numbers.at(0), 95);
        QCOMPARE(formatBuffer(fixture, "Sums"), "{sums: [499, 1523, 2547]}");
        QCOMPARE(getLastValue(probeInvocation(fixture, {45, 0, 0}).trace, "tile[13]").x, 45 + 61);
        QCOMPARE(
            fixture.prober.probeInvocation(fixture.session, {fixture.plan.draws[0].id, {96, 0, 0}}).error().message,
            "invocation 96,0,0 is out of range: the indices are 0,0,0 to 95,0,0");
    }

    void keepsLastValuesOfLongInvocation()
    {
        ProbeFixture fixture(
            createComputeJob("layout(local_size_x = 2) in; buffer B { int total; };\n"
                             "void main() { int sum = 0; for (int i = 0; i < 9000 + total; ++i) sum += 2; }"));
        const debugger::Trace trace = probeInvocation(fixture, {1, 0, 0}).trace;
        QVERIFY(trace.isTruncated());
        QCOMPARE(getLastValue(trace, "sum").x, 18000);
    }

    void pixelSelectsInvocationThatWritesIt()
    {
        // Each invocation writes two texels, and the axes are swapped.
        ProbeFixture fixture(createComputeJob(
            imageHeader +
                QByteArray("void put(writeonly image2D image, ivec2 p) { imageStore(image, p, vec4(p, 0, 1)); }\n"
                           "void main() { ivec2 p = ivec2(gl_GlobalInvocationID.yx) * ivec2(2, 1);"
                           "put(result, p); imageStore(result, p + ivec2(1, 0), vec4(0.5)); }"),
            "'dispatch': [2, 2],"));
        const auto probeTexel = [&](int x, int y) {
            return unwrapResult(fixture.prober.probeDisplayedPixel(fixture.session, {x, 47 - y}));
        };
        const debugger::ProbeResult result = probeTexel(10, 3).value();
        QVERIFY(result.invocationId == glm::ivec3(3, 5, 0));
        QCOMPARE(formatTraceValues(result.trace, {Role::Texel}),
                 QStringList({"3 image[10, 3] = (10, 3, 0, 1) [put()]", "4 result[11, 3] = (0.5, 0.5, 0.5, 0.5)"}));
        QVERIFY(probeTexel(11, 3).value().invocationId == result.invocationId);
        QVERIFY(!probeTexel(16, 3));
    }

    void writesHappenOncePerTrace_data()
    {
        QTest::addColumn<Stage>("stage");
        for (const Stage stage : {Stage::Vertex, Stage::Fragment, Stage::Compute})
            QTest::newRow(qPrintable(getStageKey(stage))) << stage;
    }

    void writesHappenOncePerTrace()
    {
        QFETCH(const Stage, stage);
        const auto formatMain = [&](Stage other, const QByteArray& declarations, const QByteArray& statements) {
            return formatStage(getStageKey(other).toUtf8(),
                               "buffer Counter { int count; };" + declarations + "\nvoid main() {" +
                                   (other == stage ? "int before = count; count += 1; count += 1;" : "") +
                                   statements + '}');
        };
        RenderJob job = createDrawsJob(
            m_scratch,
            {stage == Stage::Compute
                 ? formatDraw("", {formatMain(stage, "layout(local_size_x = 1) in;", "")})
                 : formatDraw("'topology': 'points', 'mesh': {'points': [[0.01, 0.01]]},",
                              {formatMain(Stage::Vertex, "in vec4 position;", "gl_Position = position;"),
                               formatMain(Stage::Fragment, "out vec4 c;", "c = vec4(dFdx(gl_FragCoord.x));")})},
            "'buffers': {'Counter': {}},");
        job.previousTargets = renderFrames(job, 3).targets;
        ProbeFixture fixture(job);
        for (int repetition = 0; repetition < 2; ++repetition) {
            const debugger::Trace trace = (stage == Stage::Compute  ? probeInvocation(fixture, {})
                                           : stage == Stage::Vertex ? fixture.probeVertex(0)
                                                                    : fixture.probePixel({32, 23}))
                                              .trace;
            QCOMPARE(formatTraceValues(trace).mid(0, 3),
                     QStringList({"3 before = 6", "3 count = 7", "3 count = 8"}));
            QVERIFY(stage != Stage::Fragment || trace.result == glm::vec4(1));
        }
        QCOMPARE(formatBuffer(fixture, "Counter"), "{count: 8}");
    }

    void warnsAboutValuesThatDependOnOrder()
    {
        const QByteArray block = "buffer B { uint n; };";
        ProbeFixture fixture(createDrawsJob(
            m_scratch,
            {formatDraw(
                "'mesh': {'points': [[-9, -9], [9, 0], [0, 9]]},",
                {formatStage("vertex",
                             block +
                                 "in vec4 position; void main() {\natomicAdd(n, 1u); gl_Position = position; }"),
                 formatStage("fragment", block + "out vec4 c; void main() { c = vec4(n); }")})}));
        const auto getWarnings = [&](debugger::ProbeResult result) {
            addUndefinedBehavior(fixture.prober, fixture.session, result);
            return formatDiagnostics(result.trace.undefinedBehavior);
        };
        QVERIFY_CONTAINS(getWarnings(fixture.probeVertex(1)), "the values of B depend on the order of execution");
        QVERIFY_CONTAINS(getWarnings(fixture.probePixel({32, 24})), "reads B as it was before this draw call");
    }

    void findsUndefinedBehaviorAndOriginOfNan()
    {
        ProbeFixture fixture(createComputeJob(
            imageHeader +
            QByteArray(
                "void main() { ivec2 p = ivec2(gl_GlobalInvocationID.xy);\n"
                "float root = sqrt(p == ivec2(9, 5) ? -2.0 : float(p.x));\nimageStore(result, p, vec4(root)); }")));
        QVERIFY_CONTAINS(formatDiagnostics(diagnoseUndefinedBehavior(fixture.session)),
                         "the argument is -2, which is negative; at invocation 9,5,0");
        for (const int x : {8, 9}) {
            debugger::ProbeResult result = probeInvocation(fixture, {x, 5, 0});
            addUndefinedBehavior(fixture.prober, fixture.session, result);
            QCOMPARE(result.trace.undefinedBehavior.size(), size_t(x == 9));
        }
        const Diagnostic warning =
            debugger::diagnoseNonFinitePixels(getEngine(), fixture.job, renderFrames(fixture.job), {}).value();
        QCOMPARE(warning.message, "1 pixel is NaN; at pixel 9,42 the value comes from root = NaN");
    }

    void showsIterationsAndVariablesPerTexel()
    {
        RenderJob job = createComputeJob(
            imageHeader +
            QByteArray("void main() { ivec2 p = ivec2(gl_GlobalInvocationID.xy); float sum = 0.0;\n"
                       "for (int i = 0; i < p.y; ++i) sum += 1.0;\nvec2 side = vec2(p.x < 8, p.y < 8);"
                       "imageStore(result, p, vec4(sum)); }"));
        ProbeFixture fixture(job);
        const debugger::HeatMap heatMap = unwrapResult(computeHeatMap(fixture.session));
        QCOMPARE(heatMap.iterationCounts.front(), 47);
        QCOMPARE(heatMap.iterationCounts.back(), 0);

        debugger::VariableVisualizer visualizer(
            fixture.plan.draws[0].id,
            {{fixture.plan.draws[0].getProgram().stages[Stage::Compute]->tokens().name, 5}, "side"});
        job.planModifiers = {std::bind_front(&debugger::VariableVisualizer::modifyPlan, &visualizer)};
        const FrameResult result = renderFrames(job);
        QCOMPARE(visualizer.legend().value().errorMessage, "");
        QCOMPARE(formatPixel(result, -0.9, 0.9), "255 0 0");
        QCOMPARE(formatPixel(result, 0.9, -0.9), "0 255 0");
    }

    void decodesBufferByDeclaration_data()
    {
        QTest::addColumn<QByteArray>("layout");
        for (const char* layout : {"std430", "std140", "std430, row_major", "shared"})
            QTest::newRow(layout) << QByteArray(layout);
    }

    void decodesBufferByDeclaration()
    {
        QFETCH(const QByteArray, layout);
        ProbeFixture fixture(createComputeJob(
            "layout(local_size_x = 1) in; struct Inner { bool flag; float pair[2]; };"
            "struct Item { vec3 v; Inner inner[2]; }; layout(" +
                layout +
                ") buffer Data { mat3x2 m; double d; int grid[2][2]; Item items[]; } data;"
                "void main() { data.m = mat3x2(1, 2, 3, 4, 5, 6); data.d = 0.125; data.grid[1][0] = -7;"
                "int last = data.items.length() - 1; data.items[last].v = vec3(8, 9, 10);"
                "data.items[last].inner[1] = Inner(true, float[](11.0, 12.0)); }",
            "", "'buffers': {'Data': {'size': 1000}},"));
        const auto contents = unwrapResult(debugger::readBufferContents(fixture.session, "Data"));
        const auto getMember = [&](int index) { return contents->getChild(contents->getRoot(), index); };
        QCOMPARE(contents->formatValue(getMember(0), 6), "[(1, 2), (3, 4), (5, 6)]");
        QCOMPARE(contents->formatValue(contents->getChild(getMember(0), 2), 6), "(5, 6)");
        QCOMPARE(contents->formatValue(getMember(1), 6), "0.125");
        QCOMPARE(contents->formatValue(getMember(2), 6), "[[0, 0], [-7, 0]]");
        QCOMPARE(
            contents->formatValue(contents->getChild(getMember(3), contents->countChildren(getMember(3)) - 1), 6),
            "{v: (8, 9, 10), inner: [{flag: false, pair: [0, 0]}, {flag: true, pair: [11, 12]}]}");
    }

    void locatesEndlessLoop_data()
    {
        QTest::addColumn<QByteArray>("loops");
        QTest::addColumn<int>("line");
        const auto addRow = [](const char* name, const char* loops, int line) {
            QTest::newRow(name) << QByteArray(loops) << line;
        };
        addRow("finite", "for (int i = 0; i < n + 50; ++i) { s += 1.0; barrier(); }", 0);
        addRow("plain", "for (int i = 0; i < n + 9; ++i) s += 1.0;\nwhile (s >= 0.0) s += 1.0;", 5);
        addRow("barrier", "while (n == 0) { s += 1.0; barrier(); }", 4);
        addRow("one invocation between barriers",
               "for (int i = 0; i < n + 4; ++i) {\nwhile (gl_GlobalInvocationID.x == 37u && s >= 0.0) s += "
               "1.0;\nbarrier(); }",
               5);
    }

    void locatesEndlessLoop()
    {
        QFETCH(const QByteArray, loops);
        const RenderJob job = createComputeJob("layout(local_size_x = 16) in; buffer B { int n; float total; };\n"
                                               "void main() { float s = 0.0;\n" +
                                                   loops + " total = s; }",
                                               "'dispatch': [256],");
        const auto violation = findLoopLimitViolation(getEngine(), job, getEngine().planFrame(job), {}, {}).value();
        QTEST(violation ? violation->error.location.line : 0, "line");
        const FrameResult result = renderFrames(job);
        const Diagnostic* error = findFirstError(result.diagnostics);
        QTEST(error ? error->location.line : 0, "line");
        QVERIFY(!error || error->message.contains("does not terminate, or makes the compute shader exceed"));
    }
};

LAMPWORK_SUITE(ComputeProbeTest)

} // namespace lampwork::test

#include "ComputeProbeTest.moc"
