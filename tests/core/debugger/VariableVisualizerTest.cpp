#include "core/debugger/visualization/VariableVisualizer.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class VariableVisualizerTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;
    debugger::VisualizationLegend m_legend;

    QImage renderVisualization(RenderJob job, const debugger::VisualizedExpression& expression, int drawIndex = 0)
    {
        debugger::VariableVisualizer visualizer(job.project.preset.draws[drawIndex].id(), expression);
        job.planModifiers = {std::bind_front(&debugger::VariableVisualizer::modifyPlan, &visualizer)};
        QImage image = getEngine().renderFrame(job).image;
        m_legend = visualizer.legend().value_or(debugger::VisualizationLegend{});
        return image;
    }

    QImage renderVisualization(int line, const QString& text, const QString& member = {})
    {
        const RenderJob job = createFragmentJob(m_scratch, R"(
#define SCALE 2.0
            uniform float level = 0.25; struct Pair { float one, two; };
            void main() {
                float x = floor(gl_FragCoord.x);
                vec3 way = vec3(x / 15.0, -1, 0);
                if (x > 7.0) { float x = 100.0; }
                Pair pair = Pair(x * SCALE + 1.0, 4.0);
                mat2 turn = mat2(x);
                float y = -pair.one;
                x > 11.0 && (y = x) > 0.0;
                color = vec4(0, 1, 0, 1);
            })");
        return renderVisualization(job, {{m_scratch.getPath("a.frag"), line, 1}, text, member});
    }

