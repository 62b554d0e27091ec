#include "core/grading/report/ManualGradeFile.h"
#include "tests/core/grading/GradingFixtures.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

using namespace lampwork;
using namespace lampwork::test;

class ManualGradeTest : public QObject {
    Q_OBJECT

    /// Two passing submissions for two tasks of 1 point each. In `json`, ' stands for ".
    static Gradebook createGradebook(const TestDirectory& scratch, QByteArray json)
    {
        scratch.writeFile("report/marks.json", json.replace('\'', '"'));
        Gradebook gradebook{.directory = scratch.getPath("report"), .tasks = {{"style"}, {"shine"}}};
        for (const QString& name : QStringList{"class/kim.lamp", "late/kim.lamp"}) {
            scratch.writeFile(name, "");
            gradebook.grades.push_back(
                {.submission = name, .key = "../" + name, .tasks = {{GradeStatus::Pass}, {GradeStatus::Pass}}});
        }
        return gradebook;
    }

    static QString formatScore(const Gradebook& gradebook)
    {
        return formatPoints(computeFinalGrade(gradebook, gradebook.grades[0]).score);
    }

private slots:
    void appliesOrReportsManualGrades_data()
    {
        QTest::addColumn<QByteArray>("marks");
        QTest::addColumn<QString>("expectedScore");
        QTest::addColumn<QString>("expectedWarning");
        const auto addRow = [](const QByteArray& json, const QString& score, const QString& warning = {}) {
            QTest::newRow(json.constData()) << '{' + json + '}' << score << warning;
        };
        for (const QByteArray& name :
             QByteArrayList{"../class/kim.lamp", "class/kim.lamp", "..\\\\class\\\\kim.lamp", "./class/kim.lamp/",
                            "../Class/KIM.lamp", "../alias/kim.lamp"})
            addRow('\'' + name + "': {'points': {'style': 0.5}}", "0.75");
        const QByteArray entryPrefix = "'../class/kim.lamp': ";
        addRow(entryPrefix + "{'Points': {'STYLE': 0.5}, 'score': null, 'comment': ['a', 'b']}", "0.75");
        addRow(entryPrefix + "{'points': {'style': 0.5}}, " + entryPrefix + "{'points': {'shine': 0}}", "0.25");
        addRow(entryPrefix + "{'points': {'style': 0.5}}, " + entryPrefix + "{'points': {'style': 0}}", "",
               "twice, as 0.5 and as 0");
        addRow(entryPrefix + "{'points': {'style': 0.5, 'Style': 1}}", "", "twice");
        for (const char* points : {"50", "-1", "'nan'", "'0,5'"})
            addRow(entryPrefix + "{'points': {'style': " + points + "}}", "", "must be a number from 0 to 1");
        addRow(entryPrefix + "{'score': 0.5}", "1", "instead of \"score\"");
        addRow(entryPrefix + "{'points': {'stlye': 0}}", "1", "no task \"stlye\"");
        addRow(entryPrefix + "{'pionts': {'style': 0}}", "1", "unknown key \"pionts\"");
        addRow("'kim.lamp': {'points': {'style': 0}}", "1", "matches both");
        addRow("'../other/kim.lamp': {'points': {'style': 0}}", "1", "no submission of that name");
    }

    void appliesOrReportsManualGrades()
    {
        QFETCH(QByteArray, marks);
        QFETCH(QString, expectedScore);
        QFETCH(QString, expectedWarning);
        const TestDirectory scratch;
        Gradebook gradebook = createGradebook(scratch, marks);
        if (marks.contains("alias"))
            createLink(scratch.getPath("class"), scratch.getPath("alias"));
        QCOMPARE(getErrorMessage(loadManualGrades(gradebook)), "");
        QCOMPARE(formatScore(gradebook), expectedScore);
        QCOMPARE(computeFinalGrade(gradebook, gradebook.grades[1]).score, 1);
        QCOMPARE(gradebook.manualGradeWarnings.size(), expectedWarning.isEmpty() ? 0U : 1U);
        for (const Diagnostic& warning : gradebook.manualGradeWarnings)
            QVERIFY_CONTAINS(warning.message, expectedWarning);
    }

    void rejectsEntryWithWrongJsonType()
    {
        const TestDirectory scratch;
        Gradebook gradebook = createGradebook(scratch, "{'a': {'comment': 'x: \\'y\\': z'},\n'b': {'points': 1}}");
        QVERIFY_CONTAINS(getErrorMessage(loadManualGrades(gradebook)),
                         "marks.json:2: error: \"points\" must be a JSON object");
    }

    void preservesOtherEntriesWhenStoring()
    {
        const TestDirectory scratch;
        Gradebook gradebook =
            createGradebook(scratch, "{'gone': {'comment': '첫째'}, 'gone': {'comment': '둘째'}, 'class/kim.lamp': "
                                     "{'points': {'Style': 50, 'old': 1}, 'note': [{'due': 1}]}}");
        QCOMPARE(getErrorMessage(loadManualGrades(gradebook)), "");
        QCOMPARE(gradebook.manualGradeWarnings.size(), 5U);
        Gradebook otherGradebook = gradebook;
        QCOMPARE(
            getErrorMessage(storeManualGrade(otherGradebook, gradebook.grades[0], {{{"shine", 0}}, "Elsewhere."})),
            "");
        QCOMPARE(formatScore(otherGradebook), "");

        QVERIFY_CONTAINS(getErrorMessage(storeManualGrade(gradebook, gradebook.grades[0], {{{"style", 2}}})),
                         "from 0 to 1");
        QCOMPARE(getErrorMessage(storeManualGrade(gradebook, gradebook.grades[0], {{{"style", 0.5}}})), "");
        QCOMPARE(formatScore(gradebook), "0.25");
        QCOMPARE(gradebook.manualGradeWarnings.size(), 4U);
        for (const char* text : {"첫째", "둘째", "\"old\": 1", "\"due\": 1", "Elsewhere."})
            QVERIFY_CONTAINS(QString::fromUtf8(scratch.readFile("report/marks.json")), text);
    }
};

LAMPWORK_SUITE(ManualGradeTest)
#include "ManualGradeTest.moc"
