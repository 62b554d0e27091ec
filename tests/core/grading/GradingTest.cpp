#include "core/document/io/ProjectSaver.h"
#include "core/grading/report/ReportAssetWriter.h"
#include "tests/core/grading/GradingFixtures.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

#include <QJsonDocument>
#include <QTranslator>

using namespace lampwork;
using namespace lampwork::test;

class GradingTest : public QObject {
    Q_OBJECT

    static QString writeLitShader(const TestDirectory& scratch, const QString& name,
                                  const Replacements& replacements = {})
    {
        return scratch.writeFile(name,
                                 applyReplacements(readBuiltInFile("shaders/blinn-phong.frag"), replacements));
    }

    static QString writeSubmission(const TestDirectory& scratch, const QString& student, const QByteArray& diffuse,
                                   const QByteArray& shine)
    {
        scratch.writeFile(student + "/lit.frag", fillTaskRegion(scratch, "lit.frag", diffuse));
        scratch.writeFile(student + "/Shine.glsl", fillTaskRegion(scratch, "lib/shine.glsl", shine));
        return scratch.getPath(student);
    }

    static QByteArray readStudentPage(const TestDirectory& scratch, const SubmissionGrade& grade)
    {
        return scratch.readFile("report/" + studentPageDirectoryName + '/' + grade.fileStem + ".html");
    }

private slots:
    void detectsHardCodedUniformValues()
    {
        const TestDirectory scratch;
        Project reference = openProject({"lesson:blinn-phong"});
        reference.preset.lights.point.position = {1, 2, 3};
        const Gradebook gradebook =
            gradeSubmissions(scratch, reference,
                             {writeLitShader(scratch, "same.frag", {{"= 48.0", "= 3.0"}}),
                              writeLitShader(scratch, "exponent.frag", {{", specExponent)", ", 48.0)"}}),
                              writeLitShader(scratch, "light.frag", {{"omniPos - ", "vec3(1, 2, 3) - "}}),
                              writeLitShader(scratch, "matte.frag", {{" + gloss * specular", ""}}),
                              scratch.writeFile("black.frag", "void main() { gl_FragColor = vec4(0); }")});
        QCOMPARE(formatStatuses(gradebook), "pass differs differs differs differs");
        QCOMPARE(getGradeMessage(gradebook, 0), "submitted stages: fragment");
        QCOMPARE(computeFinalGrade(gradebook, gradebook.grades[0]).score, 1);
        QVERIFY(computeFinalGrade(gradebook, gradebook.grades[3]).score < 1);
        QVERIFY(computeFinalGrade(gradebook, gradebook.grades[4]).score <
                computeFinalGrade(gradebook, gradebook.grades[3]).score);
    }

    void acceptsOtherCoordinateSpaceAndExtraUniforms()
    {
        const TestDirectory scratch;
        scratch.writeFile(
            "world/a.vs",
            applyReplacements(readBuiltInFile("shaders/blinn-phong.vert"),
                              {{"in vec4 position;", "in vec4 position; uniform mat4 model, view, projection;"},
                               {"modelToClip * position", "projection * view * model * position"},
                               {"= position.xyz", "= vec3(model * position)"},
                               {"= normal", "= mat3(model) * normal"}}));
        writeLitShader(scratch, "world/b.fs",
                       {{"omniPos", "lightPos"}, {"viewPos", "cameraPosition"}, {"omniColor", "u_lightColor"}});
        Project studentProject = openProject(
            {"lesson:blinn-phong", writeLitShader(scratch, "own.frag",
                                                  {{"omniPos", "lamp"},
                                                   {"out vec4 color;", "out vec4 color; uniform float gain;"},
                                                   {"vec4(lit,", "vec4(lit * gain / 7.0,"}})});
        studentProject.sources.at(getStageSourceId(studentProject, Stage::Fragment)).path.clear();
        studentProject.preset.uniforms.overrides = {{"gain", {7}}, {"specExponent", {2}}};
        studentProject.preset.uniforms.bindings = {{"lamp", "omniPos"}};
        studentProject.preset.setMesh(0, {ShapeMesh{Shape::Cube}});
        Project reference = openProject({"lesson:blinn-phong"});
        reference.preset.uniforms.overrides = {{"omniColor", {1, 0.5, 0.2}}, {"omniPos", {0, 2, 2}}};
        const Gradebook gradebook = gradeSubmissions(
            scratch, reference,
            {scratch.getPath("world"), saveProject(studentProject, scratch.getPath("own.lamp")).value().path});
        QCOMPARE(formatStatuses(gradebook), "pass pass");
        QCOMPARE(getGradeMessage(gradebook, 0), "submitted stages: vertex, fragment");
    }

