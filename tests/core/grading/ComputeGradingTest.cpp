#include "tests/core/grading/ExerciseFixture.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class ComputeGradingTest : public QObject {
    Q_OBJECT

    /// A compute shader of 128 invocations, with `body` after the declaration of its index `i`.
    static ExerciseFixture createComputeExercise(const QByteArray& body)
    {
        return ExerciseFixture(
            {{"main.comp", "#version 430 core\nlayout(local_size_x = 32) in;\n"
                           "layout(std430) buffer State { uint count; float speeds[128]; };\n"
                           "layout(rgba8) uniform image2D result;\n"
                           "void main() { uint i = gl_GlobalInvocationID.x;\n" +
                               body + "}\n"}},
            R"("dispatch": [4], "buffers": {"State": {}}, "target": {"name": "result", "size": [16, 8]})");
    }

    static QString getReason(const QString& result) { return result.section(" in ", 0, 0); }

private slots:
    void comparesValuesThatImageHides()
    {
        ExerciseFixture exercise = createComputeExercise(
            "// @task(level)\nfloat level = 0.05 * float(i);\n// @blank float level = 0.0;\n// @end\n"
            "imageStore(result, ivec2(i % 16u, i / 16u), vec4(min(level, 1.0)));");
        QCOMPARE(exercise.gradeEdit("main.comp", {{"0.05 * float(i)", "float(i) / 20.0"}}), "pass");
        QCOMPARE(getReason(exercise.gradeEdit("main.comp", {{"0.05 * float(i)", "min(0.05 * float(i), 2.0)"}})),
                 "differs: the value of level differs");
        QVERIFY_CONTAINS(exercise.gradeEdit(
                             "main.comp", {{"0.05 * float(i)", "0.05 * float(i) + min(0.0 * float(1u / i), 1.0)"}}),
                         "the divisor is 0");
    }

    void comparesWrittenBufferInGradingAndInHandout()
    {
        ExerciseFixture exercise = createComputeExercise("// @task(step)\nspeeds[i] += 2.0 * float(i);\n// @end\n");
        QCOMPARE(exercise.gradeEdit("main.comp", {{"2.0 * float(i)", "float(i + i)"}}), "pass");
        QCOMPARE(getReason(exercise.gradeEdit("main.comp", {{"2.0", "3.0"}})),
                 "differs: the value of State differs");
        const Project handout = exercise.exportHandout();
        QCOMPARE(checkEdit(handout, "main.comp", {{"// @end", "speeds[i] = float(2u * i);\n// @end"}}), "pass");
        QCOMPARE(getReason(checkEdit(handout, "main.comp", {{"// @end", "speeds[i] = 1.0;\n// @end"}})),
                 "differs: the value of State differs");
    }

    void evaluatesCheckInEveryInvocation()
    {
        // The order of the slots differs between runs, so only the check applies.
        ExerciseFixture exercise = createComputeExercise(
            "// @task(append)\nuint slot = atomicAdd(count, 1u);\n// @blank uint slot = 200u;\n"
            "// @check(inside) slot < 128u\n// @end\nspeeds[slot % 128u] = float(i);");
        QCOMPARE(exercise.gradeEdit("main.comp", {{"atomicAdd(count, 1u)", "127u - atomicAdd(count, 1u)"}}),
                 "pass");
        QVERIFY_CONTAINS(exercise.gradeEdit("main.comp", {{"1u);", "1u) + 1u;"}}), "failed: inside");
    }

    void comparesEveryFragmentOutput()
    {
        ExerciseFixture exercise(
            {{"main.frag", "#version 400 core\nin vec3 surfaceNormal; out vec4 color, extra[2]; out int id;\n"
                           "void main() {\n// @task(outputs)\ncolor = extra[0] = vec4(surfaceNormal, 1);\n"
                           "extra[1] = vec4(3.0 + surfaceNormal.x);\nid = 7;\n// @end\n}\n"},
             surfaceVertexFile},
            R"("targets": ["", "first", "second", "ids"])");
        QCOMPARE(exercise.gradeEdit("main.frag", {{"3.0 + surfaceNormal.x", "surfaceNormal.x + 3.0"}}), "pass");
        QCOMPARE(getReason(exercise.gradeEdit("main.frag", {{"3.0 +", "4.0 +"}})),
                 "differs: the value of extra[1] differs");
        QCOMPARE(getReason(exercise.gradeEdit("main.frag", {{"id = 7", "id = 8"}})),
                 "differs: the value of id differs");
    }
};

LAMPWORK_SUITE(ComputeGradingTest)

} // namespace lampwork::test

#include "ComputeGradingTest.moc"
