#include "tests/core/engine/DrawPresets.h"

namespace lampwork::test {

class DrawStateTest : public QObject {
    Q_OBJECT

    static constexpr auto rightHalf = "[0, -9], [9, 0], [0, 9]";

    TestDirectory m_scratch;

    FrameResult renderDraws(const QByteArrayList& draws) { return renderFrames(createDrawsJob(m_scratch, draws)); }

    /// Emits one point for each input primitive that satisfies `condition`.
    static QByteArray formatFilterDraw(const QByteArray& keys, const QByteArray& input, const QByteArray& condition)
    {
        return formatDraw(
            keys,
            {formatStage("vertex", "in vec4 position; void main() { gl_Position = position; }"),
             formatStage("geometry", "layout(" + input +
                                         ") in; layout(points, max_vertices = 1) out;\n"
                                         "vec3 p(int i) { return gl_in[i].gl_Position.xyz; }\n"
                                         "void main() { if (" +
                                         condition + ") { gl_Position = vec4(0, 0, 0, 1); EmitVertex(); } }")});
    }

private slots:
    void eachInstanceIsDrawnWithItsIndex()
    {
        const FrameResult result = renderDraws({formatDraw(
            "'instances': 4, 'mesh': {'points': [[0, -9], [0.5, 0], [0, 9]]},",
            {formatStage("vertex", "in vec4 position; flat out int index; void main() { index = gl_InstanceID; "
                                   "gl_Position = position + vec4(index * 0.5 - 1.0, 0, 0, 0); }"),
             formatStage(
                 "fragment",
                 "flat in int index; out vec4 c; void main() { c = vec4(index + 1, 0, 0, 255) / 255.0; }")})});
        for (int index = 0; index < 4; ++index)
            QCOMPARE(formatPixel(result, index * 0.5 - 0.8), QString("%1 0 0").arg(index + 1));
        QCOMPARE(result.getPrimitiveCount(), 4);
    }

    void triangleStripKeepsItsWinding()
    {
        const FrameResult result =
            renderDraws({formatPointsDraw("'topology': 'triangleStrip', 'cull': 'back',",
                                          "[-1, -1], [1, -1], [-1, 1], [1, 1]", "vec4(1, gl_PrimitiveID, 0, 1)")});
        QCOMPARE(formatPixel(result, -0.8, -0.8), "255 0 0");
        QCOMPARE(formatPixel(result, 0.8, 0.8), "255 255 0");
    }

    void assemblesPrimitives_data()
    {
        QTest::addColumn<QByteArray>("draw");
        QTest::addColumn<int>("expectedCount");
        const QByteArray points = "'mesh': {'points': [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]},";
        const QByteArray solid = "'mesh': {'shape': 'icosahedron'},";
        QTest::newRow("points") << formatFilterDraw(points, "points", "p(0).x == gl_PrimitiveIDIn") << 6;
        QTest::newRow("lines") << formatFilterDraw(points, "lines", "p(1).x == 2 * gl_PrimitiveIDIn + 1") << 3;
        QTest::newRow("line strip") << formatFilterDraw(points + "'topology': 'lineStrip',", "lines",
                                                        "p(1).x == gl_PrimitiveIDIn + 1")
                                    << 5;
        QTest::newRow("spline") << formatFilterDraw(points + "'topology': 'lineStripAdjacency',", "lines_adjacency",
                                                    "p(3).x == gl_PrimitiveIDIn + 3")
                                << 3;
        QTest::newRow("listed neighbors") << formatFilterDraw(points, "triangles_adjacency", "p(5).x == 5") << 1;
        QTest::newRow("edges") << formatFilterDraw(solid, "lines", "true") << 30;
        // The neighbor across an edge is another equilateral triangle.
        QTest::newRow("neighbors")
            << formatFilterDraw(solid, "triangles_adjacency",
                                "abs(distance(p(1), p(0)) + distance(p(3), p(4)) + distance(p(5), p(4)) - 3.0 * "
                                "distance(p(0), p(2))) < 0.001 && p(1) != p(4) && p(3) != p(0) && p(5) != p(2)")
            << 20;
        QTest::newRow("no boundary at seams")
            << formatFilterDraw("'mesh': {'shape': 'torus'},", "triangles_adjacency",
                                "p(1) == p(4) || p(3) == p(0) || p(5) == p(2)")
            << 0;
    }

    void assemblesPrimitives()
    {
        QFETCH(QByteArray, draw);
        QFETCH(int, expectedCount);
        const FrameResult result = renderDraws({draw});
        QVERIFY_RENDERED(result);
        QVERIFY(result.draws.at(0).inputPrimitiveCount > 0);
        QCOMPARE(result.getPrimitiveCount(), expectedCount);
    }