    void comparesPrimitiveCountsAndWireframes()
    {
        const TestDirectory scratch;
        const QByteArray evaluation = readBuiltInFile("shaders/tess-quads.tese");
        const Project reference = openProject(
            {"lesson:tess-quads",
             scratch.writeFile("flat.frag", "#version 400\nout vec4 c; void main() { c = vec4(0.3); }")});
        const Gradebook gradebook = gradeSubmissions(
            scratch, reference,
            {scratch.writeFile("same.tese", evaluation),
             scratch.writeFile("spacing.tese",
                               applyReplacements(evaluation, {{"equal_spacing", "fractional_odd_spacing"}})),
             scratch.writeFile(
                 "bunched.tese",
                 applyReplacements(evaluation, {{"u = gl_TessCoord.x", "u = gl_TessCoord.x * gl_TessCoord.x"}}))});
        QCOMPARE(formatStatuses(gradebook), "pass differs differs");
        QVERIFY(getGradeMessage(gradebook, 1).contains("primitive count"));
        QVERIFY(getGradeMessage(gradebook, 2).contains("wireframe"));
    }

    void gradesTasksIndependently()
    {
        const TestDirectory scratch;
        const Project reference = openProject({writeTwoTaskExercise(scratch)});
        const QString helperPath =
            scratch.writeFile("helper/lit.frag",
                              applyReplacements(fillTaskRegion(scratch, "lit.frag", "float facing = cosine(N, L);"),
                                                {{"void main", "#include \"mine.glsl\"\nvoid main"}}));
        scratch.writeFile("helper/mine.glsl", "float cosine(vec3 a, vec3 b) { return max(dot(a, b), 0.0); }");
        const Gradebook gradebook = gradeSubmissions(
            scratch, reference,
            {writeSubmission(scratch, "right", correctDiffuse, correctShine),
             writeSubmission(scratch, "dark", "float facing = 0.0;", correctShine),
             writeSubmission(scratch, "typo", "float facing = dto(N, L);", correctShine),
             writeSubmission(scratch, "other", correctDiffuse,
                             "float c = max(dot(N, H), 0.0); return pow(c * c, tightness);"),
             scratch.writeFile("kim_17_lit.frag", fillTaskRegion(scratch, "lit.frag", correctDiffuse)),
             QFileInfo(helperPath).path(),
             scratch.writeFile(
                 "unmarked/lit.frag",
                 removeTaskMarkers(fillTaskRegion(scratch, "lit.frag", "float facing = 0.0;"), "diffuse"))});
        QCOMPARE(formatStatuses(gradebook), "pass differs error pass differs differs differs");
        const QStringList rows = QString::fromUtf8(scratch.readFile("report/grades.csv")).split("\r\n");
        QCOMPARE(rows[0], "submission,result,score,message,diffuse,shine");
        QStringList points;
        for (const QString& row : rows.mid(1, 7))
            points << row.section(',', 2, 2) + '=' + row.section(',', -2);
        QCOMPARE(points.join(' '), "1=1,3 0.75=0,3 0.75=0,3 1=1,3 0.25=1,0 0.25=1,0 0=0,0");
        QVERIFY2(getGradeMessage(gradebook, 2).startsWith("diffuse: lit.frag:13: "),
                 qPrintable(getGradeMessage(gradebook, 2)));
        QVERIFY(getGradeMessage(gradebook, 4).contains("lib/shine.glsl was not submitted"));
        QVERIFY(getGradeMessage(gradebook, 6).startsWith("diffuse: the image differs"));

        const QByteArray page = readStudentPage(scratch, gradebook.grades[1]);
        QVERIFY(page.contains("float facing = 0.0;") && page.contains("data:image/png;base64,iVBOR"));
        for (const QByteArray& hiddenText :
             {correctDiffuse, QByteArray("dto("), QByteArray("hidden view"), scratch.getPath().toUtf8()})
            QVERIFY2(!page.contains(hiddenText), hiddenText);
    }

