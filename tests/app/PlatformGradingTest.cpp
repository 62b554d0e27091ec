#include "core/grading/report/ClassGrader.h"
#include "core/session/teaching/ManualGradeSaver.h"
#include "editors/grading/dialog/GradingDialog.h"
#include "editors/grading/dialog/LiveView.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/support/ArchiveWriter.h"
#include "tests/support/CommandRunner.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/TestDirectory.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTabWidget>
#include <QTreeWidget>

using namespace lampwork;
using namespace lampwork::test;

/// From a course platform's download to its gradebook, on the command line and in the dialog.
class PlatformGradingTest : public QObject {
    Q_OBJECT

    static constexpr int gradingTimeoutMs = 60'000;

    /// "red" is graded automatically and is worth 1 point; "green" is graded manually and is worth 3.
    static QByteArray createShader(const QByteArray& red, const QByteArray& green)
    {
        return "uniform float time;\nvoid main() {\nfloat r = 0.0, g = 0.0;\n// @task(red)\n" + red +
               "\n// @end\n// @task(green)\n" + green + "\n// @end\ngl_FragColor = vec4(r, g, 0, 1);\n}\n";
    }

    static QByteArray createCanvasGradebook(const QByteArrayList& points)
    {
        return "Student,ID,Quiz (6),Week 3 (7)\r\nPoints Possible,,5,8\r\n\"Ahn, Bo\",1,5," + points.value(0) +
               "\r\n\"Kim, <i>\",2,4," + points.value(1) + "\r\n\"Lee, Jo\",3,3," + points.value(2) +
               "\r\n\"Yu, Na\",4,2,\r\n";
    }

    static void writeClass(const TestDirectory& directory)
    {
        directory.writeFile("a.frag", createShader("r = 1.0;\n// @blank r = 0.0;", "g = 0.5;"));
        directory.writeFile("week.lamp", R"({"format": 1, "stages": {"fragment": {"file": "a.frag"}},
            "tasks": [{"name": "red"}, {"name": "green", "points": 3, "marking": "teacher"}]})");
        const QByteArray copiedCode = "float kimOnly = 3.0; for (int i = 0; i < 3; ++i) { kimOnly += max(r * 2.0, "
                                      "abs(g - 0.25)) / 7.0; if (kimOnly > 9.0) break; } g = min(kimOnly, 1.0);";
        directory.writeFile(
            "class.zip",
            createArchive(
                {{"ahnbo_1_11_a.frag", createShader("r = 1.0;", "g = 0.5 + 0.5 * sin(9.0 * time);")},
                 {"ahnbo_1_12_essay.pdf", "%PDF"},
                 {"kim_LATE_2_21_w.zip", createArchive({{"w/a.frag", createShader("r = 0.0;", copiedCode)}})},
                 {"leejo_3_31_a.frag",
                  createShader("r = 0.0;", QByteArray(copiedCode).replace("kimOnly", "leeOnly"))}}));
        directory.writeFile("canvas.csv", createCanvasGradebook({}));
    }

    static ProcessResult runGrade(const TestDirectory& directory, const QString& arguments)
    {
        return runLampwork(QProcess::splitCommand("grade week.lamp " + arguments), directory.getPath(),
                           {{"LC_ALL", "C"}});
    }

    template <class Widget>
    static Widget* findField(const QWidget& parent, const QString& name)
    {
        const QList<Widget*> widgets = parent.findChildren<Widget*>();
        const auto found = std::ranges::find(widgets, name, &QWidget::accessibleName);
        return found == widgets.end() ? nullptr : *found;
    }

