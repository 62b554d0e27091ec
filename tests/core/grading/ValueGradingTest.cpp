#include "core/grading/mutation/MutationTesting.h"
#include "tests/core/grading/ExerciseFixture.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

class ValueGradingTest : public QObject {
    Q_OBJECT

    /// The image shows `level` only up to 1.
    static QByteArray createLevelRegion(const QByteArray& operand)
    {
        return "\n// @task(level)\nfloat level = 3.0 * abs(" + operand +
               ");\n// @blank float level = 0.0;\n// @end\n";
    }

    static QStringList listSurvivors(ExerciseFixture& exercise)
    {
        QStringList lines;
        for (const SurvivingMutation& survivor :
             testMutations(getEngine(), exercise.getReference().value(), {})->survivors)
            lines << QString("%1:%2 %3")
                         .arg(QFileInfo(survivor.location.file).fileName())
                         .arg(survivor.location.line)
                         .arg(survivor.description);
        return lines;
    }

private slots:
    void detectsValueThatImageHides_data()
    {
        QTest::addColumn<NamedTexts>("files");
        const QByteArray version = "#version 400 core\nuniform mat4 modelToClip;\n";
        const std::pair<QString, QByteArray> points{
            "main.vert", version + "in vec4 position; void main() { gl_Position = position; }"};
        const std::pair<QString, QByteArray> fragment{
            "main.frag", version + "in float shade; out vec4 color; void main() { color = vec4(shade); }"};
        const QByteArray evaluation = version +
                                      "layout(triangles) in; out float shade;\n%1 void main() {"
                                      "vec4 P = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, "
                                      "gl_in[2].gl_Position) * gl_TessCoord; gl_Position = modelToClip * P; %2 }";
        QTest::newRow("fragment") << NamedTexts{
            createLitFragmentFile("", createLevelRegion("N.y") + "color = vec4(min(level, 1.0));"),
            surfaceVertexFile};
        QTest::newRow("vertex") << NamedTexts{
            {"main.vert",
             version + "in vec4 position; out float shade; void main() { gl_Position = modelToClip * position;" +
                 createLevelRegion("position.y") + "shade = min(level, 1.0); }"},
            fragment};
        QTest::newRow("control") << NamedTexts{
            {"main.tesc", version +
                              "layout(vertices = 3) out; out float cornerShade[]; void main() {"
                              "gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;"
                              "gl_TessLevelOuter = float[4](1.0, 1.0, 1.0, 1.0); gl_TessLevelInner[0] = 1.0;" +
                              createLevelRegion("gl_in[gl_InvocationID].gl_Position.y") +
                              "cornerShade[gl_InvocationID] = min(level, 1.0); }"},
            {"main.tese", QString(evaluation).arg("in float cornerShade[];", "shade = cornerShade[0];").toUtf8()},
            points,
            fragment};
        QTest::newRow("evaluation") << NamedTexts{
            {"main.tese",
             QString(evaluation).arg("", createLevelRegion("P.y") + "shade = min(level, 1.0);").toUtf8()},
            points,
            fragment};
        QTest::newRow("geometry") << NamedTexts{
            {"main.geom",
             version +
                 "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out; out float shade;"
                 "void main() { for (int i = 0; i < 3; i++) {" +
                 createLevelRegion("gl_in[i].gl_Position.y") +
                 "shade = min(level, 1.0); gl_Position = modelToClip * gl_in[i].gl_Position; EmitVertex(); } }"},
            points,
            fragment};
    }

    void detectsValueThatImageHides()
    {
        QFETCH(NamedTexts, files);
        ExerciseFixture exercise(files);
        const QString name = files.front().first;
        QCOMPARE(exercise.gradeEdit(name, {{"3.0 * abs(", "abs(3.0 * "}}), "pass");
        QCOMPARE(
            exercise.gradeEdit(name, {{"\n// @end", "\nlevel = min(level, 2.0);\n// @end"}}).section(" in ", 0, 0),
            "differs: the value of level differs");
    }

