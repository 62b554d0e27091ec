// No command replaces or deletes its own input, or a file that it did not write.

#include "tests/support/CommandRunner.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/TestDirectory.h"

#include <QDirIterator>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

using namespace lampwork::test;

class OverwriteCommandsTest : public QObject {
    Q_OBJECT

    static ProcessResult runCommand(const TestDirectory& directory, const QString& commandLine)
    {
        return runLampwork(commandLine.split(' '), directory.getPath());
    }

    static QByteArray readFile(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QMap<QString, QByteArray> readAllFiles(const TestDirectory& directory)
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator entries(directory.getPath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             entries.hasNext();) {
            const QString path = entries.next();
            files[path] = readFile(path);
        }
        return files;
    }

    static QString formatGrades(const ProcessResult& result)
    {
        QStringList grades;
        for (const QJsonValue grade : result.parseJson().value("grades").toArray())
            grades << QString("%1 %2").arg(grade["submission"].toString()).arg(grade["score"].toDouble(-1));
        return grades.join(", ");
    }

    /// Copies a reference, a class of two, and the report with marks that Lampwork 0.1.0 made of them.
    static void copyReleasedReport(const TestDirectory& directory)
    {
        const QDir source(LAMPWORK_SOURCE_DIRECTORY "/tests/app/report-0.1.0");
        for (QDirIterator entries(source.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            const QString path = entries.next();
            directory.writeFile(source.relativeFilePath(path), readFile(path));
        }
    }

private slots:
    void outputIsNeverAnInput_data()
    {
        QTest::addColumn<QString>("commandLine");
        for (const char* commandLine :
             {"render p.lamp -o image-1.png", "render p.lamp -o alias/./image-1.png", "render p.lamp -o link.png",
              "render p.lamp --frames 2 -o image-#.png", "render p.lamp -o skin.png",
              "render p.lamp -o include.png", "render p.lamp -o material.png", "render p.lamp -o notes.png",
              "render a.frag --texture tint=link.png -o image-1.png", "pack p.lamp -o p.lamp",
              "pack p.lamp -o include.lamp", "pack p.lamp --exercise -o alias/p.lamp"})
            QTest::newRow(commandLine) << QString(commandLine);
    }

    void outputIsNeverAnInput()
    {
        QFETCH(QString, commandLine);
        const TestDirectory directory;
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::green);
        QVERIFY(image.save(directory.getPath("image-1.png")) && image.save(directory.getPath("skin.png")));
        directory.writeFile("a.mtl", "newmtl m\nmap_Kd skin.png\n");
        directory.writeFile("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n");
        directory.writeFile("lib.glsl", "uniform sampler2D tint;\n");
        directory.writeFile("a.frag", "#include \"lib.glsl\"\nvarying vec3 normal;\n"
                                      "void main() { gl_FragColor = texture2D(tint, normal.xy); }\n");
        directory.writeFile("p.md", "Notes.");
        directory.writeFile(
            "p.lamp", "{\"format\": 1, \"stages\": {\"fragment\": {\"file\": \"a.frag\"}}, \"mesh\": {\"file\": "
                      "\"a.obj\"}, \"textures\": {\"tint\": {\"file\": \"image-1.png\"}}}");
        for (const auto& [target, link] : {std::pair{".", "alias"},
                                           {"image-1.png", "link.png"},
                                           {"lib.glsl", "include.png"},
                                           {"lib.glsl", "include.lamp"},
                                           {"a.mtl", "material.png"},
                                           {"p.md", "notes.png"}})
            if (commandLine.contains(link))
                createLink(directory.getPath(target), directory.getPath(link));
        const auto filesBefore = readAllFiles(directory);
        const ProcessResult result = runCommand(directory, commandLine);
        QVERIFY(readAllFiles(directory) == filesBefore);
        QVERIFY_CONTAINS(result.standardError, "error: the output would replace the input file");
        QCOMPARE(result.exitCode, 1);
    }

    void gradeKeepsTheUsersFiles_data()
    {
        QTest::addColumn<QString>("fileName");
        for (const char* fileName : {"index.html", "grades.csv", "student-pages/kim-20260101.html",
                                     "report-files/target-1.png", "report-files"})
            QTest::newRow(fileName) << QString(fileName);
    }

    void gradeKeepsTheUsersFiles()
    {
        QFETCH(QString, fileName);
        const TestDirectory directory;
        copyReleasedReport(directory);
        directory.writeFile("site/" + fileName, "the user's own");
        const auto filesBefore = readAllFiles(directory);
        const ProcessResult result = runCommand(directory, "grade reference.frag class/kim.frag -o site");
        QVERIFY(readAllFiles(directory) == filesBefore);
        QVERIFY_CONTAINS(result.standardError,
                         "site/" + fileName.section('/', 0, 0) + ": error: the report would overwrite this path");
        QCOMPARE(result.exitCode, 1);
    }

