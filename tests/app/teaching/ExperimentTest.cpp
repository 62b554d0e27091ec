#include "app/window/DocumentFileController.h"
#include "app/window/ExperimentController.h"
#include "app/window/NotificationBar.h"
#include "tests/support/ResourceLimits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

namespace lampwork::test {
namespace {

/// An unexpected Save dialog would block these tests until their timeout.
class ExperimentTest : public QObject {
    Q_OBJECT

    static void prependText(TestWindow& window, const QByteArray& text)
    {
        Document& document = window->document();
        document.editSource(getSourceId(document.getSelectedDraw(), Stage::Fragment), {0, {}, text});
    }

    static void openLesson(TestWindow& window, const QString& input)
    {
        emit window->lessonRequested(input);
        window.waitForFileTasks();
    }

    static QByteArray getFirstLine(TestWindow& window)
    {
        return window.getStageText(Stage::Fragment).split('\n')[0];
    }

private slots:
    void keepsChangesAcrossLessonsAndRestartUntilReset()
    {
        QImage changedImage;
        {
            TestWindow window({"lesson:phong"});
            prependText(window, "// mine\n");
            window->document().changePreset(
                "", [](Preset& preset) { preset.uniforms.overrides["specExponent"] = {2}; });
            changedImage = window.waitForFinalFrame();
            window.triggerAction("Next Lesson");
            QVERIFY(!window->document().isModified());
            window.triggerAction("Previous Lesson");
            QCOMPARE(getFirstLine(window), "// mine");
            prependText(window, "// later\n");
            QVERIFY(window->close());
        }
        TestWindow window({"lesson:decal"}, {240, 180}, TestWindow::Settings::Stored);
        openLesson(window, "lesson:phong");
        QCOMPARE(getFirstLine(window), "// later");
        QCOMPARE(computeMaxDifference(window.waitForFinalFrame(), changedImage), 0);
        QCOMPARE(window->notificationBar().getText(), "This lesson has your earlier changes.");

        window.clickButton("Reset Lesson");
        QVERIFY(!window->document().isModified() && getFirstLine(window).startsWith("#version"));
        const Backup backup = window->fileController().backupStore().listBackups().at(0);
        const TestDirectory directory;
        RenderJob restored =
            createJob({directory.writeFile("backup.lamp", BackupStore::readBackup(backup).value())});
        QVERIFY(getStageText(restored, Stage::Fragment).startsWith("// later"));
        window.clickButton("Undo Reset");
        QCOMPARE(getFirstLine(window), "// later");
        window.triggerAction("Reset Lesson");
        openLesson(window, "lesson:decal");
        openLesson(window, "lesson:phong");
        QVERIFY(!window->document().isModified());
    }

    void keepsChangesOfTwoWindows()
    {
        TestWindow first({"lesson:phong"});
        TestWindow second({"lesson:decal"});
        prependText(first, "// first\n");
        openLesson(first, "lesson:decal");
        openLesson(first, "lesson:phong");
        openLesson(second, "lesson:phong");
        QVERIFY_CONTAINS(second->notificationBar().getText(), "open in another window");
        prependText(second, "// second\n");
        QVERIFY(second->close());
        openLesson(first, "lesson:decal");
        openLesson(first, "lesson:phong");
        QCOMPARE(getFirstLine(first), "// first");
        QCOMPARE(ExperimentStore().countExperiments(first->document().project().path), 2);
    }

    void offersEachKeptVersion()
    {
        for (const auto& [text, settings] : {std::pair("// first\n", TestWindow::Settings::Default),
                                             {"// second\n", TestWindow::Settings::Stored}}) {
            TestWindow window({"lesson:phong"}, {240, 180}, settings);
            QVERIFY(!window->document().isModified());
            prependText(window, text);
            QVERIFY(window->close());
        }
        TestWindow window({"lesson:decal"}, {240, 180}, TestWindow::Settings::Stored);
        openLesson(window, "lesson:phong");
        QCOMPARE(getFirstLine(window), "// second");
        window.clickButton("Open That Version");
        QCOMPARE(getFirstLine(window), "// first");
        QTest::qWait(20); // File times order the versions.
        window.clickButton("Open That Version");
        QCOMPARE(getFirstLine(window), "// second");
    }

    void asksToSaveWhenChangesCannotBeKept()
    {
        TestWindow window({"lesson:phong"});
        window.waitForFinalFrame();
        prependText(window, "// mine\n");
        QString question;
        {
            const ScopedFileSizeLimit fullDisk(100);
            window.answerNextMessageBox(QMessageBox::Cancel, &question);
            openLesson(window, "lesson:decal");
        }
        QVERIFY_CONTAINS(question, "Save the changes");
        QVERIFY_CONTAINS(window->notificationBar().getText(), "cannot be kept");
        QCOMPARE(getFirstLine(window), "// mine");
    }

    void keepsCourseLessonWithoutWritingItsFiles()
    {
        const TestDirectory directory;
        const QByteArray shader = createSolidColorShader("vec3(0.5)");
        directory.writeFile("a.frag", shader);
        const QString path =
            directory.writeFile("a.lamp", R"({"format": 1, "stages": {"fragment": {"file": "a.frag"}}})");
        TestWindow window({path});
        prependText(window, "// mine\n");
        QString question;
        window.answerNextMessageBox(QMessageBox::Cancel, &question);
        openLesson(window, "lesson:decal");
        QVERIFY_CONTAINS(question, "Save the changes");

        emit window->directoryDropped(directory.getPath());
        openLesson(window, "lesson:decal");
        openLesson(window, path);
        QCOMPARE(getFirstLine(window), "// mine");
        QCOMPARE(directory.readFile("a.frag"), shader);
        QVERIFY(window.saveDocument());
        QCOMPARE(directory.readFile("a.frag"), "// mine\n" + shader);
        QCOMPARE(ExperimentStore().countExperiments(path), 0);
    }

    void carriedSceneDoesNotReplaceStoredValues()
    {
        TestWindow window({"lesson:phong"});
        const auto setExponent = [&](double value) {
            window->document().changePreset(
                "", [&](Preset& preset) { preset.uniforms.overrides["specExponent"] = {value}; });
        };
        const auto getExponent = [&] {
            return window->document().preset().uniforms.overrides.at("specExponent")[0];
        };
        setExponent(2);
        openLesson(window, "lesson:blinn-phong");
        setExponent(9);
        window.triggerAction("Keep Scene When Changing Lesson");
        openLesson(window, "lesson:phong");
        QCOMPARE(getExponent(), 9);
        window.triggerAction("Keep Scene When Changing Lesson");
        openLesson(window, "lesson:decal");
        openLesson(window, "lesson:phong");
        QCOMPARE(getExponent(), 2);
    }

    void corruptExperimentIsReportedAndDeletedOnRequest()
    {
        TestWindow window({"lesson:phong"});
        prependText(window, "// mine\n");
        openLesson(window, "lesson:decal");
        QFile journal(ExperimentStore().findExperiments(":/presets/phong.lamp").at(0).journalPath);
        QVERIFY(journal.resize(40));
        openLesson(window, "lesson:phong");
        QVERIFY_CONTAINS(window->notificationBar().getText(), journal.fileName());
        QVERIFY(!window->document().isModified() && journal.exists());
        window.clickButton("Delete Them");
        QVERIFY(!journal.exists() && window->notificationBar().getText().isEmpty());
    }
};

LAMPWORK_SUITE(ExperimentTest)

} // namespace
} // namespace lampwork::test

#include "ExperimentTest.moc"
