// The debugger with instances, other topologies, several outputs, cube targets, and stencil and depth functions.

#include "core/debugger/capture/CaptureTable.h"
#include "core/debugger/coverage/EmptyDraws.h"
#include "core/debugger/undefined/UndefinedBehavior.h"
#include "core/debugger/visualization/VariableVisualizer.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/core/engine/DrawPresets.h"

namespace lampwork::test {

class DrawSettingsProbeTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    /// A triangle that covers the image at the clip-space `depth`.
    static QByteArray formatLayer(const QByteArray& depth)
    {
        return "[-9, -9, " + depth + "], [9, 0, " + depth + "], [0, 9, " + depth + ']';
    }

    static QString formatFates(ProbeFixture& fixture, glm::ivec2 pixel)
    {
        const debugger::PixelHistory history = fixture.listFragments(pixel);
        QStringList fates;
        for (size_t index = 0; index < history.fragments.size(); ++index)
            fates << history.describeFate(index);
        return fates.join("; ");
    }

    /// Each of 256 instances is a square of 4x3 pixels, from the bottom left. Red is its instance, and green its
    /// triangle.
    RenderJob createInstancedJob(bool hasGeometryStage)
    {
        QByteArrayList stages{
            formatStage("vertex",
                        "in vec4 position; flat out int id; void main() { id = gl_InstanceID;"
                        "gl_Position = vec4((position.xy + vec2(id % 16, id / 16)) / 8.0 - 1.0, 0, 1); }"),
            formatStage("fragment", hasGeometryStage
                                        ? "flat in ivec2 ids; out vec4 c; void main() { c = vec4(ids, 0, 1); }"
                                        : "flat in int id; out vec4 c; void main() { c = vec4(id, 0, 0, 1); }")};
        if (hasGeometryStage)
            stages << formatStage(
                "geometry",
                "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;"
                "flat in int id[]; flat out ivec2 ids; void main() { for (int i = 0; i < 3; ++i) {"
                "ids = ivec2(id[0], gl_PrimitiveIDIn); gl_Position = gl_in[i].gl_Position; EmitVertex(); } }");
        return createDrawsJob(m_scratch, {formatDraw("'instances': 256, 'topology': 'triangleStrip',"
                                                     "'mesh': {'points': [[0, 0], [1, 0], [0, 1], [1, 1]]},",
                                                     stages)});
    }

private slots:
    void reportsAndSelectsInstances_data()
    {
        QTest::addColumn<bool>("hasGeometryStage");
        QTest::newRow("vertex") << false;
        QTest::newRow("geometry") << true;
    }

    void reportsAndSelectsInstances()
    {
        QFETCH(const bool, hasGeometryStage);
        ProbeFixture fixture(createInstancedJob(hasGeometryStage));
        const glm::ivec2 pixel(4 * 5 + 3, 47 - (3 * 9 + 2));
        const debugger::ProbeResult fragment = fixture.probePixel(pixel);
        QCOMPARE(fragment.instance, 149);
        QVERIFY(fragment.trace.result == fixture.renderFloatPixels()[pixel.y * 64 + pixel.x]);

        const debugger::PipelinePath path = fixture.pickPath(pixel);
        const debugger::ProbeResult vertex = fixture.probePath(path, Stage::Vertex);
        QCOMPARE(getLastValue(vertex.trace, "gl_InstanceID").x, 149);
        QVERIFY(getLastValue(vertex.trace, "position") == glm::dvec4(1, 1, 0, 1));
        if (hasGeometryStage)
            QCOMPARE(formatTraceValue(*fixture.probePath(path, Stage::Geometry).trace.findLastValue("ids"), 6),
                     "(149, 1)");
        const debugger::PixelFragment listed = fixture.listFragments(pixel).fragments.at(0);
        QCOMPARE(listed.numbering.formatNumber(listed.path.inputPrimitive), "1 of instance 149");

        const QByteArrayList rows =
            debugger::CaptureTable(fixture.captureStage(hasGeometryStage ? Stage::Geometry : Stage::Vertex))
                .formatCsv()
                .split('\n');
        QCOMPARE(rows.size(), 256 * 6 + 2);
        QVERIFY(rows[0].startsWith("primitive,gl_InstanceID,"));
        QVERIFY_CONTAINS(rows[149 * 6 + 6], hasGeometryStage ? "299,149,1,0,2,149,1," : "1,149,3,149,");
    }