    void acceptsTaskThatDependsOnAnotherTask()
    {
        const TestDirectory scratch;
        const auto writeSolution = [&](const QString& name, const char* attenuation) {
            return scratch.writeFile(
                name,
                applyReplacements(getStageText(openProject({"lesson:practice-lambert"}), Stage::Fragment),
                                  {{"vec3 C = omniColor;",
                                    QByteArray("float d = length(toLight); vec3 C = omniColor * ") + attenuation},
                                   {"facing = 0.5", "facing = max(dot(N, toLight / d), 0.0)"}}));
        };
        const Gradebook gradebook = gradeSubmissions(
            scratch, openProject({"lesson:practice-lambert"}),
            {writeSolution("right.frag", "max(1.0 - d * invOmniRad, 0.0);"), writeSolution("wrong.frag", "0.7;")});
        QCOMPARE(formatStatuses(gradebook), "pass differs");
        QCOMPARE(computeFinalGrade(gradebook, gradebook.grades[1]).score, 0.5);
    }

    void continuesAfterInvalidSubmissions()
    {
        const TestDirectory scratch;
        const QString validPath = writeLitShader(scratch, "good.frag");
        scratch.writeFile("empty/readme.txt", "");
        scratch.writeFile("two/a.frag", "");
        scratch.writeFile("two/b.frag", "");
        const Gradebook gradebook = gradeSubmissions(
            scratch, openProject({"lesson:blinn-phong"}),
            {writeLitShader(scratch, "typo.frag", {{"vec3 N =", "vec3 N = oops +"}}),
             scratch.getPath("missing.frag"), scratch.getPath("empty"), scratch.getPath("two"),
             scratch.writeFile("cut.lamp", "{"), scratch.writeFile("none.lamp", R"({"format": 1, "stages": {}})"),
             scratch.writeFile("essay.pdf", "%PDF"), validPath});
        QCOMPARE(formatStatuses(gradebook), "error error error error error error error pass");
        QVERIFY2(getGradeMessage(gradebook, 0).startsWith("typo.frag:") &&
                     getGradeMessage(gradebook, 0).contains("oops"),
                 qPrintable(getGradeMessage(gradebook, 0)));
        QVERIFY(getGradeMessage(gradebook, 5).contains("contains no shader"));
    }

    void reportsEndlessLoopsAsErrors_data()
    {
        QTest::addColumn<QByteArray>("tessellationLoopBody");
        QTest::newRow("within bounds") << QByteArray("w += sin(w);");
        QTest::newRow("crashing") << QByteArray("w += corner[i].normal;");
    }

    void reportsEndlessLoopsAsErrors()
    {
        QFETCH(QByteArray, tessellationLoopBody);
        if (QTest::currentDataTag() == QLatin1String("crashing"))
            requireLinux("a crash in the driver, which Wine hides from the program");
        const TestDirectory scratch;
        const Replacements endlessLoop{
            {"vec3 N =", "for (int i = 0; i < 3; i--) toLight += sin(toLight); vec3 N ="}};
        const QByteArray tessellationShader =
            applyReplacements(readBuiltInFile("shaders/tess-curved.tese"),
                              {{"vec3 w = gl_TessCoord;",
                                "vec3 w = gl_TessCoord; for (int i = 0; i < 3; i--) " + tessellationLoopBody}});
        const Gradebook gradebook = gradeSubmissions(
            scratch, openProject({"lesson:tess-curved"}),
            {writeLitShader(scratch, "kim.frag", endlessLoop), scratch.writeFile("lee.tese", tessellationShader),
             writeLitShader(scratch, "ahn.frag", endlessLoop), writeLitShader(scratch, "good.frag")});
        QCOMPARE(formatStatuses(gradebook), "error error error pass");
        for (const int index : {0, 1, 2}) {
            const QString message = getGradeMessage(gradebook, index);
            QVERIFY2(message.startsWith(QFileInfo(gradebook.grades[index].submission).fileName()) &&
                         message.contains("loop"),
                     qPrintable(message));
        }
    }

