#include "core/grading/report/exports/GradebookExport.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

#include <QRegularExpression>

using namespace lampwork;
using namespace lampwork::test;

class GradebookExportTest : public QObject {
    Q_OBJECT

    /// The students 1, 2 and 3 have a score of 1, a score of 1/3 and work to review. Student 9 has no row.
    static Result<Gradebook> createGradebook(CoursePlatform platform, const QByteArray& csv,
                                             const QString& column = {})
    {
        Gradebook gradebook{.tasks = {{.name = "a", .points = 1}, {.name = "b", .points = 2}}};
        for (const auto& [id, status] : {std::pair{"1", GradeStatus::Pass},
                                         {"2", GradeStatus::Differs},
                                         {"3", GradeStatus::Review},
                                         {"9", GradeStatus::Pass}})
            gradebook.grades.push_back({.submission = id,
                                        .key = id,
                                        .tasks = {{GradeStatus::Pass}, {status}},
                                        .source = {.student = Student{platform, id, QString("Team ") + id}}});
        const TestDirectory scratch;
        return readPlatformGradebook(scratch.writeFile("in.csv", csv), column).transform([&](const auto& file) {
            gradebook.platformGradebook = std::make_shared<const PlatformGradebook>(file);
            applyPlatformDetails(gradebook);
            return gradebook;
        });
    }

    /// In `pattern`, `<a>b<>` is `a` before the export and `b` after it.
    static QByteArray selectVersion(const QByteArray& pattern, const char* replacement)
    {
        return QString::fromLatin1(pattern)
            .replace(QRegularExpression("<([^<>]*)>([^<>]*)<>"), replacement)
            .toLatin1();
    }

private slots:
    void changesOnlyTheGradeCells_data()
    {
        QTest::addColumn<int>("platform");
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<QString>("column");
        const auto addRow = [](const char* name, CoursePlatform platform, const QByteArray& pattern,
                               const QString& column = {}) {
            QTest::newRow(name) << int(platform) << pattern << column;
        };
        addRow("Canvas", CoursePlatform::Canvas,
               "\xEF\xBB\xBFStudent,ID,SIS User ID,SIS Login ID,Section,HW 2 (70),HW 3 (71),Final Score (2027)\r\n"
               ",,,,,,Manual Posting,\r\n    Points Possible,,,,,5.00,10.00,(read only)\r\n"
               "\"Kim, \"\"MJ\"\"\",1,007,kim,A,4.50,<>10<>,=1+1\r\n\"Lee,\nAnn\",2,,lee,A,,<9.00>3.33<>, 1 \r\n"
               "Oh,3,,oh,A,,,\r\nAbsent,4,,x,A,,,",
               "hw 3");
        addRow("Canvas, decimal comma", CoursePlatform::Canvas,
               "sep=;\nLastName;FirstName;ID;HW (71)\nPoints Possible;;;1.000,00\nM\xFCller;J;1;<>1000<>\n"
               "Lee;A;2.0<>;333,33<>\n;;;\n");
        addRow("Canvas, excused", CoursePlatform::Canvas, "Student,ID,HW (71)\nKim,1,EX\nLee,2,<>1<>\n");
        addRow("Moodle", CoursePlatform::Moodle,
               "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Grade can be changed\",\"Feedback comments\"\n"
               "\"Participant 1\",Kim,,100.00,No,\n\"Participant 2\",Lee,<>\"33,33\"<>,\"100,00\",Yes,\"See me\"\n"
               "\"Participant 3\",Oh,7.00,100.00,Yes,\n");
        addRow("Moodle, groups", CoursePlatform::Moodle,
               "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 1,Kim,Team 2,<>1<>,3\n"
               "Participant 2,Lee,Team 1,<>3<>,3\nParticipant 5,Oh,Team 1,<>3<>,3\n");
        addRow("Moodle, translated", CoursePlatform::Moodle,
               "Kennung,Name,Bewertung,Bestwertung\nTeilnehmer/in1,Kim,<>6<>,6\n", "Bewertung");
        addRow("Blackboard", CoursePlatform::Blackboard,
               "\"Last Name\",\"First Name\",\"Username\",\"Total [Total Pts: up to 2 Score] |5\","
               "\"Team [Total Pts: 0 Text] |6\",\"HW [Total Pts: 2 Score] |7\"\n"
               "\"Kim\",\"M\",\"1\",\"\",\"\",\"<Needs Grading>2<>\"\n\"Oh\",\"J\",\"3\",\"\",\"\",\"Needs "
               "Grading\"\n");
    }

