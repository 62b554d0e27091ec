// Free constants, checks and tests.

#include "tests/core/grading/ExerciseFixture.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

class CriteriaTest : public QObject {
    Q_OBJECT

    static NamedTexts createWrapFiles()
    {
        return {surfaceVertexFile,
                createLitFragmentFile("#include \"lib/wrap.glsl\"", R"(// @task(tone)
float tone = wrap(dot(N, L));
// @blank float tone = 2.0;
// @check(in range) tone >= 0.0 && tone <= ONE // a macro
// @check(lit) dot(N, L) < 0.9 || tone > 0.5
// @end
color = vec4(tone);)"),
                {"lib/wrap.glsl", R"(#define ONE 1.0
float wrap(float cosine) {
// @task(wrap)
return clamp(0.5 * cosine + 0.5, 0.0, 1.0);
// @blank return 0.0;
// @end
})"}};
    }

    static constexpr auto wrapTasks = R"json("tasks": [{"name": "tone", "marking": "checks", "points": 2},
        {"name": "wrap", "marking": "checks", "points": 3, "tests": ["wrap(0.2)", "wrap(-3.0)", "vec2(wrap(surfaceNormal.y))"]}])json";

private slots:
    void fitsFreeConstants()
    {
        ExerciseFixture exercise(
            {surfaceVertexFile, createLitFragmentFile("uniform float power = 4.0; // @free(2, 64)\n"
                                                      "uniform float base = 0.1; // @free(0.05, 0.3)",
                                                      R"(// @task(shade)
float shade = base + 0.6 * pow(max(dot(N, L), 0.0), power);
// @blank float shade = 0.0;
// @end
color = vec4(shade, base, 0.0, 1.0);)")});
        const auto gradeValues = [&](const QByteArray& base, const QByteArray& power) {
            return exercise.gradeEdit("main.frag",
                                      {{"= base +", "= " + base + " +"}, {", power)", ", " + power + ')'}});
        };
        QCOMPARE(gradeValues("base", "power"), "pass");
        QCOMPARE(gradeValues("0.25", "20.0"), "pass: with power = 20, base = 0.25");
        QCOMPARE(gradeValues("1.0 / 7.0", "power * 3.3"), "pass: with power = 13.2, base = 0.143");
        QCOMPARE(getStatuses(gradeValues("base", "90.0")), "differs");
        QCOMPARE(getStatuses(gradeValues("0.2 * abs(N.x)", "8.0")), "differs");
        QCOMPARE(exercise.gradeEdit("main.frag", {{"power = 4.0", "power = 60.0"}}), "pass");
        QVERIFY_CONTAINS(exercise.gradeEdit("main.frag", {{"power = 4.0", "power = 90.0"}}),
                         "differs: power is 90, but must be from 2 to 64");

        const Project handout = exercise.exportHandout();
        const auto checkPower = [&](const QByteArray& power) {
            return checkEdit(handout, "main.frag",
                             {{"shade = 0.0", "shade = base + 0.6 * pow(max(dot(N, L), 0.0), " + power + ')'}});
        };
        QCOMPARE(checkPower("power"), "pass");
        QVERIFY_CONTAINS(checkPower("20.0"), "review: ");
    }

    void fitsThresholdWithoutTasks()
    {
        ExerciseFixture exercise(
            {surfaceVertexFile, createLitFragmentFile("uniform float edge = 0.5; // @free(0.1, 0.8)",
                                                      "color = vec4(step(edge, dot(N, L)));")});
        QVERIFY_CONTAINS(exercise.gradeEdit("main.frag", {{"step(edge", "step(0.27"}}), "pass: with edge = 0.27");
        QCOMPARE(getStatuses(exercise.gradeEdit("main.frag", {{"step(edge", "step(0.9"}})), "differs");
    }

    void givesEqualShareForEachCheckAndTest()
    {
        ExerciseFixture exercise(createWrapFiles(), wrapTasks);
        const auto writeStudent = [&](const QString& name, const QByteArray& tone, const QByteArray& wrap) {
            exercise.scratch().writeFile(
                name + "/main.frag",
                exercise.editFile("main.frag", {{"float tone = wrap(dot(N, L));", tone}, {"tone <= ONE", "true"}}));
            exercise.scratch().writeFile(
                name + "/lib/wrap.glsl",
                exercise.editFile("lib/wrap.glsl", {{"clamp(0.5 * cosine + 0.5, 0.0, 1.0)", wrap}}));
            return exercise.scratch().getPath(name);
        };
        const Gradebook gradebook = gradeSubmissions(
            exercise.scratch(), exercise.openTeacherProject(),
            {writeStudent("other", "float tone = step(0.0, dot(N, L));",
                          "min(max((cosine + 1.0) / 2.0, 0.0), 1.0)"),
             writeStudent("partial", "float tone = 1.01 * abs(dot(N, L));", "0.5 * cosine + 0.5"),
             writeStudent("early", "float tone = 3.0; color = vec4(1); if (N.x > -2.0) return; tone = 1.0;", "0.6"),
             writeStudent("broken", "float tone = 1.0;", "oops")});
        QStringList points;
        for (const SubmissionGrade& grade : gradebook.grades)
            for (const FinalGrade::TaskScore& score : computeFinalGrade(gradebook, grade).taskScores)
                points << formatPoints(score.points);
        QCOMPARE(points.join(' '), "2 3 1 2 1 1 2 0");
        QVERIFY_CONTAINS(getGradeMessage(gradebook, 1), "tone: 1 of 2 checks and tests hold; failed: in range");
        QVERIFY_CONTAINS(getGradeMessage(gradebook, 1), "wrap: 2 of 3 checks and tests hold; failed: wrap(-3.0)");
    }

    void handoutShowsChecksAndHidesSolutions()
    {
        const ExerciseFixture exercise(createWrapFiles(), wrapTasks);
        const Project handout = exercise.exportHandout();
        QVERIFY(getStageText(handout, Stage::Fragment).contains("// @check(in range) tone >= 0.0"));
        for (const QByteArray& bytes : handout.fileScope.packedFiles)
            QVERIFY(!bytes.contains("0.5 * cosine") && !bytes.contains("wrap(dot"));
        QCOMPARE(checkEdit(handout, "main.frag", {{"tone = 2.0", "tone = 0.75"}}),
                 "pass: 2 of 2 checks and tests hold | differs: 1 of 3 checks and tests hold; failed: wrap(0.2), "
                 "vec2(wrap(surfaceNormal.y))");
    }

    void checksEveryStageAndAddsToImageComparison()
    {
        ExerciseFixture exercise(
            {{"main.vert", applyReplacements(surfaceVertexFile.second, {{"surfaceNormal = normal;", R"(
// @task(normal)
vec3 direction = normalize(normal);
surfaceNormal = direction;
// @blank vec3 direction = vec3(0, 0, 1); surfaceNormal = direction;
// @check(unit) abs(length(direction) - 1.0) < 0.001
// @end
)"}})},
             createLitFragmentFile("", "color = vec4(dot(N, L));")});
        QCOMPARE(exercise.gradeEdit("main.vert", {{"normalize(normal)", "normal"}}), "pass");
        QCOMPARE(exercise.gradeEdit("main.vert", {{"normalize(normal)", "2.0 * normal"}}),
                 "differs: 0 of 1 checks and tests hold; failed: unit");
        QCOMPARE(exercise.gradeEdit("main.vert",
                                    {{"vec3 direction = normalize(normal);", ""}, {"= direction", "= normal"}}),
                 "differs: 0 of 1 checks and tests hold; failed: unit");
    }

    void rejectsInvalidCriteria()
    {
        const auto getError = [](const Replacements& replacements, const QByteArray& tasks = wrapTasks) {
            NamedTexts files = createWrapFiles();
            files[1].second = applyReplacements(files[1].second, replacements);
            return getErrorMessage(ExerciseFixture(files, tasks).getReference());
        };
        QVERIFY_CONTAINS(getError({{"tone > 0.5", "tnoe > 0.5"}}),
                         "teacher/main.frag:14: error: the check \"lit\" is not a bool");
        QVERIFY_CONTAINS(getError({{"tone > 0.5", "tone > 1.5"}}),
                         "main.frag:14: error: the check \"lit\" does not hold");
        QVERIFY_CONTAINS(getError({{"(lit)", "(in range)"}}), "already has a check named");
        QVERIFY_CONTAINS(getError({{"tone = 2.0", "tone = 1.0"}}), "already satisfies every check");
        QVERIFY_CONTAINS(getError({}, applyReplacements(wrapTasks, {{"wrap(0.2)", "warp(0.2)"}})),
                         "the test \"warp(0.2)\"");
        QVERIFY_CONTAINS(getError({}, R"("tasks": [{"name": "wrap", "marking": "checks"}])"),
                         "has no // @check and no tests");
        QVERIFY_CONTAINS(getError({{"omniPos;", "omniPos; // @free(0, 1)"}}),
                         "main.frag:2:14: error: @free requires a float");
    }
};

LAMPWORK_SUITE(CriteriaTest)
#include "CriteriaTest.moc"