private slots:
    void measuresValueRange_data()
    {
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("member");
        QTest::addColumn<QPointF>("range");
        QTest::newRow("variable") << 6 << "x" << QString() << QPointF(0, 15);
        QTest::newRow("uniform") << 4 << "level" << QString() << QPointF(0.25, 0.25);
        QTest::newRow("expression with a macro") << 9 << "x * SCALE" << QString() << QPointF(0, 30);
        QTest::newRow("member") << 9 << "pair" << QString(".one") << QPointF(1, 31);
        QTest::newRow("part of an operator chain") << 9 << "SCALE + 1.0" << QString() << QPointF(3, 3);
        QTest::newRow("name of a member") << 11 << "one" << QString() << QPointF(1, 31);
        QTest::newRow("untaken assignment") << 12 << "y" << QString() << QPointF(12, 15);
        QTest::newRow("comparison") << 8 << "x > 7.0" << QString() << QPointF(0, 1);
        QTest::newRow("text that has moved") << 3 << "way" << QString() << QPointF(-1, 1);
    }

    void measuresValueRange()
    {
        QFETCH(int, line);
        QFETCH(QString, text);
        QFETCH(QString, member);
        renderVisualization(line, text, member);
        QCOMPARE(m_legend.errorMessage, "");
        QTEST(QPointF(m_legend.minValue, m_legend.maxValue), "range");
    }

    void mapsScalarsAndSignedVectors()
    {
        const QImage scalar = renderVisualization(6, "x");
        QCOMPARE(scalar.pixelColor(0, 0), QColor(18, 10, 61));
        QCOMPARE(scalar.pixelColor(15, 0), QColor(255, 250, 224));
        QCOMPARE(renderVisualization(7, "way").pixelColor(15, 0), QColor(255, 0, 128));
    }

    void marksPixelsWhereCodeIsNotExecuted()
    {
        const QImage image = renderVisualization(8, "100.0");
        QCOMPARE(image.pixelColor(3, 3).saturation(), 0);
        QCOMPARE(image.pixelColor(12, 3), QColor(255, 250, 224));
    }

    void keepsImageForUnsupportedExpression()
    {
        for (const char* text : {"turn", "x = floor(", "missing"}) {
            QCOMPARE(getCenterPixel(renderVisualization(10, text)), QColor(0, 255, 0));
            QVERIFY_CONTAINS(m_legend.errorMessage, text);
        }
    }

    void visualizesVertexStageVariable()
    {
        const QString vertex =
            m_scratch.writeFile("v.vert", "#version 330 core\nin vec4 position; void main() {\n"
                                          "vec3 tint = vec3(1, 0, 1); gl_Position = vec4(position.xy, 0, 1); }");
        QCOMPARE(getCenterPixel(renderVisualization(createJob({vertex}), {{vertex, 3}, "tint"})),
                 QColor(255, 0, 255));
    }

    void visualizesVariableOfOffscreenDraw()
    {
        const QString firstPath =
            m_scratch.writeFile("first.frag", "out vec4 c; void main() { vec2 blue = vec2(0, 1); c = blue.xxyy; }");
        const RenderJob job = createJob({m_scratch.writeFile("two.lamp", R"({"format": 1, "draws": [
            {"target": "first", "stages": {"fragment": {"file": "first.frag"}}},
            {"stages": {"fragment": {"source": "uniform sampler2D first; out vec4 c; void main() { c = 1.0 - texture(first, vec2(0)); }"}}}]})")});
        QCOMPARE(getCenterPixel(renderVisualization(job, {{firstPath, 1}, "blue"})), QColor(0, 255, 0));
    }

    void followsOffscreenDrawWithItsInputsWhenReordered()
    {
        const QString path =
            m_scratch.writeFile("copy.frag", "uniform sampler2D source; out vec4 c; void main() { vec3 texel = "
                                             "texture(source, vec2(0)).rgb; c = vec4(texel, 1); }");
        RenderJob job = createJob({m_scratch.writeFile("three.lamp", R"({"format": 1, "draws": [
            {"target": "source", "stages": {"fragment": {"source": "out vec4 c; void main() { c = vec4(1, 0, 1, 1); }"}}},
            {"target": "copy", "stages": {"fragment": {"file": "copy.frag"}}},
            {"stages": {"fragment": {"source": "out vec4 c; void main() { c = vec4(0); }"}}}]})")});
        std::vector<DrawConfig>& draws = job.project.preset.draws;
        debugger::VariableVisualizer visualizer(draws[1].id(), {{path, 1}, "texel"});
        job.planModifiers = {std::bind_front(&debugger::VariableVisualizer::modifyPlan, &visualizer)};
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image), QColor(255, 0, 255));
        std::ranges::rotate(draws, draws.end() - 1);
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image), QColor(255, 0, 255));
    }

    void showsVariableOfAnyStage_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("minValue");
        QTest::addColumn<double>("maxValue");
        // The image has x from -1 to 1, where the corners have -1 and 3.
        QTest::newRow("vertex") << "vert" << "doubled" << -2.0 << 2.0;
        QTest::newRow("each control point") << "tesc" << "shifted" << 9.0 << 11.0;
        QTest::newRow("one control invocation") << "tesc" << "level" << 3.0 << 3.0;
        QTest::newRow("evaluation") << "tese" << "weight" << 0.0 << 0.5;
        QTest::newRow("geometry") << "geom" << "negated" << -21.0 << -19.0;
    }

    void showsVariableOfAnyStage()
    {
        const QFETCH(QString, suffix);
        const QFETCH(QString, name);
        const QFETCH(double, minValue);
        const QFETCH(double, maxValue);
        const auto writeStage = [&](const QString& stageSuffix, const QByteArray& text) {
            return m_scratch.writeFile("stage." + stageSuffix, "#version 400\n" + text);
        };
        RenderJob job = createJob(
            {writeStage(
                 "vert",
                 "in vec4 position; void main() { float doubled = 2.0 * position.x; gl_Position = position; }"),
             writeStage("tesc", R"(layout(vertices = 3) out; void main() {
                 float shifted = gl_in[gl_InvocationID].gl_Position.x + 10.0;
                 gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
                 barrier();
                 if (gl_InvocationID > 0) return;
                 float level = 3.0;
                 gl_TessLevelOuter = float[4](level, level, level, level); gl_TessLevelInner[0] = level; })"),
             writeStage("tese", R"(layout(triangles) in; void main() { float weight = gl_TessCoord.y;
                 gl_Position = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * gl_TessCoord; })"),
             writeStage("geom", R"(layout(triangles) in; layout(triangle_strip, max_vertices = 3) out; void main() {
                 for (int i = 0; i < 3; i++) { gl_Position = gl_in[i].gl_Position; float negated = -20.0 - gl_Position.x; EmitVertex(); } })")});
        job.project.preset.setMesh(0, {PointsMesh{{{-1, -1, 0, 1}, {3, -1, 0, 1}, {-1, 3, 0, 1}}}});
        renderVisualization(job, {{m_scratch.getPath("stage." + suffix), 2, 1}, name});
        QCOMPARE(m_legend.errorMessage, "");
        QVERIFY2(std::abs(m_legend.minValue - minValue) < 0.04 && std::abs(m_legend.maxValue - maxValue) < 0.04,
                 qPrintable(QString("%1 to %2").arg(m_legend.minValue).arg(m_legend.maxValue)));
    }
};

LAMPWORK_SUITE(VariableVisualizerTest)

} // namespace lampwork::test

#include "VariableVisualizerTest.moc"