private slots:
    void fillsInTheGradebookOnceWorkIsReviewed()
    {
        const TestDirectory directory;
        writeClass(directory);
        QVERIFY_CONTAINS(runGrade(directory, "class.zip --gradebook canvas.csv -o out").standardError,
                         "choose one with --gradebook-column");
        directory.writeFile("out/marks.json",
                            R"({"ahnbo_1": {"points": {"green": 3}}, "2": {"points": {"green": 1}}})");
        const ProcessResult result =
            runGrade(directory, "class.zip --gradebook canvas.csv --gradebook-column \"Week 3\" -o out --json");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(directory.readFile("out/gradebook.csv"), createCanvasGradebook({"8", "2"}));
        QVERIFY_CONTAINS(result.standardError, "not filled in until reviewed: Lee, Jo (3)");
        QVERIFY_CONTAINS(result.standardError, "without a submission: Yu, Na (4)");
        QVERIFY(directory.readFile("out/grades.csv").contains("\r\nkim_2,differs,0.25,\"submitted late;"));

        const QJsonValue json = result.parseJson();
        QCOMPARE(json["grades"][0]["notes"][0], "Skipped: essay.pdf");
        QCOMPARE(json["grades"][1]["student"]["late"], true);
        QCOMPARE(json["grades"][1]["tasks"][0]["points"], 0);
        QCOMPARE(json["grades"][1]["tasks"][1]["points"], 1);
        QVERIFY(json["grades"][2]["tasks"][1]["points"].isNull() && json["grades"][2]["points"].isNull());
        QCOMPARE(json["similar"].toArray().size(), 1);
        QCOMPARE(json["similar"][0]["submissions"], QJsonArray({"kim_2", "leejo_3"}));

        const QString index = directory.readFile("out/index.html");
        QVERIFY_CONTAINS(index, "2 × red</strong> the starter code is unchanged");
        QVERIFY_CONTAINS(index, "Kim, &lt;i&gt; (2) ≈ Lee, Jo (3)");
        QVERIFY(!index.contains("<i>"));
        const QDir pages(directory.getPath("out/student-pages"));
        const QString page = directory.readFile("out/student-pages/" + pages.entryList({"kim*"}).value(0));
        QVERIFY(page.contains("kimOnly") && !page.contains("leeOnly") && !page.contains("Lee") &&
                !page.contains("<i>"));

        QVERIFY_CONTAINS(
            runGrade(directory, "class.zip --gradebook out/gradebook.csv --gradebook-column \"Week 3\" -o out")
                .standardError,
            "the output would replace the input file");
    }

    void showsLatenessAndHoldsBackAnAttemptWithoutCode()
    {
        const TestDirectory directory;
        writeClass(directory);
        const QByteArray shader = createShader("r = 1.0;", "");
        directory.writeFile("bb.zip", createArchive({{"HW_김_attempt_2027-03-01-23-59-30_a.frag", shader},
                                                     {"HW_lee_attempt_2027-03-01-10-00-00_a.frag", shader},
                                                     {"HW_lee_attempt_2027-03-02-00-00-01_essay.pdf", "%PDF"}}));
        const QJsonValue grades =
            runGrade(directory, "bb.zip --due \"2027-03-01 23:59\" -o out --json").parseJson()["grades"];
        QCOMPARE(grades[0]["student"]["late"], true);
        QCOMPARE(grades[0]["tasks"][0]["result"], "review");
        QCOMPARE(grades[1]["student"], QJsonObject({{"id", "김"}, {"name", ""}, {"late", false}}));
        QCOMPARE(grades[1]["tasks"][0]["result"], "pass");
        QCOMPARE(runGrade(directory, "bb.zip --due tomorrow -o out").exitCode, 2);
    }

    void writesGradescopeResults()
    {
        const TestDirectory directory;
        writeClass(directory);
        directory.writeFile("submission/a.frag", createShader("r = 1.0;", "g = 0.1;"));
        QCOMPARE(runGrade(directory, "submission --gradescope results/results.json").exitCode, 0);
        const QJsonValue results = QJsonDocument::fromJson(directory.readFile("results/results.json")).object();
        QCOMPARE(results["score"], 1);
        QCOMPARE(results["tests"][0]["name"], "red");
        QCOMPARE(results["tests"][0]["score"], 1);
        QCOMPARE(results["tests"][1]["max_score"], 3);
        QVERIFY(results["tests"][1]["score"].isUndefined());
        QCOMPARE(results["tests"][1]["visibility"], "after_published");
        QVERIFY_CONTAINS(runGrade(directory, "class.zip --gradescope r.json").standardError,
                         "one submission, not 3");
        QVERIFY_CONTAINS(runGrade(directory, "submission --gradescope a.frag").standardError,
                         "would replace the input");
    }

    void gradesFilesWhoseNamesAreNotUtf8()
    {
        requireLinux("file names that are not Unicode");
        const TestDirectory directory;
        writeClass(directory);
        directory.writeFile("right", createShader("r = 1.0;", ""));
        QProcess shell;
        shell.setWorkingDirectory(directory.getPath());
        shell.start("bash", {"-c",
                             R"(mkdir c; cp right c/$'\xB1\xE8'.frag; cp right c/$'Ren\xE9'.frag
                                "$0"/lampwork grade week.lamp c/* -o out; rm -r c)",
                             QCoreApplication::applicationDirPath()});
        QVERIFY(shell.waitForFinished(gradingTimeoutMs));
        const QString csv = directory.readFile("out/grades.csv");
        for (const char* name : {"김", "René"})
            QVERIFY2(csv.contains(QRegularExpression(QString("\nc/%1.frag,review,.*,1,\r").arg(name))),
                     qPrintable(csv));
    }

    void rejectsMillionsOfLinesWithoutSplittingThem()
    {
        const TestDirectory directory;
        writeClass(directory);
        const QString path =
            directory.writeFile("blank.frag", createShader("r = 1.0;", QByteArray(4'000'000, '\n')));
        QCOMPARE(readSubmission(path).value().files.at(0).markedText.lines.size(), 1U);
        const QJsonValue json = runGrade(directory, "blank.frag -o out --json").parseJson();
        QCOMPARE(json["grades"][0]["message"], "the submission exceeds the limit of 100000 lines");
    }

    void manualGradesMayNameTheFilesOfAnUnpackedDownload()
    {
        const TestDirectory directory;
        writeClass(directory);
        directory.writeFile("class/kim_2_21_a.frag", createShader("r = 1.0;", ""));
        directory.writeFile("class/lee_3_31_a.frag", createShader("r = 1.0;", ""));
        directory.writeFile("out/marks.json", R"({"../class/kim_2_21_a.frag": {"points": {"green": 1}}})");
        for (const char* inputs : {"class", "class/kim_2_21_a.frag class/lee_3_31_a.frag"}) {
            QCOMPARE(runGrade(directory, inputs + QString(" -o out")).standardError, "");
            QVERIFY(directory.readFile("out/grades.csv").contains("\nkim_2,differs,0.5,"));
        }
    }

    void savesManualGradesInTheBackground()
    {
        const TestDirectory directory;
        writeClass(directory);
        ManualGradeSaver saver(gradeClass({openProject({directory.getPath("week.lamp")}),
                                           {directory.getPath("class.zip")},
                                           directory.getPath("out")})
                                   .value());
        QVERIFY(saver.setGrade(0, {{{"green", 1}}}) && saver.setGrade(1, {{{"green", 2}}}) &&
                saver.setGrade(0, {{{"green", 3}}}));
        QCOMPARE(computeFinalGrade(saver.gradebook(), saver.gradebook().grades[0]).score, 1);
        QVERIFY(!directory.readFile("out/marks.json").contains("kim_2"));
        QVERIFY(saver.waitUntilSaved());
        const QByteArray csv = directory.readFile("out/grades.csv");
        QVERIFY(csv.contains("ahnbo_1,pass,1,") && csv.contains("kim_2,differs,0.5,"));
    }

    void dialogShowsOpenWorkLiveAndTakesPointsByKey()
    {
        const TestDirectory directory;
        writeClass(directory);
        GradingDialog dialog(openProject({directory.getPath("week.lamp")}), nullptr);
        dialog.show();
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        findField<QLineEdit>(dialog, "Submissions")->setText(directory.getPath("class.zip"));
        findField<QLineEdit>(dialog, "Gradebook")->setText(directory.getPath("canvas.csv"));
        findField<QComboBox>(dialog, "Gradebook column")->setCurrentText("Week 3 (7)");
        QTest::keyClick(findField<QLineEdit>(dialog, "Submissions"), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<LiveView*>(), gradingTimeoutMs);

        auto* view = dialog.findChild<LiveView*>();
        const auto getCenterColor = [&] { return view->grab().toImage().pixelColor(view->rect().center()); };
        QTRY_VERIFY_WITH_TIMEOUT(!view->preview().image().isNull(), gradingTimeoutMs);
        QCOMPARE(view->preview().livePreview().size().x, view->width());
        QTRY_VERIFY(getCenterColor().red() == 255 && getCenterColor().green() < 80);
        QTRY_VERIFY(getCenterColor().red() == 255 && getCenterColor().green() > 170);
        QVERIFY_CONTAINS(findField<QPlainTextEdit>(dialog, "Source")->toPlainText(), "sin(9.0 * time)");

        const auto typeKeys = [&](const QString& text) {
            for (const QChar character : text)
                QTest::keyClick(dialog.focusWidget(), character.toLatin1());
        };
        const auto* list = dialog.findChild<QTreeWidget*>();
        typeKeys("+\r");
        QCOMPARE(list->currentItem()->text(0), "Kim, <i> (2) · late ≈");
        QTRY_COMPARE_WITH_TIMEOUT(getCenterColor(), QColor(Qt::green), gradingTimeoutMs);
        QCOMPARE(dialog.findChild<QTabWidget*>()->tabText(1), "≈ Lee, Jo (3)");
        typeKeys("7\r");
        QCOMPARE(list->currentItem()->text(0), "Kim, <i> (2) · late ≈");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Backspace);
        typeKeys("1,5");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(list->currentItem()->text(2), "1");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(list->currentItem()->text(0), "Lee, Jo (3) ≈");
        typeKeys("0");
        dialog.reject();
        QCOMPARE(directory.readFile("class-report/gradebook.csv"), createCanvasGradebook({"8", "3", "0"}));
    }
};

LAMPWORK_SUITE(PlatformGradingTest)
#include "PlatformGradingTest.moc"