    void flagsTimedOutSubmissionForReview()
    {
        const TestDirectory scratch;
        const Project reference =
            openProject({scratch.writeFile("a.frag", "void main() { gl_FragColor = vec4(1); }")});
        const QString slowPath =
            scratch.writeFile("slow.frag", "void main() { vec4 v = gl_FragCoord; for (int i = 0; i < 60000; ++i) "
                                           "v = sin(v.yzwx) + cos(v) + tan(v); gl_FragColor = 9.0 + sin(v); }");
        const Gradebook gradebook =
            gradeSubmissions(scratch, reference, {slowPath}, {std::chrono::milliseconds(1)});
        QCOMPARE(formatStatuses(gradebook), "review");
        QVERIFY(scratch.readFile("report/grades.csv").contains("slow.frag,review,,"));
    }

    void confinesSubmissionsToTheirOwnFiles()
    {
        const TestDirectory scratch;
        const QString otherStudentPath = writeLitShader(scratch, "lee/a.frag");
        const auto writeIncludingShader = [&](const QString& name, const QString& path) {
            return scratch.writeFile(name, "#include \"" + path.toUtf8() + '"');
        };
        writeIncludingShader("up/a.frag", "../lee/a.frag");
        writeIncludingShader("absolute/a.frag", otherStudentPath);
        writeIncludingShader("own/a.frag", "lib/all.glsl");
        writeLitShader(scratch, "own/lib/all.glsl");
        const Gradebook gradebook = gradeSubmissions(
            scratch, openProject({"lesson:blinn-phong"}),
            {scratch.getPath("up"), scratch.getPath("absolute"), writeIncludingShader("lee/lone.frag", "a.frag"),
             writeIncludingShader("lesson.frag", ":/shaders/blinn-phong.frag"),
             scratch.writeFile("lee/p.lamp", R"({"format": 1, "stages": {"fragment": {"file": "a.frag"}}})"),
             scratch.writeFile(
                 "lesson.lamp",
                 QJsonDocument(
                     QJsonObject{{"format", 1},
                                 {"stages",
                                  QJsonObject{{"fragment", QJsonObject{{"file", ":/shaders/blinn-phong.frag"}}}}}})
                     .toJson()),
             scratch.getPath("own")});
        QCOMPARE(formatStatuses(gradebook), "error error error error error error pass");
        QCOMPARE(scratch.readFile("report/index.html").count("vec3 unit("), 1);
    }

    void followsNoLinkOutOfSubmission()
    {
        const TestDirectory scratch;
        const QString otherStudentPath = writeLitShader(scratch, "lee/a.frag");
        scratch.writeFile("file/a.frag", "#include \"lib.inc\"");
        scratch.writeFile("directory/notes.txt", "");
        createLink(otherStudentPath, scratch.getPath("file/lib.inc"));
        createLink(scratch.getPath("lee"), scratch.getPath("directory/lib"));
        const Gradebook gradebook = gradeSubmissions(scratch, openProject({"lesson:blinn-phong"}),
                                                     {scratch.getPath("file"), scratch.getPath("directory")});
        QCOMPARE(formatStatuses(gradebook), "error error");
        QVERIFY(!scratch.readFile("report/index.html").contains("vec3 unit("));
    }

