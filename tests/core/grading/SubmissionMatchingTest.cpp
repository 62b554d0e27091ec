#include "tests/core/grading/ExerciseFixture.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

class SubmissionMatchingTest : public QObject {
    Q_OBJECT

    static constexpr auto rightWrap = "float wrap(float cosine) { return 0.5 * cosine + 0.5; }";
    static constexpr auto rightFading = "float fading = 3.0 / length(omniPos - surfacePos);";
    static constexpr auto rightFacing = "float facing = wrap(dot(N, L));";
    static constexpr auto rightSum = "sum += 0.1 * N[i];";

    /// Four tasks in one file: a function, two adjacent regions, and the body of a loop.
    ExerciseFixture& getExercise()
    {
        const auto formatRegion = [](const QByteArray& name, const QByteArray& code,
                                     const QByteArray& starter) -> QByteArray {
            return "// @task(" + name + ")\n" + code + "\n// @blank " + starter + "\n// @end\n";
        };
        if (!m_exercise)
            m_exercise.emplace(NamedTexts{
                surfaceVertexFile,
                createLitFragmentFile(
                    formatRegion("wrap", rightWrap, "float wrap(float cosine) { return 1.0; }"),
                    formatRegion("fading", "float away = length(omniPos - surfacePos);\nfloat fading = 3.0 / away;",
                                 "float fading = 1.0;") +
                        formatRegion("facing", rightFacing, "float facing = wrap(0.0);") +
                        "float sum = 0.5;\nfor (int i = 0; i < 3; i++) {\n" + formatRegion("sum", rightSum, "") +
                        "}\ncolor = vec4(0.5 * fading, facing, sum, 1.0);")});
        return *m_exercise;
    }

    /// A right answer without markers. Its `fading` is on line 10, and its `facing` on line 11.
    static QByteArray createUnmarkedText(const Replacements& replacements = {})
    {
        return applyReplacements(
            createLitFragmentFile(rightWrap, QByteArray(rightFading) + '\n' + rightFacing +
                                                 "\nfloat sum = 0.5;\nfor (int i = 0; i < 3; i++) { " + rightSum +
                                                 " }\ncolor = vec4(0.5 * fading, facing, sum, 1.0);")
                .second,
            replacements);
    }

    QString gradeUnmarked(const Replacements& replacements)
    {
        return getExercise().gradeFiles({{"main.frag", createUnmarkedText(replacements)}});
    }

    std::optional<ExerciseFixture> m_exercise;

private slots:
    void gradesEachTaskWithoutMarkers_data()
    {
        QTest::addColumn<Replacements>("replacements");
        QTest::addColumn<QString>("statuses");
        const auto addRow = [](const char* name, const Replacements& replacements, const char* statuses) {
            QTest::newRow(name) << replacements << statuses;
        };
        addRow("all right", {}, "pass pass pass pass");
        addRow("wrong function", {{"0.5 * cosine", "0.4 * cosine"}}, "differs pass pass pass");
        addRow("wrong first region", {{"3.0 /", "2.0 /"}}, "pass differs pass pass");
        addRow("empty loop", {{rightSum, ""}}, "pass pass pass differs");
        addRow("reordered on one line",
               {{rightFading, ""}, {rightFacing, "float facing = wrap(N.x); " + QByteArray(rightFading)}},
               "pass pass differs pass");
        addRow("interleaved",
               {{rightFading, "float fading = 3.0; float facing = dot(N, L);"},
                {rightFacing, "fading /= distance(omniPos, surfacePos); facing = wrap(-facing);"}},
               "pass pass differs pass");
        addRow("shared variable",
               {{rightFading, "vec3 toLight = omniPos - surfacePos; float fading = 1.0 / length(toLight);"},
                {"dot(N, L)", "dot(N, normalize(toLight))"}},
               "pass differs pass pass");
        addRow("name of the solution's local",
               {{"3.0 /", "2.0 /"}, {rightFacing, "float away = dot(N, L); float facing = wrap(away);"}},
               "pass differs pass pass");
        addRow("helpers, one of them broken",
               {{"void main",
                 "#define HALF 0.5\nfloat computeCosine(vec3 a, vec3 b) { return 2.0 * HALF * dot(a, b); }\n"
                 "float reach() { return 3.0 +; }\nvoid main"},
                {"dot(N, L)", "computeCosine(N, L)"},
                {"3.0 /", "reach() /"}},
               "pass error pass pass");
        addRow("changed code after a wrong task",
               {{"color = vec4(0.5 * fading", "color = vec4(fading / 2.0"}, {"0.1 *", "0.2 *"}},
               "pass pass pass differs");
        addRow("missing semicolon", {{"surfacePos);\nfloat facing", "surfacePos)\nfloat facing"}},
               "pass error pass pass");
        addRow("rewritten loop", {{"int i = 0; i < 3; i++", "int i = 2; i >= 0; --i"}, {"3.0 /", "2.0 /"}},
               "pass differs pass pass");
        addRow("markers of one task", {{rightFacing, "// @task(facing)\nfloat facing = 0.3;\n// @end"}},
               "pass pass differs pass");
        addRow("statement of either task",
               {{rightFacing, "float facing = 0.3;\nif (facing > 0.5) { fading = facing = 0.0; }"}},
               "pass review review pass");
    }

