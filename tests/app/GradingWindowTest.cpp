#include "core/document/io/ProjectSaver.h"
#include "core/grading/bundle/Pack.h"
#include "core/session/teaching/TaskEditing.h"
#include "editors/grading/CommonWidgets.h"
#include "editors/grading/dialog/GradingDialog.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"
#include "tests/support/TestWindow.h"

#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace lampwork;
using namespace lampwork::test;

class GradingWindowTest : public QObject {
    Q_OBJECT

    static constexpr int checkTimeoutMs = 60'000;

    template <class Widget>
    static Widget* findNamedChild(const QWidget& parent, const QString& name)
    {
        for (Widget* widget : parent.findChildren<Widget*>())
            if (widget->accessibleName() == name || widget->property("text").toString().remove('&') == name)
                return widget;
        return nullptr;
    }

    /// Polls for modal dialogs and passes each to `handleDialog`, until the returned timer is destroyed.
    static std::unique_ptr<QTimer> startDialogHandler(const std::function<void(QDialog&)>& handleDialog)
    {
        auto timer = std::make_unique<QTimer>();
        connect(timer.get(), &QTimer::timeout, timer.get(), [handleDialog] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                handleDialog(*dialog);
        });
        timer->start(20);
        return timer;
    }

    static void exportPack(QDialog& dialog, const QString& path)
    {
        if (qobject_cast<QFileDialog*>(&dialog)) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        } else if (auto* exportButton = findNamedChild<QPushButton>(dialog, "Export")) {
            exportButton->click();
        }
    }

    static QString getVerdictText(TestWindow& window)
    {
        const auto* verdict = window->findChild<QLabel*>("verdict");
        return verdict ? verdict->text() : "(none)";
    }

    static void gradeOneSubmission(GradingDialog& dialog, const TestDirectory& directory)
    {
        directory.writeFile("class/kim.frag", "broken");
        dialog.show();
        auto* directoryField = findNamedChild<QLineEdit>(dialog, "Submissions");
        directoryField->setText(directory.getPath("class"));
        QTest::keyClick(directoryField, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QTreeWidget*>(), checkTimeoutMs);
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void studentCheckPassesAfterCorrectEdit()
    {
        TestWindow window({"lesson:repair-normal"});
        window.waitForFinalFrame();
        window.triggerAction("Check My Work");
        QTRY_VERIFY_WITH_TIMEOUT(getVerdictText(window).contains("Mismatch"), checkTimeoutMs);
        const auto* strip =
            static_cast<ImageStrip*>(findNamedChild<QWidget>(*window, "Expected 1, Actual, ≠ Difference"));
        QVERIFY(strip && strip->isVisible() && strip->getImage(0) != strip->getImage(1));

        window.selectText(Stage::Fragment, "= surfaceNormal");
        window.typeText("= surfaceNormal / length(surfaceNormal)");
        QVERIFY(getVerdictText(window).contains("has changed"));
        window.clickButton("Check");
        QTRY_VERIFY_WITH_TIMEOUT(getVerdictText(window).contains("match the expected images"), checkTimeoutMs);
    }

    void completedTaskListsRemainingTasks()
    {
        TestWindow window({"lesson:practice-lambert"});
        window.waitForFinalFrame();
        window.selectText(Stage::Fragment, "0.5;");
        window.typeText("max(dot(N, L), 0.0);");
        window.triggerAction("Check My Work");
        QTRY_COMPARE_WITH_TIMEOUT(getVerdictText(window),
                                  "✓ Your images match the expected images. Remaining: fading.", checkTimeoutMs);
    }

    void teacherMarksTaskAndExportsHandout()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:lambert"});
        window.waitForFinalFrame();
        const QByteArray solution = "max(dot(N, L), 0.0)";
        const QByteArray before = window.getStageText(Stage::Fragment);
        window.selectText(Stage::Fragment, solution);
        const auto dialogHandler = startDialogHandler([&](QDialog& dialog) {
            if (auto* input = qobject_cast<QInputDialog*>(&dialog))
                input->accept();
            exportPack(dialog, directory.getPath("students.lamp"));
        });
        window.triggerAction("Mark Lines as a Task");
        QTest::keyClicks(findNamedChild<QLineEdit>(*window, "Description"), "Find the cosine.");
        auto* name = findNamedChild<QLineEdit>(*window, "Task name");
        name->setText("cosine");
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY(window.getStageText(Stage::Fragment).contains("// @task(cosine)"));
        QCOMPARE(window.formatDiagnostics(), "");

        window.triggerAction("Export for Students");
        const Project handout = openProject({directory.getPath("students.lamp")});
        QCOMPARE(collectTasks(handout).at(0).description, "Find the cosine.");
        QVERIFY(getStageText(handout, Stage::Fragment).contains("float facing = float(0);"));
        QVERIFY(!directory.readFile("students.lamp").contains(solution));

        window.clickButton("Remove");
        QCOMPARE(window.getStageText(Stage::Fragment), before);
        window->document().undoStack().undo();
        QCOMPARE(collectTasks(window->document().project()).at(0).name, "cosine");
    }

    void teacherEditsChecksTestsAndFreeConstants()
    {
        const TestDirectory directory;
        directory.writeFile(
            "a.frag",
            "uniform float gain = 0.5;\nvoid main() {\n// @task(fill)\ngl_FragColor = vec4(gain);\n// @end\n}\n");
        TestWindow window({directory.writeFile(
            "a.lamp",
            R"({"format": 1, "stages": {"fragment": {"file": "a.frag"}}, "tasks": [{"name": "fill"}]})")});
        window.waitForFinalFrame();
        for (const auto& [name, text] : {std::pair{"Checks", "dim: gl_FragColor.r < 0.9"},
                                         {"Tests", "2.0 * gain"},
                                         {"Free constants", "gain: 0.2, 0.8"}}) {
            auto* editor = findNamedChild<QPlainTextEdit>(*window, name);
            QVERIFY(editor);
            QTest::keyClicks(editor, text);
            QTest::keyClick(editor, Qt::Key_Return, Qt::ControlModifier);
        }
        QCOMPARE(window.getStageText(Stage::Fragment), "uniform float gain = 0.5; // @free(0.2, 0.8)\nvoid main() "
                                                       "{\n// @task(fill)\ngl_FragColor = vec4(gain);\n"
                                                       "// @check(dim) gl_FragColor.r < 0.9\n// @end\n}\n");
        QCOMPARE(window->document().preset().teaching.tasks.at(0).tests, QStringList("2.0 * gain"));
    }

    void switchingPresetEndsUndoStepOfTaskField()
    {
        const TestDirectory directory;
        TestWindow window(
            {directory.writeFile("a.frag", "void main() {\n// @task(a)\ngl_FragColor = vec4(1);\n// @end\n}")});
        window.waitForFinalFrame();
        auto* field = findNamedChild<QLineEdit>(*window.showDock("tasks"), "Description");
        QTRY_VERIFY(field->isVisible());
        field->setFocus();
        QVERIFY(field->hasFocus());
        Document& document = window->document();
        document.replaceProject(openProject({"lesson:decal"}));
        for (const char* title : {"one", "two"})
            document.changePreset(title, [&](Preset& preset) { preset.title = title; });
        document.undoStack().undo();
        QCOMPARE(document.preset().title, "one");
    }

    void packedNotesShowTheirImages()
    {
        const TestDirectory directory;
        QImage figure(8, 8, QImage::Format_RGB32);
        figure.fill(Qt::green);
        QVERIFY(figure.save(directory.writeFile("week/figure.png", "")));
        const QString preset =
            directory.writeFile("week/p.lamp", "{\"format\": 1, \"stages\": {}, \"notes\": \"![a](figure.png)\"}");
        const Pack pack = packProject(openProject({preset}), directory.getPath("one.lamp")).value();
        TestWindow window({saveProject(pack.project, pack.project.path).value().path});
        window.showDock("notes");
        const QVariant displayedImage = findNamedChild<QTextEdit>(*window, "Notes")
                                            ->document()
                                            ->resource(QTextDocument::ImageResource, QUrl("figure.png"));
        QCOMPARE(displayedImage.value<QImage>().pixelColor(0, 0), QColor(Qt::green));
    }

    void externalFilesRequireConsent()
    {
        const TestDirectory directory;
        Project project =
            openProject({directory.writeFile("elsewhere/a.frag", "void main() { gl_FragColor = vec4(1); }")});
        directory.writeFile("work/keep", "");
        TestWindow window({saveProject(project, directory.getPath("work/p.lamp")).value().path});
        bool wasExportDisabled = false;
        const auto dialogHandler = startDialogHandler([&](QDialog& dialog) {
            exportPack(dialog, directory.getPath("one.lamp"));
            if (auto* consent = dialog.findChild<QCheckBox*>(); consent && dialog.isVisible()) {
                wasExportDisabled = true;
                consent->setChecked(true);
            }
        });
        window.triggerAction("Export as One File");
        QVERIFY(wasExportDisabled);
        QVERIFY(directory.readFile("one.lamp").contains("gl_FragColor"));
    }

    void exportListsTheNotesAndRequiresConsentForASolutionCopy()
    {
        const TestDirectory directory;
        directory.writeFile("p.md", "Answer: `gl_FragColor = vec4(0.25);`");
        directory.writeFile("a.frag", "void main() {\n// @task(a)\ngl_FragColor = vec4(0.25);\n"
                                      "// @blank gl_FragColor = vec4(1);\n// @end\n}");
        TestWindow window(
            {directory.writeFile("p.lamp", "{\"format\": 1, \"stages\": {\"fragment\": {\"file\": \"a.frag\"}}}")});
        QString warnings;
        bool areNotesListed = false;
        const auto dialogHandler = startDialogHandler([&](QDialog& dialog) {
            exportPack(dialog, directory.getPath("students.lamp"));
            if (auto* consent = dialog.findChild<QCheckBox*>(); consent && dialog.isVisible()) {
                warnings = findNamedChild<QPlainTextEdit>(dialog, "Warnings")->toPlainText();
                areNotesListed = !dialog.findChild<QTreeWidget*>()
                                      ->findItems(directory.getPath("p.md"), Qt::MatchExactly, 2)
                                      .isEmpty();
                consent->setChecked(true);
            }
        });
        window.triggerAction("Export for Students");
        QVERIFY_CONTAINS(warnings, "p.md:1: this repeats the solution of the task \"a\"");
        QVERIFY(areNotesListed);
        QVERIFY(directory.readFile("students.lamp").contains("Answer:"));
    }

    void dialogShowsUnappliedGradesAndRejectsExcessPoints()
    {
        const TestDirectory directory;
        const QByteArray manualGrades = "{\"../class/kmi.frag\": {\"score\": 0.5}}";
        directory.writeFile("class-report/marks.json", manualGrades);
        GradingDialog dialog(openProject({"lesson:decal"}), nullptr);
        gradeOneSubmission(dialog, directory);
        const auto* warnings = findNamedChild<QPlainTextEdit>(dialog, "Warnings");
        QVERIFY(warnings->isVisible());
        QVERIFY_CONTAINS(warnings->toPlainText(),
                         "marks.json:1: the manual grade for \"../class/kmi.frag\" is not applied");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
        QTest::keyClicks(dialog.focusWidget(), "50");
        findNamedChild<QPushButton>(dialog, "Grade Again")->click();
        QVERIFY(findNamedChild<QLabel>(dialog, "⚠ the score must be a number from 0 to 1"));
        QCOMPARE(directory.readFile("class-report/marks.json"), manualGrades);
    }

    void dialogGradesCancelsAndKeepsManualGrades()
    {
        const TestDirectory directory;
        QVERIFY(QDir(directory.getPath()).mkdir("class"));
        QVERIFY(saveProject(openProject({"lesson:practice-toon"}), directory.getPath("class/kim.lamp")));
        directory.writeFile("class/lee.frag", "broken");
        for (const bool isFirst : {true, false}) {
            GradingDialog dialog(openProject({"lesson:practice-toon"}), nullptr);
            dialog.show();
            findNamedChild<QLineEdit>(dialog, "Submissions")->setText(directory.getPath("class"));
            if (isFirst) {
                findNamedChild<QPushButton>(dialog, "Grade")->click();
                findNamedChild<QPushButton>(dialog, "Cancel")->click();
                QTRY_VERIFY(findNamedChild<QLabel>(dialog, "Cancelled. Any existing report is unchanged."));
                QVERIFY(!QFile::exists(directory.getPath("class-report/index.html")));
            }
            findNamedChild<QPushButton>(dialog, "Grade")->click();
            QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QTreeWidget*>(), checkTimeoutMs);
            const auto* list = dialog.findChild<QTreeWidget*>();
            QCOMPARE(list->topLevelItemCount(), 2);
            QCOMPARE(list->topLevelItem(0)->text(2), isFirst ? "" : "0.5");
            if (isFirst) {
                for (const char* typed : {"0,5", "Unchanged."}) {
                    QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
                    QTest::keyClicks(dialog.focusWidget(), typed);
                }
            }
            dialog.reject();
            QVERIFY(directory.readFile("class-report/grades.csv")
                        .contains("kim.lamp,differs,0.5,\"graded manually; Unchanged.\",0.5"));
        }
    }

    void viewingManualGradeDoesNotModifyIt()
    {
        const TestDirectory directory;
        const QByteArray manualGrades = "{\"../class/kim.frag\": {\"score\": 0.66666, \"work\": \"earlier\"}}";
        directory.writeFile("class-report/marks.json", manualGrades);
        GradingDialog dialog(openProject({"lesson:decal"}), nullptr);
        gradeOneSubmission(dialog, directory);
        QVERIFY(findNamedChild<QLabel>(dialog, "⚠ The submission has changed since it was graded."));
        dialog.reject();
        QCOMPARE(directory.readFile("class-report/marks.json"), manualGrades);
    }

    void cancellingFinishedRunShowsItsResult()
    {
        const TestDirectory directory;
        directory.writeFile("class/kim.frag", "broken");
        GradingDialog dialog(openProject({"lesson:decal"}), nullptr);
        dialog.show();
        findNamedChild<QLineEdit>(dialog, "Submissions")->setText(directory.getPath("class"));
        findNamedChild<QPushButton>(dialog, "Grade")->click();
        // Process no events, so that the dialog still offers Cancel after the report is written.
        const QDeadlineTimer deadline(checkTimeoutMs);
        while (!QFile::exists(directory.getPath("class-report/index.html")) && !deadline.hasExpired())
            QTest::qSleep(10);
        findNamedChild<QPushButton>(dialog, "Cancel")->click();
        QTRY_VERIFY(dialog.findChild<QTreeWidget*>());
        QVERIFY(!findNamedChild<QLabel>(dialog, "Cancelled. Any existing report is unchanged."));
    }

    void retriesFailedSaveOfManualGrade()
    {
        const TestDirectory directory;
        GradingDialog dialog(openProject({"lesson:decal"}), nullptr);
        gradeOneSubmission(dialog, directory);
        QVERIFY(QDir().mkdir(directory.getPath("class-report/marks.json")));
        QTest::keyClicks(findNamedChild<QPlainTextEdit>(dialog, "Comment for the student"), "See me.");
        findNamedChild<QPushButton>(dialog, "Grade Again")->click();
        QVERIFY(QDir().rmdir(directory.getPath("class-report/marks.json")));
        dialog.reject();
        QVERIFY(directory.readFile("class-report/marks.json").contains("See me."));
    }
};

LAMPWORK_SUITE(GradingWindowTest)
#include "GradingWindowTest.moc"