    void escapesSubmissionNames()
    {
        requireLinux("file names with quotes and angle brackets");
        const TestDirectory scratch;
        const QString previousDirectory = QDir::currentPath();
        const auto restoreDirectory = qScopeGuard([&] { QDir::setCurrent(previousDirectory); });
        QDir::setCurrent(scratch.getPath());
        const QStringList names{"김민준, \"A\".frag", "=1+1.frag", "<b onclick='x'>.frag"};
        for (const QString& name : names)
            scratch.writeFile(name, "#error </pre><b>");
        const Gradebook gradebook = gradeSubmissions(scratch, openProject({"lesson:decal"}), names);
        const QByteArray csv = scratch.readFile("report/grades.csv");
        QVERIFY(
            csv.startsWith("\xEF\xBB\xBFsubmission,result,score,message\r\n\"김민준, \"\"A\"\".frag\",error,0,"));
        QVERIFY(csv.contains("\r\n'=1+1.frag,error,0,\"'=1+1.frag"));
        for (const QByteArray& page :
             {scratch.readFile("report/index.html"), readStudentPage(scratch, gradebook.grades.at(2))})
            QVERIFY(page.contains("&lt;b onclick") && !page.contains("<b>") && !page.contains("<b "));
    }

    void translatesHtmlButNotCsv()
    {
        struct UpperCaseTranslator : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char* /*context*/, const char* text, const char* /*comment*/,
                              int /*count*/) const override
            {
                return QString(text).toUpper();
            }
        } translator;
        QCoreApplication::installTranslator(&translator);
        const TestDirectory scratch;
        const Gradebook gradebook =
            gradeSubmissions(scratch, openProject({"lesson:decal"}), {scratch.getPath("missing.frag")});
        QCOMPARE(formatStatusCounts(gradebook), "1 ERROR");
        for (const QByteArray& page :
             {scratch.readFile("report/index.html"), readStudentPage(scratch, gradebook.grades.at(0))})
            QVERIFY(page.contains("class='badge error'>✗ ERROR<"));
        QVERIFY(scratch.readFile("report/grades.csv").contains("missing.frag,error,0,"));
    }

    void keepsManualGradesAfterRegrading()
    {
        const TestDirectory scratch;
        Project reference = openProject({writeTwoTaskExercise(scratch)});
        reference.preset.teaching.tasks[1].gradingMode = GradingMode::Manual;
        const QString submissionPath = writeSubmission(scratch, "kim", correctDiffuse, "return 0.5;");
        Gradebook gradebook = gradeSubmissions(scratch, reference, {submissionPath});
        QCOMPARE(formatStatuses(gradebook), "review");
        QCOMPARE(getErrorMessage(setManualGrades(gradebook, {{0, {{{"shine", 2}}, "Bold."}}})), "");
        QVERIFY(scratch.readFile("report/grades.csv").contains(",differs,0.75,"));

        writeSubmission(scratch, "kim", correctDiffuse, "return 0.25;");
        gradebook = gradeSubmissions(scratch, reference,
                                     {writeSubmission(scratch, "ahn", correctDiffuse, correctShine),
                                      submissionPath + '/', scratch.getPath("report")});
        QCOMPARE(formatStatuses(gradebook), "review differs");
        QVERIFY(getGradeMessage(gradebook, 1).endsWith("changed since it was graded; Bold."));
        QVERIFY(readStudentPage(scratch, gradebook.grades[1]).contains("Bold.") &&
                !readStudentPage(scratch, gradebook.grades[0]).contains("Bold."));

        const QByteArray csv = scratch.readFile("report/grades.csv");
        std::stop_source stopSource;
        QVERIFY(!gradeClass({reference,
                             {submissionPath, submissionPath},
                             scratch.getPath("report"),
                             {.stopToken = stopSource.get_token()},
                             [&](int, int) { stopSource.request_stop(); }}));
        scratch.writeFile("report/marks.json", "{\n\"kim\": ");
        QVERIFY(getErrorMessage(gradeClass({reference, {submissionPath}, scratch.getPath("report")}))
                    .contains("marks.json:2"));
        QCOMPARE(scratch.readFile("report/grades.csv"), csv);
        QCOMPARE(QDir(scratch.getPath("report"))
                     .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
                     .size(),
                 5);
    }
};

LAMPWORK_SUITE(GradingTest)
#include "GradingTest.moc"
