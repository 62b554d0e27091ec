// Nothing that students receive contains a solution, and nothing that they write becomes a formula.

#include "tests/support/CommandRunner.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace lampwork::test;

class LeakCommandsTest : public QObject {
    Q_OBJECT

    static QByteArray createRegion(const QByteArray& task, const QByteArray& code,
                                   const QByteArray& starterCode = {})
    {
        return "// @task(" + task + ")\n" + code + '\n' +
               (starterCode.isEmpty() ? QByteArray() : "// @blank " + starterCode + '\n') + "// @end\n";
    }

    /// Writes `p.lamp`, whose shader has `prefix` before a `main` with the task "main".
    static void writeExercise(const TestDirectory& directory, const QByteArray& prefix,
                              const QByteArray& extraKeys = {})
    {
        directory.writeFile(
            "a.frag", prefix + "\nvoid main() {\n" +
                          createRegion("main", "gl_FragColor = vec4(0.8125);", "gl_FragColor = vec4(0);") + '}');
        directory.writeFile("p.lamp",
                            "{\"format\": 1, \"stages\": {\"fragment\": {\"file\": \"a.frag\"}}" + extraKeys + '}');
    }

    static ProcessResult packExercise(const TestDirectory& directory, const QStringList& options = {})
    {
        return runLampwork(QStringList{"pack", "p.lamp", "--exercise", "-o", "students.lamp"} + options,
                           directory.getPath());
    }

    static QString readStudentPage(const TestDirectory& directory, const QString& student)
    {
        const QDir pages(directory.getPath("report/student-pages"));
        return QString::fromUtf8(
            directory.readFile("report/student-pages/" + pages.entryList({student + "-*"}).value(0)));
    }

private slots:
    void removesSolutionFromEveryInclude()
    {
        const TestDirectory directory;
        QByteArray includes = "#if 0\n#include \"inactive.glsl\"\n#endif\n";
        directory.writeFile("inactive.glsl", createRegion("main", "float secretInactive;"));
        for (int index = 0; index < 211; ++index) {
            const QByteArray number = QByteArray::number(index);
            directory.writeFile(number + ".glsl", createRegion("main", "float secret" + number + ';'));
            includes += "#include \"" + number + ".glsl\"\n";
        }
        writeExercise(directory, includes);
        QCOMPARE(packExercise(directory).standardError, "");
        QVERIFY(directory.readFile("students.lamp").contains("\"210.glsl\""));
        QVERIFY(!directory.readFile("students.lamp").contains("secret"));
    }

    void rejectsMarkerInOtherLetterCase()
    {
        const TestDirectory directory;
        directory.writeFile("lib.glsl", "\n// @Task(a)\nfloat secret;\n// @End\n");
        writeExercise(directory, "#ifdef UNUSED\n#include \"lib.glsl\"\n#endif");
        const ProcessResult result = packExercise(directory);
        QVERIFY(!QFile::exists(directory.getPath("students.lamp")));
        QVERIFY_CONTAINS(result.standardError, "lib.glsl:2: error: invalid region marker");
    }

    void omitsFilesThatStudentsDoNotNeed()
    {
        const TestDirectory directory;
        directory.writeFile("answer.glsl", "float secretIncluded;");
        directory.writeFile("given.glsl", "float givenToStudents;");
        writeExercise(
            directory,
            createRegion("main", "#include \"answer.glsl\"\n#include \"given.glsl\"", "#include \"given.glsl\""),
            ", \"files\": {\"old.txt\": {\"source\": \"secretUnused\"}}");
        const ProcessResult result = packExercise(directory);
        QVERIFY(directory.readFile("students.lamp").contains("givenToStudents"));
        QVERIFY(!directory.readFile("students.lamp").contains("secret"));
        QVERIFY_CONTAINS(result.standardError, "answer.glsl: warning: this file is omitted");
    }

    void listsEveryPackedFile()
    {
        const TestDirectory directory;
        writeExercise(directory, {});
        directory.writeFile("p.md", "Private remarks.");
        QVERIFY_CONTAINS(packExercise(directory).standardOutput, "p.md (notes)");
        QStringList names;
        for (const QJsonValue file : packExercise(directory, {"--json"}).parseJson().value("files").toArray())
            names << file["name"].toString();
        QCOMPARE(names.join(' '), "#settings #notes a.frag .check/");
    }

