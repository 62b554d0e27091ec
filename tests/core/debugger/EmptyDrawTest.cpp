#include "core/debugger/coverage/EmptyDraws.h"
#include "core/debugger/undefined/UndefinedBehavior.h"
#include "core/document/io/Course.h"
#include "tests/core/debugger/MarkedShaders.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class EmptyDrawTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    static void addRow(const char* name, const QString& text, const QString& expected)
    {
        QTest::newRow(name) << text << expected;
    }

    static QString findWarnings(const RenderJob& job)
    {
        const FrameResult frameResult = getEngine().renderFrame(job);
        Diagnostics diagnostics = frameResult.diagnostics;
        diagnostics.append_range(debugger::diagnoseEmptyDraws(getEngine(), job, frameResult, {}));
        return formatShortDiagnostics(diagnostics);
    }

    static void verifyWarning(const MarkedJob& marked, const QString& expected)
    {
        const QString warnings = findWarnings(marked.job);
        QVERIFY_CONTAINS(warnings, expected);
        QVERIFY2(warnings.startsWith(marked.location + ": ") && !warnings.contains('\n'),
                 qPrintable(marked.location + " expected: " + warnings));
    }

private slots:
    void namesStageLineAndEvidence_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addRow("matrix order",
               "[vert]in vec4 position; uniform mat4 model, view, projection; void main() {\n"
               "$gl_Position = model * view * projection * position; }",
               "every vertex is clipped; a typical gl_Position from the vertex shader is (");
        addRow("beyond the far plane",
               "[vert]in vec4 position; uniform mat4 MVP; void main() {\n"
               "$gl_Position = vec4(0.5, 0.25, 3, 2); }",
               "every vertex is clipped; a typical gl_Position from the vertex shader is (0.5, 0.25, 3, 2)");
        addRow("clipped in evaluation",
               "[tese]layout(triangles) in; void main() {\n"
               "$gl_Position = vec4(0); }",
               "every vertex is clipped; a typical gl_Position from the tessellation evaluation shader is (0, 0, "
               "0, 0)");
        addRow("NaN position",
               "[vert]in vec4 position; uniform mat4 MVP; void main() {\n"
               "$gl_Position = MVP * position * sqrt(-position.w); }",
               "the vertex shader outputs a gl_Position that is not finite, such as (NaN, NaN, NaN, NaN)");
        addRow("clip distance",
               "[vert]in vec4 position; uniform mat4 MVP; void main() {\n"
               "gl_Position = MVP * position;\n"
               "$gl_ClipDistance[1] = -1.0;\n"
               "gl_ClipDistance[0] = 1.0; }",
               "the vertex shader clips its primitives with a negative gl_ClipDistance[1]");
        addRow("degenerate",
               "[geom]layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
               "void main() { for (int i = 0; i < 3; ++i) {\n"
               "$gl_Position = gl_in[i / 2].gl_Position;\n"
               "EmitVertex(); } }",
               "the primitives from the geometry shader are degenerate");
        addRow("too small",
               "[vert]in vec4 position; uniform mat4 MVP; void main() {\n"
               "$gl_Position = vec4(position.xyz * 0.001, 1); }",
               "too small to cover the center of a pixel");
        addRow("level of zero",
               "[tesc]layout(vertices = 3) out;\n"
               "void main() { gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
               "gl_TessLevelInner[0] = gl_TessLevelOuter[0] = 2.0;\n"
               "$gl_TessLevelOuter[1] = 1 / 2;\n"
               "gl_TessLevelOuter[2] = 3.0; }",
               "the tessellation control shader discards every patch; gl_TessLevelOuter is (2, 0, 3) in patch 0");
        addRow("level of zero before geometry",
               "[tesc]layout(vertices = 3) out;\n"
               "void main() { gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
               "gl_TessLevelInner[0] = 2.0;\n"
               "$gl_TessLevelOuter = float[](0.0, 1.0, 1.0, 1.0); }[geom]layout(triangles) in; "
               "layout(triangle_strip, max_vertices = 3) out;\n"
               "void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position; EmitVertex(); } }",
               "the tessellation control shader discards every patch");
        addRow("no emit",
               "[geom]layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
               "$void main() { gl_Position = vec4(1); }",
               "the geometry shader never calls EmitVertex()");
        addRow("emit not reached",
               "[geom]layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
               "void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position; if (gl_Position.w "
               "< 0.0)\n"
               "$EmitVertex(); } }",
               "the geometry shader emits no vertex");
        addRow("short strips",
               "[geom]layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
               "void main() { for (int i = 0; i < 2; ++i) { gl_Position = gl_in[i].gl_Position; EmitVertex(); }\n"
               "$EndPrimitive(); }",
               "but never the 3 in one strip");
        addRow("strips of one vertex",
               "[geom]layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
               "void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position; EmitVertex();\n"
               "$EndPrimitive(); } }",
               "ends every strip after one vertex, but one primitive needs 3");
        addRow("discarded",
               "[frag]out vec4 color; void main() { if (gl_FragCoord.x < 1.0) discard;\n"
               "$if (gl_FragCoord.y > 0.0) discard;\n"
               "color = vec4(1); }",
               "the fragment shader discards every fragment; this line discards 240 of the 256 pixels");
    }

    void namesStageLineAndEvidence()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        verifyWarning(createMarkedJob(m_scratch, text), expected);
    }

    void reportsDefaultLevels()
    {
        RenderJob job = createJob({"lesson:tess-no-control"});
        job.project.preset.draws[0].patch.outerLevels.z = 0;
        QVERIFY_CONTAINS(findWarnings(job), "the default outer tessellation levels are (4, 4, 0)");
    }

    void reportsCulledFaces()
    {
        MarkedJob marked =
            createMarkedJob(m_scratch, "[vert]void main() { int i = gl_VertexID;\n"
                                       "$gl_Position = vec4(i == 2 ? 3 : -1, i == 1 ? 3 : -1, 0, 1); }");
        DrawConfig& draw = marked.job.project.preset.draws[0];
        draw.model.mesh = createJob({"lesson:tess-no-control"}).project.preset.draws[0].model.mesh;
        draw.state.cullMode = CullMode::Back;
        verifyWarning(marked,
                      "all faces are culled: the triangles from the vertex shader are clockwise on screen, so "
                      "they are back faces; without culling they cover 256 pixels");
        draw.state.cullMode = CullMode::Front;
        QCOMPARE(findWarnings(marked.job), QString());
    }

    void reportsDepthTestAndOccluder()
    {
        MarkedJob marked =
            createMarkedJob(m_scratch, "[frag]uniform float depth; out vec4 color; void main() { color = vec4(1);\n"
                                       "$gl_FragDepth = depth; }");
        std::vector<DrawConfig>& draws = marked.job.project.preset.draws;
        const DrawConfig original = std::exchange(draws, {}).front();
        for (const auto& [name, depth] : {std::pair("sky", 0.875), {"wall", 0.25}, {"hidden", 0.5}}) {
            draws.push_back({.name = name, .stages = original.stages});
            draws.back().uniforms.overrides["depth"] = {depth};
        }
        verifyWarning(marked,
                      "in hidden: nothing is drawn: every fragment fails the depth test; at pixel 0,7 the fragment "
                      "shader gives the depth 0.5, and wall has written 0.25");
    }

    void framesMeshThatIsOutOfView_data()
    {
        QTest::addColumn<float>("translation");
        QTest::addColumn<float>("distance");
        QTest::newRow("moved away") << 40.0F << 4.0F;
        QTest::newRow("too far") << 0.0F << 5000.0F;
    }

    void framesMeshThatIsOutOfView()
    {
        QFETCH(float, translation);
        QFETCH(float, distance);
        RenderJob job = createJob({"lesson:lambert"});
        job.project.preset.draws[0].model.transform.translation.x = translation;
        job.project.view.camera.distance = distance;
        const std::vector<DrawId> drawIds = debugger::findEmptyDraws(getEngine().renderFrame(job));
        ProbeFixture fixture(job);
        const std::vector<debugger::EmptyDraw> losses = explainEmptyDraws(fixture.session, drawIds);
        QCOMPARE(losses.size(), 1);
        QVERIFY_CONTAINS(losses[0].warning.message, "the mesh is out of view");
        job.project.view.camera = losses[0].framingCamera.value_or(job.project.view.camera);
        QVERIFY(getEngine().renderFrame(job).draws[0].counts.pixelCount > 100);
    }

    void noLessonHasDiagnostic_data()
    {
        QTest::addColumn<QString>("path");
        for (const Chapter& chapter : getBuiltInCourse())
            for (const Lesson& lesson : chapter.lessons)
                QTest::newRow(qPrintable(lesson.id)) << lesson.path;
    }

    void noLessonHasDiagnostic()
    {
        QFETCH(QString, path);
        const RenderJob job = createJob({path}, {160, 120});
        QCOMPARE(findWarnings(job), QString());
        ProbeFixture fixture(job);
        const QString warnings = formatShortDiagnostics(diagnoseUndefinedBehavior(fixture.session));
        // Undefined behavior is the fault that this exercise asks the student to repair.
        if (path.endsWith("/repair-pow.lamp"))
            QVERIFY_CONTAINS(warnings, "'pow(dot(R, V), specExponent)' is undefined: the base is -");
        else
            QCOMPARE(warnings, QString());
    }
};

LAMPWORK_SUITE(EmptyDrawTest)

} // namespace lampwork::test

#include "EmptyDrawTest.moc"