    void agreesWithImageForEachTopology_data()
    {
        QTest::addColumn<QByteArray>("topology");
        QTest::addColumn<QByteArray>("geometry");
        for (const char* topology : {"points", "lines", "lineStrip", "triangleStrip"})
            QTest::newRow(topology) << QByteArray(topology) << QByteArray();
        QTest::newRow("adjacency") << QByteArray("trianglesAdjacency")
                                   << formatStage("geometry",
                                                  "layout(triangles_adjacency) in; layout(line_strip, max_vertices "
                                                  "= 2) out; in vec3 v[]; out vec3 v_gs;"
                                                  "void main() { for (int i = 3; i < 6; i += 2) { v_gs = v[i]; "
                                                  "gl_Position = gl_in[i].gl_Position; EmitVertex(); } }");
    }

    void agreesWithImageForEachTopology()
    {
        QFETCH(const QByteArray, topology);
        QFETCH(const QByteArray, geometry);
        QByteArrayList stages{
            formatStage(
                "vertex",
                "in vec4 position; uniform mat4 modelToClip; out vec3 v;"
                "void main() { v = position.xyz; gl_Position = modelToClip * position; gl_PointSize = 3.0; }"),
            formatStage("fragment", "in vec3 v; out vec4 c; void main() { c = vec4(v, 2); }"), geometry};
        stages.removeAll({});
        ProbeFixture fixture(createDrawsJob(
            m_scratch, {formatDraw("'topology': '" + topology + "', 'mesh': {'shape': 'icosahedron'},", stages)}));
        const std::vector<glm::vec4> pixels = fixture.renderFloatPixels();
        const auto covered = std::views::iota(0, int(pixels.size())) |
                             std::views::filter([&](int index) { return pixels[index].a == 2; }) |
                             std::ranges::to<std::vector>();
        QVERIFY(covered.size() > 20);
        for (const int index : covered | std::views::stride(covered.size() / 5)) {
            const glm::ivec2 pixel(index % 64, index / 64);
            QVERIFY(glm::distance(fixture.probePixel(pixel).trace.result, pixels[index]) < 1e-4F);
            const debugger::PipelinePath path = fixture.pickPath(pixel);
            const glm::vec4 position = fixture.probePath(path, Stage::Vertex).trace.result;
            QVERIFY(geometry.isEmpty() ? position == fixture.describePath(path).cornerPositions.at(path.corner)
                                       : fixture.describePath(path).cornerIndices.size() == 6);
            const std::vector<debugger::PixelFragment> fragments = fixture.listFragments(pixel).fragments;
            const auto visible =
                std::ranges::find(fragments, debugger::FragmentFate::Visible, &debugger::PixelFragment::fate);
            QVERIFY(visible != fragments.end() && glm::distance(visible->color.value(), pixels[index]) < 1e-3F);
        }
    }

    void colorIsOutputOfDisplayedTarget()
    {
        RenderJob job = createDrawsJob(
            m_scratch,
            {formatDraw(
                "'targets': ['first', {'name': 'ids', 'format': 'r32ui'}, ''],",
                {formatStage("fragment",
                             "out vec4 a; out uint id; out vec4 b;\nvoid main() {"
                             "vec2 side = vec2(1, 0); a = vec4(0.25); id = 4000000001u; b = vec4(0.5); }")})});
        for (const auto& [target, expected] : {std::pair("", "(0.5, 0.5, 0.5, 0.5)"),
                                               {"first", "(0.25, 0.25, 0.25, 0.25)"},
                                               {"ids", "4000000001"}}) {
            job.displayedTarget = target;
            const debugger::Trace trace = ProbeFixture(job).probePixel({5, 5}).trace;
            QCOMPARE(formatTraceValue(trace.getResultValue(), 6), expected);
            QCOMPARE(formatTraceValues(trace, {debugger::ValueRole::Output}).size(), 3);
        }
        debugger::VariableVisualizer visualizer(job.project.preset.draws[0].id(),
                                                {{job.project.sources.begin()->second.getName(), 3}, "side"});
        job.planModifiers = {std::bind_front(&debugger::VariableVisualizer::modifyPlan, &visualizer)};
        QCOMPARE(formatColor(getCenterPixel(renderFrames(job).image)), "255 0 0");
    }

