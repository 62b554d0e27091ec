#include "core/debugger/capture/CaptureTable.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {
namespace {

/// Each stage has an output of every kind of type, and the last has more than one chunk of them.
const std::vector<std::pair<QString, QByteArray>> captureSources{{"c.vert", R"(#version 400 core
in vec4 position;
struct Pair { int first; vec2 second; };
flat out Pair pair;
void main() { gl_Position = position; pair = Pair(-gl_VertexID, position.xy * 2.0); })"},
                                                                 {"c.tesc", R"(#version 400 core
layout(vertices = 1) out;
patch out Totals { uint index; } totals;
out mat2 scale[];
void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[2].gl_Position;
    scale[gl_InvocationID] = mat2(1, 2, 3, 4);
    totals.index = uint(gl_PrimitiveID);
    for (int i = 0; i < 3; i++) gl_TessLevelOuter[i] = gl_PrimitiveID == 1 ? 0.0 : 1.0;
    gl_TessLevelInner[0] = 1.0;
})"},
                                                                 {"c.tese", R"(#version 400 core
layout(triangles) in;
patch in Totals { uint index; } totals;
out float index;
void main() { gl_Position = vec4(gl_TessCoord, 1.0); index = float(totals.index); })"},
                                                                 {"c.geom", R"(#version 400 core
layout(triangles, invocations = 2) in;
layout(line_strip, max_vertices = 3) out;
in float index[];
out vec4 many[14];
void main() {
    for (int i = 0; i < 3; i++) {
        for (int k = 0; k < 14; k++) many[k] = vec4(index[0], gl_InvocationID, i, k);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
})"}};

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

    static RenderJob createKnotJob(const TestDirectory& directory)
    {
        QStringList paths;
        for (const auto& [name, text] : captureSources)
            paths << directory.writeFile(name, text);
        RenderJob job = createJob(paths);
        job.project.preset.setMesh(0, {ShapeMesh{Shape::Knot}});
        return job;
    }

    static QString getCell(const debugger::CaptureTable& table, size_t row, const QString& columnName)
    {
        const auto column = int(table.getColumnNames().indexOf(columnName));
        return column < 0 ? "no column " + columnName : QString(table.formatCell(row, column));
    }

private slots:
    void capturesGeometryStageWithoutPrimitives()
    {
        for (const char* statements : {"", "EmitVertex(); EndPrimitive();"}) {
            const TestDirectory directory;
            ProbeFixture fixture(createJob(
                {directory.writeFile("a.vert", "#version 400\nin vec4 position; uniform mat4 MVP; void main() { "
                                               "gl_Position = MVP * position; }"),
                 directory.writeFile(
                     "a.geom", "#version 400\nlayout(triangles) in; layout(triangle_strip, max_vertices = 3) out;"
                               "void main() { for (int i = 0; i < 3; i++) { gl_Position = gl_in[i].gl_Position;" +
                                   QByteArray(statements) + "} }")}));
            QCOMPARE(fixture.captureStage(Stage::Geometry).countRows(), 0U);
        }
    }

    void capturesEveryStageOfLargeMesh()
    {
        const TestDirectory directory;
        ProbeFixture fixture(createKnotJob(directory));
        const Mesh& mesh = fixture.plan.draws[0].mesh->mesh();
        const size_t patchCount = mesh.indices.size() / 3;
        QVERIFY(patchCount > 1000);
        const QString lastPatch = QString::number(patchCount - 1);

        const debugger::CaptureTable vertices(fixture.captureStage(Stage::Vertex));
        QCOMPARE(vertices.capture().countRows(), mesh.indices.size());
        QCOMPARE(getCell(vertices, 100, "primitive"), "33");
        QCOMPARE(getCell(vertices, 100, "pair.first").toInt(), -int(mesh.indices[100]));
        QCOMPARE(getCell(vertices, 100, "pair.second.y").toFloat(), mesh.positions[mesh.indices[100]].y * 2);

        // The patch that its levels discard still has a row.
        const debugger::CaptureTable patches(fixture.captureStage(Stage::TessControl));
        QCOMPARE(patches.capture().countRows(), patchCount);
        QCOMPARE(getCell(patches, 1, "gl_TessLevelOuter[2]"), "0");
        QCOMPARE(getCell(patches, 2, "gl_TessLevelOuter[2]"), "1");
        QCOMPARE(getCell(patches, 1, "gl_Position.z").toFloat(), mesh.positions[mesh.indices[5]].z);
        QCOMPARE(getCell(patches, 1, "scale[1].x"), "3");
        QCOMPARE(getCell(patches, patchCount - 1, "totals.index"), lastPatch);

        const debugger::CaptureTable generated(fixture.captureStage(Stage::TessEvaluation));
        QCOMPARE(generated.capture().countPrimitives(), patchCount - 1);
        QCOMPARE(getCell(generated, 3, "patch"), "2");
        QCOMPARE(getCell(generated, generated.capture().countRows() - 1, "patch"), lastPatch);
        QCOMPARE(getCell(generated, 4, "gl_Position.y"), getCell(generated, 4, "gl_TessCoord.y"));

        // Each of two invocations emits a strip of two lines.
        const debugger::CaptureTable emitted(fixture.captureStage(Stage::Geometry));
        QCOMPARE(emitted.capture().countPrimitives(), (patchCount - 1) * 4);
        for (size_t row = 0; row < emitted.capture().countRows(); row += 997) {
            QCOMPARE(getCell(emitted, row, "many[13].x"), getCell(emitted, row, "source"));
            QCOMPARE(getCell(emitted, row, "many[13].y"), getCell(emitted, row, "gl_InvocationID"));
            QCOMPARE(getCell(emitted, row, "many[0].z"), getCell(emitted, row, "EmitVertex"));
            QCOMPARE(getCell(emitted, row, "many[13].w"), "13");
        }
    }

    void numbersPatchesOfLargeMeshInImage()
    {
        const TestDirectory directory;
        RenderJob job = createJob({directory.writeFile("a.vert", "#version 400 core\nin vec4 position;"
                                                                 "void main() { gl_Position = position; }"),
                                   directory.writeFile("a.tese", R"(#version 400 core
layout(triangles) in;
void main() { gl_Position = gl_PrimitiveID == 1000 ? vec4(gl_TessCoord.xy * 8.0 - 2.0, 0, 1) : vec4(2, 2, 2, 1); })"),
                                   directory.writeFile("a.frag", "#version 400 core\nout vec4 color;"
                                                                 "void main() { color = vec4(0, 1, 0, 1); }")});
        job.project.preset.setMesh(0, {ShapeMesh{Shape::Knot}});
        QCOMPARE(getCenterPixel(getEngine().renderFrame(job).image), QColor(Qt::green));
    }
};

LAMPWORK_SUITE(CaptureTest)

} // namespace lampwork::test

#include "CaptureTest.moc"