    void comparesAlphaButNotWhatFramebufferClamps()
    {
        ExerciseFixture exercise(
            {surfaceVertexFile,
             createLitFragmentFile("", "// @task(shade)\ncolor = vec4(2.0 * N, 0.5);\n// @end")});
        QCOMPARE(exercise.gradeEdit("main.frag", {{"2.0 * N", "clamp(N + N, 0.0, 1.0)"}}), "pass");
        QCOMPARE(exercise.gradeEdit("main.frag", {{"0.5", "0.52"}}),
                 "differs: the value of color differs in 8 of 8 views");
        const Project handout = exercise.exportHandout();
        QCOMPARE(checkEdit(handout, "main.frag", {{"// @end", "color = vec4(2.0 * N, 0.5);\n// @end"}}), "pass");
        QCOMPARE(checkEdit(handout, "main.frag", {{"// @end", "color = vec4(2.0 * N, 1.0);\n// @end"}}),
                 "differs: the value of color differs in 3 of 3 views");
    }

    void comparesReturnedStructsOutParametersAndOnlyWhatIsRead()
    {
        ExerciseFixture exercise(
            {surfaceVertexFile, createLitFragmentFile(R"(struct Hit { float depth, unused; };
// @task(trace)
Hit trace(vec3 N, out vec3 side) { side = 2.0 * N; return Hit(3.0 + N.y, 0.0); }
// @blank Hit trace(vec3 N, out vec3 side) { side = N; return Hit(0.0, 0.0); }
// @end)",
                                                      "vec3 side; Hit hit = trace(N, side);\n"
                                                      "color = vec4(normalize(side), min(hit.depth, 1.0));")});
        QCOMPARE(exercise.gradeEdit("main.frag", {{"2.0 * N", "N"}, {"0.0); }", "7.0); }"}}), "pass");
        QVERIFY_CONTAINS(exercise.gradeEdit("main.frag", {{"3.0 +", "4.0 +"}}),
                         "differs: the value of hit differs");
    }

    void comparesOnlyResultOfComparison()
    {
        ExerciseFixture exercise(
            {surfaceVertexFile,
             createLitFragmentFile(
                 "", "// @task(hit)\nfloat depth = N.x > 0.0 ? N.x : -1.0;\n// @blank float depth = 0.0;\n// @end\n"
                     "float t = depth; color = vec4(t > 0.0 ? min(t, 0.5) : 1.0);")});
        QCOMPARE(exercise.gradeEdit("main.frag", {{"-1.0", "-1e9"}}), "pass");
        QVERIFY_CONTAINS(exercise.gradeEdit("main.frag", {{"? N.x :", "? min(N.x, 0.6) :"}}),
                         "the value of t differs");
    }

    void comparesVaryingsAndScalesForNormalMatrix()
    {
        ExerciseFixture exercise(
            {{"main.vert", R"(#version 400 core
uniform mat4 modelToClip, modelToWorld;
uniform mat3 normalToWorld;
in vec4 position;
in vec3 normal;
out vec3 worldNormal;
out float height;
void main() {
gl_Position = modelToClip * position;
// @task(outputs)
worldNormal = normalToWorld * normal;
height = 5.0 + position.y;
// @blank worldNormal = normal; height = 0.0;
// @end
})"},
             {"main.frag", "#version 400 core\nin vec3 worldNormal; in float height; out vec4 color;\n"
                           "void main() { color = vec4(0.5 + 0.5 * normalize(worldNormal), min(height, 1.0)); }"}},
            R"("mesh": {"shape": "sphere"})");
        QCOMPARE(exercise.gradeEdit("main.vert", {{"normalToWorld * normal",
                                                   "2.0 * transpose(inverse(mat3(modelToWorld))) * normal"}}),
                 "pass");
        QVERIFY_CONTAINS(
            exercise.gradeEdit("main.vert", {{"normalToWorld * normal", "mat3(modelToWorld) * normal"}}),
            "the image differs in 3 of 8");
        QVERIFY_CONTAINS(exercise.gradeEdit("main.vert", {{"5.0 +", "5.0 -"}}), "the value of height differs");
    }

