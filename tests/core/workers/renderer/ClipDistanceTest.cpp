#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class ClipDistanceTest : public QObject {
    Q_OBJECT

    /// A stage that covers the image with a plane. `statements` run for each vertex, whose position is `p`.
    static QByteArray makeStage(const QByteArray& suffix, const QByteArray& declarations,
                                const QByteArray& statements)
    {
        const QByteArray header = "#version 400 core\n" + declarations + '\n';
        const QByteArray body = "gl_Position = p;" + statements;
        if (suffix == "vert")
            return header + "in vec3 position; void main() { vec4 p = vec4(position.xy * 9., 0, 1);" + body + '}';
        if (suffix == "tese")
            return header +
                   "layout(triangles) in; void main() { vec4 p = mat3x4(gl_in[0].gl_Position, "
                   "gl_in[1].gl_Position, gl_in[2].gl_Position) * gl_TessCoord;" +
                   body + '}';
        return header +
               "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out; void main() {"
               "for (int k = 0; k < 3; k++) { vec4 p = gl_in[k].gl_Position;" +
               body + "EmitVertex(); } }";
    }

    /// The numbers of the quadrants that are covered, counterclockwise from the top right; or the diagnostics.
    static QString renderQuadrants(const std::vector<std::pair<QString, QByteArray>>& stages)
    {
        const TestDirectory scratch;
        QStringList inputs{
            scratch.writeFile("a.frag", "#version 400 core\nout vec4 c; void main() { c = vec4(1); }")};
        for (const auto& [suffix, text] : stages)
            inputs.append(scratch.writeFile("a." + suffix, text));
        RenderJob job = createJob(inputs, {16, 16});
        job.project.preset.setMesh(0, {ShapeMesh{Shape::Plane, 1}});
        const FrameResult frameResult = getEngine().renderFrame(job);
        if (frameResult.image.isNull())
            return formatDiagnostics(frameResult.diagnostics);
        QString quadrants;
        for (int number = 1; const QPoint pixel : {QPoint(12, 4), QPoint(4, 4), QPoint(4, 12), QPoint(12, 12)}) {
            if (frameResult.image.pixelColor(pixel) == Qt::white)
                quadrants += QString::number(number);
            ++number;
        }
        return quadrants;
    }

private slots:
    void clipsByLastStageDistances_data()
    {
        QTest::addColumn<QByteArray>("suffix");
        QTest::addColumn<QByteArray>("declarations");
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<QString>("expected");
        for (const char* suffix : {"vert", "tese", "geom"}) {
            const auto addRow = [&](const char* name, const char* declarations, const char* statements,
                                    const char* expected) {
                QTest::addRow("%s, %s", suffix, name)
                    << QByteArray(suffix) << QByteArray(declarations) << QByteArray(statements) << expected;
            };
            addRow("one", "", "gl_ClipDistance[0] = p.x;", "14");
            addRow("none after one", "", "", "1234");
            addRow("two", "", "gl_ClipDistance[0] = -p.x; gl_ClipDistance[1] = p.y;", "2");
            addRow("only the fourth", "", "gl_ClipDistance[3] = p.y;", "12");
            addRow("fewer than declared", "out float gl_ClipDistance[4];", "gl_ClipDistance[0] = p.x;", "14");
            addRow("named index", "const int water = 1;", "gl_ClipDistance[0] = 1.; gl_ClipDistance[water] = -p.y;",
                   "34");
            addRow("in a loop", "const int count = 2; out float gl_ClipDistance[count];",
                   "for (int i = 0; i < count; i++) gl_ClipDistance[i] = p[i];", "1");
        }
    }

    void clipsByLastStageDistances()
    {
        QFETCH(QByteArray, suffix);
        QFETCH(QByteArray, declarations);
        QFETCH(QByteArray, statements);
        std::vector<std::pair<QString, QByteArray>> stages{{suffix, makeStage(suffix, declarations, statements)}};
        if (suffix != "vert")
            stages.emplace_back("vert", makeStage("vert", "", ""));
        QTEST(renderQuadrants(stages), "expected");
    }

    void clipsByEarlierStageOnlyIfForwarded()
    {
        const QByteArray vertex = makeStage("vert", "", "gl_ClipDistance[0] = p.x;");
        QCOMPARE(renderQuadrants({{"vert", vertex}, {"geom", makeStage("geom", "", "")}}), "1234");
        const QByteArray geometry = makeStage("geom", "", "gl_ClipDistance[0] = gl_in[k].gl_ClipDistance[0];");
        QCOMPARE(renderQuadrants({{"vert", vertex}, {"geom", geometry}}), "14");
    }
};

LAMPWORK_SUITE(ClipDistanceTest)

} // namespace lampwork::test

#include "ClipDistanceTest.moc"