    void bindsDoublePrecisionAttribute()
    {
        const FrameResult result = renderDraws({formatDraw(
            "'mesh': {'points': [" + QByteArray(rightHalf) + "]},",
            {formatStage(
                 "vertex",
                 "in dvec3 position; in dvec2 uv; void main() { gl_Position = vec4(position.xy, uv.x * 0.1, 1); }"),
             formatStage("fragment", "out vec4 c; void main() { c = vec4(1); }")})});
        QCOMPARE(formatPixel(result, 0.5), "255 255 255");
        QCOMPARE(formatPixel(result, -0.5), "0 0 0");
    }

    void stencilMasksLaterDrawsInAnotherPass()
    {
        RenderJob job = createDrawsJob(
            m_scratch, {formatPointsDraw(
                            "'colorWrite': false, 'depth': 'off', 'stencil': {'reference': 5, 'pass': 'replace'},",
                            rightHalf, "vec4(1)"),
                        formatColorDraw("'stencil': {'function': 'equal', 'reference': 1, 'readMask': 3},", "",
                                        "vec4(0, 1, 0, 1)")});
        for (const int sampleCount : {1, 4}) {
            job.sampleCount = sampleCount;
            job.selectedDrawIndex = 1;
            const FrameResult result = renderFrames(job);
            QCOMPARE(formatPixel(result, 0.5), "0 255 0");
            QCOMPARE(formatPixel(result, -0.5), "0 0 0");
        }
    }

    void backFacesHaveTheirOwnStencilOperations()
    {
        const FrameResult result = renderDraws(
            {formatPointsDraw(
                 "'colorWrite': false, 'stencil': {'pass': 'increment', 'back': {'pass': 'decrementWrap'}},",
                 QByteArray(rightHalf) + ", [0, -9], [-9, 0], [0, 9]", "vec4(1)"),
             formatColorDraw("'stencil': {'function': 'equal', 'reference': 1},", "", "vec4(0, 1, 0, 1)"),
             formatColorDraw("'stencil': {'function': 'equal', 'reference': 255},", "", "vec4(0, 0, 1, 1)")});
        QCOMPARE(formatPixel(result, 0.5), "0 255 0");
        QCOMPARE(formatPixel(result, -0.5), "0 0 255");
    }

    void reversedDepthTestKeepsFarthestFragment()
    {
        const auto formatLayer = [](const QByteArray& depth) {
            return formatPointsDraw("'depthFunction': 'greater',",
                                    "[-9, -9, " + depth + "], [9, 0, " + depth + "], [0, 9, " + depth + ']',
                                    "vec4(" + depth + ')');
        };
        QCOMPARE(formatPixel(renderDraws({formatLayer("0.2"), formatLayer("0.8"), formatLayer("0.4")})),
                 "204 204 204");
    }

    void blendsWithCustomFunction_data()
    {
        QTest::addColumn<QByteArray>("blend");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* blend, const char* expected) {
            QTest::newRow(blend) << QByteArray(blend) << QString(expected);
        };
        addRow("'source': 'destinationColor'", "0 102 41");
        addRow("'destination': 'one', 'equation': 'reverseSubtract'", "255 0 0");
        addRow("'equation': 'max'", "255 255 102");
        addRow("'source': 'constantColor', 'color': [0, 0.2, 1, 1]", "0 51 102");
    }

    void blendsWithCustomFunction()
    {
        QFETCH(QByteArray, blend);
        QFETCH(QString, expected);
        QCOMPARE(formatPixel(renderDraws({formatColorDraw("", "", "vec4(1, 0.4, 0.4, 1)"),
                                          formatColorDraw("'blend': {" + blend + "},", "", "vec4(0, 1, 0.4, 1)")})),
                 expected);
    }

    void reportsUnusableGeometrySettings()
    {
        QVERIFY_CONTAINS(formatPixel(renderDraws({formatFilterDraw("'topology': 'points',", "lines", "true")})),
                         "topology is points, but the geometry shader takes lines");
        QVERIFY_CONTAINS(
            formatPixel(renderDraws({formatPointsDraw("'topology': 'lineStrip',", "[0, 0]", "vec4(1)")})),
            "no primitive of the topology lineStrip");
        QVERIFY_CONTAINS(
            formatPixel(renderDraws({formatFilterDraw("'instances': 16000000,", "triangles", "true")})),
            "exceed the limit of 100000000 primitives");
        QVERIFY_CONTAINS(formatPixel(renderDraws({formatColorDraw("'dispatch': [2],", "", "vec4(1)")})),
                         "no effect without a compute shader");
    }
};

LAMPWORK_SUITE(DrawStateTest)

} // namespace lampwork::test

#include "DrawStateTest.moc"