    void bindsLightsAsForSolution()
    {
        ExerciseFixture exercise(
            {surfaceVertexFile,
             createLitFragmentFile("uniform vec3 lightDirection;",
                                   "// @task(shade)\nfloat shade = max(dot(N, lightDirection), 0.0);\n// @blank "
                                   "float shade = 0.0;\n// @end\ncolor = vec4(shade);")});
        QCOMPARE(exercise.gradeEdit("main.frag", {{"dot(N, lightDirection)", "dot(-N, -lightDirection)"}}), "pass");
        QCOMPARE(getStatuses(exercise.gradeEdit("main.frag", {{"N, lightDirection", "N, -lightDirection"}})),
                 "differs");
        QCOMPARE(getStatuses(checkEdit(exercise.exportHandout(), "main.frag",
                                       {{"0.0", "max(dot(N, -lightDirection), 0.0)"}})),
                 "differs");
    }

    void rejectsUndefinedBehaviorThatSolutionAvoids()
    {
        const QByteArray region =
            "// @task(root)\nfloat root = sqrt(max(dot(N, L), 0.0));\n// @blank float root = 0.0;\n// @end\n";
        const Replacements undefined{
            {"sqrt(max(dot(N, L), 0.0));", "sqrt(dot(N, L));\nroot = dot(N, L) > 0.0 ? root : 0.0;"}};
        ExerciseFixture exercise({surfaceVertexFile, createLitFragmentFile("", region + "color = vec4(root);")});
        QVERIFY_CONTAINS(exercise.gradeEdit("main.frag", undefined),
                         "differs: main.frag:11: 'sqrt(dot(N, L))' is undefined");
        QVERIFY_CONTAINS(checkEdit(exercise.exportHandout(), "main.frag", {{"0.0;", undefined[0].second}}),
                         "differs: main.frag:11: ");

        ExerciseFixture withoutTasks(
            {surfaceVertexFile, {"main.frag", removeTaskMarkers(exercise.editFile("main.frag", {}), "root")}});
        QVERIFY_CONTAINS(withoutTasks.gradeEdit("main.frag", undefined), "differs: main.frag:10: ");
        // The call is unchanged here, and only its operand is computed differently.
        ExerciseFixture indirect(
            {surfaceVertexFile,
             createLitFragmentFile("", "float d = dot(N, L);\nd = max(d, 0.0);\nfloat root = sqrt(d);\n"
                                       "color = vec4(dot(N, L) > 0.0 ? root : 0.0);")});
        QVERIFY_CONTAINS(indirect.gradeEdit("main.frag", {{"d = max(d, 0.0);", ""}}), "differs: main.frag:12: ");

        ExerciseFixture careless(
            {surfaceVertexFile,
             createLitFragmentFile("", applyReplacements(region, undefined) + "color = vec4(root);")});
        QCOMPARE(careless.gradeEdit("main.frag", {{"sqrt(dot(N, L))", "sqrt(dot(L, N))"}}), "pass");
    }

    void listsOnlyFaultyMutationsThatPass()
    {
        const QByteArray body = "// @task(shade)\nfloat shade = gain * max(dot(normalize(N), L), 0.0);\n"
                                "// @blank float shade = 0.0;\n// @end\ncolor = vec4(shade);";
        ExerciseFixture constant({surfaceVertexFile, createLitFragmentFile("uniform float gain = 1.0;", body)});
        QCOMPARE(listSurvivors(constant), (QStringList{"main.frag:11 'gain' replaced by 'float(1)'",
                                                       "main.frag:11 'gain * max(dot(normalize(N), L), 0.0)' "
                                                       "replaced by 'max(dot(normalize(N), L), 0.0)'"}));
        const Pack handout = createHandout(getEngine(), constant.openTeacherProject(),
                                           constant.scratch().getPath("out.lamp"), {}, {})
                                 .value();
        QVERIFY_CONTAINS(formatDiagnostics(handout.warnings),
                         "teacher/main.frag:11: warning: a faulty variant would pass the task \"shade\": 'gain'");

        ExerciseFixture varied(
            {surfaceVertexFile, createLitFragmentFile("uniform float gain = 1.0; // @range(0, 2)", body)});
        QCOMPARE(listSurvivors(varied), QStringList());
    }
};

LAMPWORK_SUITE(ValueGradingTest)
#include "ValueGradingTest.moc"