    void regradingReplacesOnlyWhatGradingWrote()
    {
        const TestDirectory directory;
        copyReleasedReport(directory);
        const QByteArray manualGrades = directory.readFile("report/marks.json");
        const QByteArray editedCsv = directory.readFile("report/grades.csv") + "late,,,\r\n";
        directory.writeFile("report/grades.csv", editedCsv);
        const QStringList userFiles{"report/student-pages/essay-20260101.html", "report/report-files/todo.txt"};
        for (const QString& name : userFiles)
            directory.writeFile(name, "the user's own");

        ProcessResult result = runCommand(directory, "grade reference.frag class/lee.frag -o report --json");
        QCOMPARE(result.standardError, "");
        QCOMPARE(formatGrades(result), "class/lee.frag 0.25");
        QCOMPARE(directory.readFile("report/marks.json"), manualGrades);
        for (const QString& name : userFiles)
            QCOMPARE(directory.readFile(name), "the user's own");
        QVERIFY(readAllFiles(directory).values().contains(editedCsv));
        QCOMPARE(readAllFiles(directory).keys().filter("/kim-"), QStringList());

        directory.writeFile("report/grades.csv", editedCsv);
        result = runCommand(directory, "grade reference.frag class/lee.frag -o report");
        QVERIFY_CONTAINS(result.standardError,
                         "report/grades.csv: error: this file was edited after grading wrote it");
        QCOMPARE(directory.readFile("report/grades.csv"), editedCsv);
    }

    void gradeKeepsInputInsidePreviousReport()
    {
        const TestDirectory directory;
        copyReleasedReport(directory);
        directory.writeFile("a.frag",
                            "uniform sampler2D tint; void main() { gl_FragColor = texture2D(tint, vec2(0)); }");
        const ProcessResult result =
            runCommand(directory, "grade a.frag a.frag --texture tint=report/report-files/target-1.png -o report");
        QVERIFY_CONTAINS(result.standardError, "the output would replace the input file target-1.png");
    }

    void skipsReportAmongSubmissions_data()
    {
        QTest::addColumn<QString>("outputDirectory");
        for (const char* outputDirectory : {"class", "class/out/report", "alias"})
            QTest::newRow(outputDirectory) << QString(outputDirectory);
    }

    void skipsReportAmongSubmissions()
    {
        QFETCH(QString, outputDirectory);
        const TestDirectory directory;
        copyReleasedReport(directory);
        if (outputDirectory == "alias")
            createLink(directory.getPath("class"), directory.getPath("alias"));
        for (int run = 0; run < 2; ++run) {
            const QStringList names =
                QDir(directory.getPath("class")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
            const ProcessResult result = runCommand(
                directory, "grade reference.frag class/" + names.join(" class/") + " --json -o " + outputDirectory);
            QCOMPARE(formatGrades(result), "class/kim.frag 1, class/lee.frag 0");
            directory.writeFile(outputDirectory + "/marks.json", "{}");
        }
    }

    void gradeRefusesToWriteIntoASubmission()
    {
        const TestDirectory directory;
        copyReleasedReport(directory);
        const ProcessResult result = runCommand(directory, "grade reference.frag class -o class");
        QVERIFY_CONTAINS(result.standardError, "class: error: the report would be written inside this submission");
    }

    void gradeAppliesOrReportsEachManualGrade()
    {
        const TestDirectory directory;
        copyReleasedReport(directory);
        directory.writeFile("report/marks.json",
                            "{\"class/lee.frag\": {\"Points\": {\"Grey\": 0.5}},\n"
                            "\"..\\\\class\\\\kim.frag\": {\"points\": {\"grey\": 50}},\n\"ahn\": {\"score\": 1}}");
        const ProcessResult result =
            runCommand(directory, "grade reference.frag class/kim.frag class/lee.frag -o report --json");
        QCOMPARE(formatGrades(result), "class/kim.frag -1, class/lee.frag 0.5");
        QVERIFY_CONTAINS(result.standardError, "report/marks.json:2: warning: the manual grade for");
        QVERIFY_CONTAINS(result.standardError,
                         "report/marks.json:3: warning: the manual grade for \"ahn\" is not applied");
        QVERIFY(directory.readFile("report/index.html").contains("marks.json:3"));
    }

    void packKeepsLegacyBytes()
    {
        const TestDirectory directory;
        const QByteArray library = "// \xC7\xD1\xB1\xDB\r\nconst float tone = 0.5;\r\n";
        const QByteArray start = "#include \"lib.glsl\"\nvoid main() { // caf\xE9\n// @task(a)\n";
        const QByteArray starterCode = "gl_FragColor = vec4(0); // \xBF\xA9\xB1\xE2\n";
        const QByteArray shader =
            start + "gl_FragColor = vec4(tone); // \xB4\xE4\n// @blank " + starterCode + "// @end\n}";
        directory.writeFile("lib.glsl", library);
        directory.writeFile("a.frag", shader);
        const auto readPackedFile = [&](const QString& pack, const QString& name) {
            const QJsonDocument json = QJsonDocument::fromJson(directory.readFile(pack));
            return QByteArray::fromBase64(json["files"][name]["base64"].toString().toLatin1());
        };
        QCOMPARE(runCommand(directory, "pack a.frag -o once.lamp").exitCode, 0);
        QCOMPARE(runCommand(directory, "pack once.lamp -o twice.lamp").exitCode, 0);
        QCOMPARE(readPackedFile("twice.lamp", "lib.glsl"), library);
        QCOMPARE(readPackedFile("twice.lamp", "a.frag"), shader);
        QCOMPARE(runCommand(directory, "pack a.frag --exercise -o students.lamp").standardError, "");
        QCOMPARE(readPackedFile("students.lamp", "a.frag"), start + starterCode + "// @end\n}");
        QCOMPARE(runCommand(directory, "check students.lamp").exitCode, 0);
    }
};

LAMPWORK_SUITE(OverwriteCommandsTest)
#include "OverwriteCommandsTest.moc"
