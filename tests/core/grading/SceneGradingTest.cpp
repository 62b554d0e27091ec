#include "core/document/io/ProjectSaver.h"
#include "tests/core/grading/ExerciseFixture.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

class SceneGradingTest : public QObject {
    Q_OBJECT

    /// Both scenes call `wrap`, and only the second with a negative argument. The task "stripes" is only there.
    static NamedTexts createSceneFiles()
    {
        return {surfaceVertexFile,
                createLitFragmentFile("#include \"lib/wrap.glsl\"", "color = vec4(wrap(abs(dot(N, L))));"),
                {"lib/wrap.glsl",
                 "float wrap(float x) {\n// @task(wrap)\nreturn 0.5 * x + 0.5;\n// @blank return 0.0;\n// @end\n}"},
                {"flat/stripes.frag",
                 "#version 400 core\n#include \"../lib/wrap.glsl\"\nout vec4 color;\nvoid main() {\n"
                 "// @task(stripes)\nfloat wave = sin(gl_FragCoord.x / 9.0);\n"
                 "// @blank float wave = -0.5;\n// @end\ncolor = vec4(wrap(wave));\n}"},
                {"flat/flat.lamp",
                 R"json({"format": 1, "title": "Stripes", "notes": "sin(gl_FragCoord.x / 9.0)", )json"
                 R"("stages": {"fragment": {"file": "stripes.frag"}}})"}};
    }

    static constexpr auto sceneKey = R"("scenes": ["flat/flat.lamp"])";

private slots:
    void gradesTasksInEveryScene()
    {
        ExerciseFixture exercise(createSceneFiles(), sceneKey);
        const auto gradeEdits = [&](const Replacements& wrap, const Replacements& stripes) {
            return exercise.gradeFiles({{"wrap.glsl", exercise.editFile("lib/wrap.glsl", wrap)},
                                        {"stripes.frag", exercise.editFile("flat/stripes.frag", stripes)}});
        };
        QCOMPARE(gradeEdits({}, {}), "pass | pass");
        QCOMPARE(gradeEdits({{"0.5 * x", "0.5 * abs(x)"}}, {}),
                 "pass | differs: the image differs in 8 of 8 views; in the scene Stripes");
        QCOMPARE(getStatuses(gradeEdits({}, {{"sin", "cos"}})), "differs pass");
        QVERIFY_CONTAINS(exercise.gradeEdit("lib/wrap.glsl", {}), "flat/stripes.frag was not submitted");
    }

    void handoutCoversEveryScene()
    {
        ExerciseFixture exercise(createSceneFiles(), sceneKey);
        Project handout = exercise.exportHandout();
        for (const char* solution : {"sin(gl_FragCoord", "0.5 * x", "teacher"})
            QVERIFY2(!exercise.scratch().readFile("handout.lamp").contains(solution), solution);
        QCOMPARE(getStatuses(checkEdit(handout, "lib/wrap.glsl", {{"0.0", "0.5 * abs(x) + 0.5"}})),
                 "differs differs");

        for (const auto& [name, starter, code] : {std::tuple{"lib/wrap.glsl", "0.0", "0.5 + x / 2.0"},
                                                  {"flat/stripes.frag", "-0.5", "sin(gl_FragCoord.x / 9.0)"}})
            handout.sources.at(handout.openSource(handout.packedDirectory + '/' + name).value())
                .text.replace(starter, code);
        QCOMPARE(checkEdit(handout, "main.frag", {}), "pass | pass");
        const QString path = exercise.scratch().getPath("kim.lamp");
        QVERIFY(saveProject(packProject(handout, path).value().project, path));
        QCOMPARE(checkEdit(openProject({path}), "main.frag", {}), "pass | pass");
        QCOMPARE(exercise.gradeFiles({{"kim.lamp", exercise.scratch().readFile("kim.lamp")}}), "pass | pass");
    }

    void reportsInvalidScenes()
    {
        QVERIFY_CONTAINS(
            getErrorMessage(ExerciseFixture(createSceneFiles(), R"("scenes": ["gone.lamp"])").getReference()),
            "gone.lamp: error: no such file");
        NamedTexts files = createSceneFiles();
        files.back().second =
            R"json({"format": 1, "stages": {"fragment": {"source": ["// @task(a)", "void main() {}", "// @end"]}}})json";
        QVERIFY_CONTAINS(getErrorMessage(ExerciseFixture(files, sceneKey).getReference()),
                         "must be a file of its own");
    }

    void submissionCannotUseLessonAsScene()
    {
        const TestDirectory scratch;
        scratch.writeFile(
            "own.lamp", R"({"format": 1, "stages": {"fragment": {"file": ":/exercises/practice-lambert.frag"}}})");
        scratch.writeFile(
            "kim.lamp",
            R"({"format": 1, "stages": {}, "scenes": [":/exercises/practice-lambert.lamp", "own.lamp"]})");
        const Submission submission = readSubmission(scratch.getPath()).value();
        QVERIFY(submission.preset && submission.files.empty());
    }
};

LAMPWORK_SUITE(SceneGradingTest)
#include "SceneGradingTest.moc"