    void gradesEachTaskWithoutMarkers()
    {
        QFETCH(Replacements, replacements);
        QFETCH(QString, statuses);
        const QString results = gradeUnmarked(replacements);
        QVERIFY2(getStatuses(results) == statuses, qPrintable(results));
        QCOMPARE(results.contains("is missing the markers"), statuses.contains("review"));
    }

    void matchesFunctionBodyWithOtherParameterNames()
    {
        ExerciseFixture exercise(
            {surfaceVertexFile,
             createLitFragmentFile(
                 "float wrap(float cosine) {\n// @task(wrap)\nreturn 0.5 * cosine + 0.5;\n// @blank return "
                 "1.0;\n// @end\n}",
                 "// @task(look)\ncolor = vec4(wrap(dot(N, L)));\n// @blank color = vec4(1.0);\n// @end")},
            R"("tasks": [{"name": "wrap"}, {"name": "look", "marking": "teacher"}])");
        const auto file = createLitFragmentFile("float wrap(float x) { return (x + 1.0) / 2.0; }",
                                                "color = vec4(N * wrap(N.y), 1.0);");
        QCOMPARE(getStatuses(exercise.gradeFiles({file})), "pass review");
        // Without the open task's code nothing calls the function, so Check cannot tell.
        QCOMPARE(checkEdit(exercise.exportHandout(), "main.frag",
                           {{"return 1.0", "return 0.5 * cosine + 0.5"}, {"vec4(1.0)", "vec4(N * wrap(N.y), 1.0)"}})
                     .section(" | ", 0, 0),
                 "review: the result depends on your code for look");
    }

    void checkGradesEachTaskByItself()
    {
        const Project handout = getExercise().exportHandout();
        const Replacements edits{{"float fading = 1.0;", "float fading = (1.0;"},
                                 {"float facing = wrap(0.0);", rightFacing},
                                 {"return 1.0;", "return 0.5 + cosine / 2.0;"}};
        const QString results = checkEdit(handout, "main.frag", edits);
        QVERIFY2(getStatuses(results).startsWith("pass error ") && getStatuses(results).endsWith(" differs"),
                 qPrintable(results));
    }