    void probesSelectedCubeFace()
    {
        RenderJob job = createDrawsJob(
            m_scratch,
            {formatDraw(
                "'target': {'name': 'sky', 'kind': 'cube', 'size': [16, 16]}, 'view': 'origin', 'mesh': {'shape': "
                "'cube'},",
                {formatStage("vertex", "in vec4 position; uniform mat4 modelToClip; out vec3 v;"
                                       "void main() { v = position.xyz; gl_Position = modelToClip * position; }"),
                 formatStage("fragment", "in vec3 v; out vec4 c; void main() { vec3 d = normalize(v);"
                                         "c = vec4(d * 0.5 + 0.5, sqrt(d.y + 0.9)); }")})});
        job.size = {16, 16};
        job.displayedTarget = "sky";
        for (job.cubeFace = 0; job.cubeFace < cubeFaceCount; ++job.cubeFace) {
            const glm::vec3 probed = ProbeFixture(job).probePixel({3, 6}, 0).trace.result * 255.0F;
            const QColor displayed = renderFrames(job).image.pixelColor(3, 6);
            QVERIFY(glm::distance(probed, glm::vec3(displayed.red(), displayed.green(), displayed.blue())) < 2);
        }
        job.cubeFace = 0;
        ProbeFixture fixture(job);
        QVERIFY_CONTAINS(formatDiagnostics(diagnoseUndefinedBehavior(fixture.session)), "on face -Y");
    }

    void followsStencilTest()
    {
        // The second draw accepts only the first of its layers, although the other is nearer.
        ProbeFixture fixture(createDrawsJob(
            m_scratch, {formatPointsDraw(
                            "'colorWrite': false, 'depth': 'off', 'stencil': {'reference': 5, 'pass': 'replace'},",
                            "[0, -9], [9, 0], [0, 9]", "vec4(1)"),
                        formatPointsDraw("'stencil': {'function': 'equal', 'reference': 5, 'pass': 'increment'},",
                                         formatLayer("0.5") + ',' + formatLayer("0"), "vec4(gl_FragCoord.z)")}));
        for (const std::optional<int> drawIndex : {std::optional<int>(), std::optional(1)}) {
            QCOMPARE(fixture.probePixel({50, 24}, drawIndex).trace.result.x, 0.75F);
            QVERIFY(!fixture.probePixel({10, 24}, drawIndex).hit);
        }
        QCOMPARE(formatFates(fixture, {50, 24}),
                 "passed, but the draw call writes no color; visible; failed the stencil test against the value 6");
    }

    void followsDepthFunction_data()
    {
        QTest::addColumn<QByteArray>("function");
        QTest::addColumn<int>("primitive");
        for (const auto& [function, primitive] : {std::pair("less", 1),
                                                  {"lessOrEqual", 3},
                                                  {"greater", 0},
                                                  {"greaterOrEqual", 2},
                                                  {"always", 4},
                                                  {"notEqual", 4}})
            QTest::newRow(function) << QByteArray(function) << primitive;
    }

    void followsDepthFunction()
    {
        QFETCH(const QByteArray, function);
        QFETCH(const int, primitive);
        const QByteArrayList layers{formatLayer("0.5"), formatLayer("-0.5"), formatLayer("0.5"),
                                    formatLayer("-0.5"), formatLayer("0")};
        ProbeFixture fixture(createDrawsJob(
            m_scratch,
            {formatDraw("'depthFunction': '" + function + "', 'mesh': {'points': [" + layers.join(',') + "]},",
                        {formatStage("vertex", "in vec4 position; flat out int n; void main() { n = gl_VertexID / "
                                               "3; gl_Position = position; }"),
                         formatStage("fragment", "flat in int n; out vec4 c; void main() { c = vec4(n); }")})}));
        QCOMPARE(fixture.renderFloatPixels()[24 * 64 + 32].x, float(primitive));
        QCOMPARE(fixture.probePixel({32, 24}).trace.result.x, float(primitive));
        QCOMPARE(fixture.listFragments({32, 24}).describeFate(primitive), "visible");
    }

    void explainsDrawThatFailsItsTests()
    {
        const auto explainDraw = [this](const QByteArray& keys) {
            const RenderJob job = createDrawsJob(m_scratch, {formatPointsDraw(keys, formatLayer("0"), "vec4(1)")});
            return formatDiagnostics(debugger::diagnoseEmptyDraws(getEngine(), job, renderFrames(job), {}));
        };
        QVERIFY_CONTAINS(explainDraw("'stencil': {'function': 'equal', 'reference': 2},"),
                         "the stencil value 0 fails the test with the reference 2");
        QVERIFY_CONTAINS(explainDraw("'depthFunction': 'equal',"), "the depth 0.5 fails the depth function equal");
        QCOMPARE(explainDraw("'stencil': {'function': 'never', 'fail': 'increment'},"), "");
    }
};

LAMPWORK_SUITE(DrawSettingsProbeTest)

} // namespace lampwork::test

#include "DrawSettingsProbeTest.moc"