    void changesOnlyTheGradeCells()
    {
        QFETCH(int, platform);
        QFETCH(QByteArray, pattern);
        QFETCH(QString, column);
        const auto gradebook = createGradebook(CoursePlatform(platform), selectVersion(pattern, "\\1"), column);
        QCOMPARE(gradebook ? QString() : gradebook.error().message, "");
        QCOMPARE(exportGradebook(*gradebook).csv, selectVersion(pattern, "\\2"));
    }

    void keepsUtf16AndTabs()
    {
        const auto encodeUtf16 = [](const QString& points) {
            return QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                "Last Name\tFirst Name\tUsername\t과제 [Total Pts: 6 Score] |7\r\n김\t민준\t2\t" + points +
                "\r\n"));
        };
        QCOMPARE(exportGradebook(createGradebook(CoursePlatform::Blackboard, encodeUtf16("")).value()).csv,
                 encodeUtf16("2"));
    }

    void listsWhoIsMissingOrLate()
    {
        const Gradebook gradebook =
            createGradebook(
                CoursePlatform::Moodle,
                "Identifier,Full name,Status,Grade,Maximum Grade\n"
                "Participant 1,Kim,Submitted for grading - 2 hours late,1,3\nParticipant 2,Lee,,1.00,3\n"
                "Participant 3,Oh,,,3\nParticipant 4,Yu,No submission,,3\n")
                .value();
        QStringList messages;
        for (const Diagnostic& warning : collectWarnings(gradebook))
            messages << warning.message;
        QCOMPARE(messages,
                 QStringList({"in the gradebook, but without a submission: Yu (4)",
                              "submitted, but not in the gradebook: Team 9 (9)",
                              "an earlier grade is replaced: Kim (1)", "not filled in until reviewed: Oh (3)"}));
        QVERIFY(gradebook.grades[0].isLate() && !gradebook.grades[1].isLate());
    }

    void matchesOtherSubmissionsByFileName()
    {
        Gradebook gradebook = createGradebook(CoursePlatform::Canvas,
                                              "Student,ID,SIS Login ID,HW (7)\nA,51,kim,\nB,52,lee,\nC,9,oh,\n")
                                  .value();
        for (auto [grade, key] :
             std::views::zip(gradebook.grades, std::array{"../Kim.lamp", "../a/lee", "../b/lee"}))
            std::tie(grade.key, grade.source.student) = std::pair(key, std::nullopt);
        gradebook.grades.back().source.student->platform = CoursePlatform::Moodle;
        const GradebookExport result = exportGradebook(gradebook);
        QCOMPARE(result.csv, "Student,ID,SIS Login ID,HW (7)\nA,51,kim,3\nB,52,lee,\nC,9,oh,\n");
        QCOMPARE(result.ambiguous, QStringList("B (52)"));
    }

    void rejectsAmbiguousOrMalformedFile()
    {
        const auto getError = [](const QByteArray& csv, const QString& column = {}) {
            return createGradebook(CoursePlatform::Canvas, csv, column).error_or(Diagnostic()).toString();
        };
        QVERIFY_CONTAINS(getError("Student,ID,A (1),B (2)\n"), "--gradebook-column: \"A (1)\", \"B (2)\"");
        QVERIFY_CONTAINS(getError("Student,ID,A (1)\n", "C"), "no assignment \"C\"; it has \"A (1)\"");
        QVERIFY_CONTAINS(getError("Student,ID,Section\n"), "no column for an assignment");
        QVERIFY_CONTAINS(getError("Student,ID,A (1)\nKim,1,\n\"Lee,2,\n"),
                         "in.csv:3: error: this quote is never closed");
        QVERIFY_CONTAINS(getError("submission,result\n"), "not a gradebook");
    }
};

LAMPWORK_SUITE(GradebookExportTest)
#include "GradebookExportTest.moc"