    void reportsSyntaxErrorAtSubmittedLine_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("no semicolon") << QByteArray("float fading = 1.0");
        QTest::newRow("unclosed brace") << QByteArray("float fading = 1.0; if (N.x > 0.0) { fading = 0.5;");
        QTest::newRow("extra brace") << QByteArray("float fading = 1.0; }");
        QTest::newRow("unclosed parenthesis") << QByteArray("float fading = max(N.x, 0.0;");
        QTest::newRow("no operand") << QByteArray("float fading = 1.0 +");
    }

    void reportsSyntaxErrorAtSubmittedLine()
    {
        QFETCH(QByteArray, code);
        const QByteArray text =
            getExercise().editFile("main.frag", {{"#version 400 core", "#version 400 core\n\n// Kim"},
                                                 {"float fading = 3.0 / away;", code}});
        const QString results = getExercise().gradeFiles({{"main.frag", text}});
        QVERIFY2(getStatuses(results) == "pass error pass pass", qPrintable(results));
        QVERIFY_CONTAINS(results,
                         QString("error: main.frag:%1: ").arg(text.first(text.indexOf(code)).count('\n') + 1));
    }

    void suggestionNamesSubmittedLine()
    {
        const QString path = getExercise().scratch().writeFile(
            "suggestion/main.frag", createUnmarkedText({{rightFacing, "float facing = 1.0\nfacing = 0.5;"}}));
        const GradingReference& reference = getExercise().getReference().value();
        const Diagnostic error = evaluateSubmission(getEngine(), reference, reference.getExpectation("facing"),
                                                    readSubmission(path).value(), {})
                                     .error.value();
        QCOMPARE(error.location.line, 12);
        QCOMPARE(error.suggestion, "a semicolon seems to be missing at the end of line 11");
    }

    void leavesAmbiguousWorkForReview()
    {
        const QByteArray right = createUnmarkedText();
        const QByteArray wrong = createUnmarkedText({{"3.0 /", "2.0 /"}});
        const auto gradeFirstTask = [&](const NamedTexts& files) {
            return getExercise().gradeFiles(files).section(" | ", 0, 0);
        };
        const QString versions = "review: there are several versions of a file, so it is unclear which to grade: ";
        QCOMPARE(gradeFirstTask({{"new/main.frag", right}, {"old/main.frag", wrong}}),
                 versions + "new/main.frag, old/main.frag");
        QCOMPARE(gradeFirstTask({{"main.frag", wrong}, {"main (1).frag", right}}),
                 versions + "main (1).frag, main.frag");
        QCOMPARE(gradeFirstTask({{"a.frag", wrong}, {"b.frag", right}}), versions + "a.frag, b.frag");
        QCOMPARE(gradeFirstTask({{"a/main.frag", right}, {"b/main.frag", right}}), "pass: not used: b/main.frag");
        QCOMPARE(gradeFirstTask({{"main.frag", right}, {"sky.frag", "void main() {}"}}),
                 "pass: not used: sky.frag");
        const QByteArray preset = R"({"format": 1, "stages": {"fragment": {"file": "main.frag"}}})";
        QCOMPARE(gradeFirstTask({{"work.lamp", preset}, {"main.frag", right}}), "pass");
        QCOMPARE(gradeFirstTask({{"work.lamp", preset}, {"main.frag", wrong}, {"final.frag", right}}),
                 "review: work.lamp does not use final.frag, so it is unclear which to grade");
        QVERIFY_CONTAINS(gradeFirstTask({{"a.lamp", preset}, {"b.lamp", preset}, {"main.frag", right}}),
                         "review: there are several presets, so it is unclear which to grade: a.lamp, b.lamp");
        QVERIFY_CONTAINS(gradeFirstTask({{"main.frag.txt", right}}), "not read as shaders: main.frag.txt");
    }

    void reportsSubmissionPastFileLimit()
    {
        Project project;
        QByteArray includes;
        for (int index = 0; index <= maxShaderFileCount; ++index) {
            includes += "#include \"" + QByteArray::number(index) + ".glsl\"\n";
            project.fileScope.packedFiles[QString("/work.lamp/%1.glsl").arg(index)] = "\n";
        }
        project.preset.draws[0].stages[Stage::Fragment] = StageConfig{
            project.addSource({.label = "main.frag", .text = includes, .includeDirectory = "/work.lamp"})};
        const GradingReference& reference = getExercise().getReference().value();
        QVERIFY_CONTAINS(formatEvaluation(evaluateSubmission(getEngine(), reference, reference.expectations[0],
                                                             createSubmission(project), {})),
                         "the submission exceeds the limit of 4096 shaders");
    }

    void sharesResultBetweenIdenticalRegions()
    {
        const GradingReference& reference = getExercise().getReference().value();
        const auto getRenderedImageKey = [&](const QString& name, const Replacements& replacements) {
            const Submission submission = readSubmission(getExercise().scratch().writeFile(
                                                             name + "/main.frag", createUnmarkedText(replacements)))
                                              .value();
            return evaluateSubmission(getEngine(), reference, reference.getExpectation("sum"), submission, {})
                .views.at(0)
                .actual.cacheKey();
        };
        const qint64 key = getRenderedImageKey("kim", {{"0.1 *", "0.3 *"}});
        QCOMPARE(getRenderedImageKey("lee", {{"0.1 *", "0.3/* mine */*"}, {"3.0 /", "1.0 /"}}), key);
        QVERIFY(getRenderedImageKey("ahn", {{"0.1 *", "0.31 *"}}) != key);
    }
};

LAMPWORK_SUITE(SubmissionMatchingTest)
#include "SubmissionMatchingTest.moc"