    void requiresConsentForSolutionCopy()
    {
        const TestDirectory directory;
        writeExercise(directory, "\n// gl_FragColor=vec4( 0.8125 );");
        const ProcessResult result = packExercise(directory);
        QVERIFY(!QFile::exists(directory.getPath("students.lamp")));
        QVERIFY_CONTAINS(result.standardError,
                         "a.frag:2: error: this repeats the solution of the task \"main\" (a.frag:4)");
        QCOMPARE(packExercise(directory, {"--allow-solution-text"}).exitCode, 0);
    }

    void studentPagesQuoteOnlyVisibleCode()
    {
        const TestDirectory directory;
        const auto createShader = [](const QByteArray& firstRegion, const QByteArray& secondRegion) {
            return "uniform float brightness = 0.5;\n" + firstRegion + "void main() {\n" + secondRegion + '}';
        };
        directory.writeFile(
            "reference.frag",
            createShader(createRegion("a",
                                      "float secretFactor = 0.5;\nfloat helper(mat3x2 m) { return 1.0; }\n"
                                      "float tone() { return secretFactor; }",
                                      "float tone() { return 0.0; }"),
                         createRegion("b", "gl_FragColor = vec4(tone());", "gl_FragColor = vec4(0);")));
        for (const auto& [student, expression] :
             {std::pair{"kim", "secretFactr"}, {"lee", "helper(true)"}, {"ahn", "brightnes"}})
            directory.writeFile(
                QString(student) + ".frag",
                createShader(createRegion("a", "float tone() { return 0.0; }"),
                             createRegion("b", QByteArray("gl_FragColor = vec4(") + expression + ");")));
        QCOMPARE(runLampwork({"grade", "reference.frag", "kim.frag", "lee.frag", "ahn.frag", "-o", "report"},
                             directory.getPath())
                     .exitCode,
                 0);
        for (const char* student : {"kim", "lee", "ahn"}) {
            const QString page = readStudentPage(directory, student);
            QVERIFY_CONTAINS(page, QString(student) + ".frag:7: ");
            QVERIFY2(!page.contains("secretFactor") && !page.contains("mat3x2"), student);
        }
        QVERIFY_CONTAINS(readStudentPage(directory, "ahn"), "did you mean 'brightness'?");
        QVERIFY(!directory.readFile("report/grades.csv").contains("secretFactor"));
    }

    void studentPagesNameNothingFromAReferenceStage()
    {
        const TestDirectory directory;
        directory.writeFile("a.vert", "attribute vec4 position; varying vec4 secretColor;\n"
                                      "void main() { gl_Position = position; secretColor = position; }");
        directory.writeFile("a.frag", "varying vec4 secretColor; void main() { gl_FragColor = secretColor; }");
        directory.writeFile("p.lamp",
                            "{\"format\": 1, \"stages\": {\"vertex\": {\"file\": \"a.vert\"}, \"fragment\": "
                            "{\"file\": \"a.frag\"}}}");
        directory.writeFile("kim.frag", "varying vec4 secretColr; void main() { gl_FragColor = secretColr; }");
        directory.writeFile("lee.vert", "void main() { gl_Position = vec4(0); }");
        directory.writeFile("ahn.frag", "vec4 mine; void main() { gl_FragColor = mime; }");
        QCOMPARE(runLampwork({"grade", "p.lamp", "kim.frag", "lee.vert", "ahn.frag", "-o", "report"},
                             directory.getPath())
                     .exitCode,
                 0);
        for (const char* student : {"kim", "lee"})
            QVERIFY2(!readStudentPage(directory, student).contains("secretColor"), student);
        QVERIFY_CONTAINS(readStudentPage(directory, "kim"), "reads 'secretColr'");
        QVERIFY_CONTAINS(readStudentPage(directory, "ahn"), "did you mean 'mine'?");
        QVERIFY(directory.readFile("report/index.html").contains("reads 'secretColor'"));
    }

    void csvHasNoFormulaUnderAnyListSeparator()
    {
        const TestDirectory directory;
        directory.writeFile("reference.frag", "void main() { gl_FragColor = vec4(1); }");
        directory.writeFile("kim;@A1.frag", "#error x;=1+1; -2;\"+3\"");
        QCOMPARE(
            runLampwork({"grade", "reference.frag", "kim;@A1.frag", "-o", "report"}, directory.getPath()).exitCode,
            0);
        const QString csv = QString::fromUtf8(directory.readFile("report/grades.csv"));
        QVERIFY_CONTAINS(csv, "=1+1");
        for (const QString& cell : csv.split(QRegularExpression("[,;\t\r\n]")))
            QVERIFY2(!cell.contains(QRegularExpression("^[\\s\"]*[-=+@]")), qPrintable(cell));
    }
};

LAMPWORK_SUITE(LeakCommandsTest)
#include "LeakCommandsTest.moc"
