// The window, when other windows and programs change its files.

#include "app/window/DocumentFileController.h"
#include "app/window/NotificationBar.h"
#include "core/document/autosave/Journal.h"
#include "editors/notes/NotesView.h"
#include "tests/support/ResourceLimits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace lampwork::test {
namespace {

class LostWorkTest : public QObject {
    Q_OBJECT

    static QByteArray makeShader(const QByteArray& comment) { return "/* " + comment + " */ void main() {}"; }

    static QByteArray makePreset(const QByteArray& comment)
    {
        return "{\"format\": 1, \"stages\": {\"fragment\": {\"source\": \"" + makeShader(comment) + "\"}}}";
    }

    static void prependText(TestWindow& window, const QByteArray& text)
    {
        window->document().editSource(getSourceId(window->document().getSelectedDraw(), Stage::Fragment),
                                      {0, "", text});
    }

    /// Triggers Save, presses `answer`, and returns the question.
    static QString saveAndAnswer(TestWindow& window, QMessageBox::StandardButton answer)
    {
        QString question;
        window.answerNextMessageBox(answer, &question);
        window.triggerAction("Save");
        window.waitForFileTasks();
        return question;
    }

    /// Restores the backup whose preview in File → Backups contains `text`.
    static void restoreBackup(TestWindow& window, const QString& text)
    {
        bool isFound = false;
        QTimer::singleShot(0, &*window, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            auto* list = dialog->findChild<QTreeWidget*>();
            for (int row = 0; row < list->topLevelItemCount() && !isFound; ++row) {
                list->setCurrentItem(list->topLevelItem(row));
                isFound = dialog->findChild<QPlainTextEdit*>()->toPlainText().contains(text);
            }
            if (isFound) {
                window.answerNextMessageBox(QMessageBox::Yes);
                window.clickButton("Restore");
            }
            dialog->reject();
        });
        window.triggerAction("Backups");
        window.waitForFileTasks();
        if (!isFound)
            failTest("No backup contains " + text);
    }

    /// Copies the data that `window` would leave if it were killed now to `crashData`.
    static void copyJournalFiles(TestWindow& window, std::map<QString, QByteArray>& crashData)
    {
        window->findChild<Journal*>()->flush();
        for (const QFileInfo& file : QDir(Journal::getDefaultDirectory()).entryInfoList(QDir::Files))
            if (file.suffix() != "lock")
                crashData[file.filePath()] = FileReader().read(file.filePath(), 1 << 20).value();
    }

    static void writeJournalFiles(const std::map<QString, QByteArray>& crashData)
    {
        for (const auto& [path, bytes] : crashData)
            writeFile(path, bytes).value();
    }

private slots:
    void cleanup()
    {
        QDir(BackupStore::getDefaultDirectory()).removeRecursively();
        QDir(Journal::getDefaultDirectory()).removeRecursively();
    }

    void asksOnSaveConflictBetweenWindowsAndKeepsBothTexts()
    {
        const TestDirectory directory;
        const QString path = directory.writeFile("p.lamp", makePreset("original"));
        {
            TestWindow first({path});
            TestWindow second({path});
            prependText(first, "/* first */");
            prependText(second, "/* second */");
            first.triggerAction("Save");
            QTRY_VERIFY(second->notificationBar().getText().contains("changed on disk"));
            QVERIFY_CONTAINS(saveAndAnswer(second, QMessageBox::Yes), "p.lamp has changed on disk");
            QCOMPARE(second->notificationBar().getText(), "");
            QTRY_COMPARE(first.getStageText(Stage::Fragment), "/* second */" + makeShader("original"));
            QVERIFY_CONTAINS(first->notificationBar().getText(), "Backups");
        }
        TestWindow later({"lesson:decal"});
        restoreBackup(later, "/* first */");
        QCOMPARE(later.getStageText(Stage::Fragment), "/* first */" + makeShader("original"));
        restoreBackup(later, "/* second */");
        QCOMPARE(later.getStageText(Stage::Fragment), "/* second */" + makeShader("original"));
    }

    void recoveredWorkAsksBeforeReplacingANewerFile()
    {
        const TestDirectory directory;
        std::map<QString, QByteArray> crashData;
        {
            TestWindow window({directory.writeFile("p.lamp", makePreset("original"))});
            prependText(window, "/* mine */");
            copyJournalFiles(window, crashData);
        }
        writeJournalFiles(crashData);
        directory.writeFile("p.lamp", makePreset("newer"));
        TestWindow window({"lesson:decal"});
        window.clickButton("Recover");
        window.waitForFileTasks();
        QTRY_VERIFY(window->notificationBar().getText().contains("p.lamp has changed on disk"));
        QVERIFY_CONTAINS(saveAndAnswer(window, QMessageBox::Cancel), "p.lamp has changed on disk");
        QCOMPARE(directory.readFile("p.lamp"), makePreset("newer"));
        window.clickButton("Load from Disk");
        QCOMPARE(window.getStageText(Stage::Fragment), makeShader("newer"));
        restoreBackup(window, "/* mine */");
        QCOMPARE(window.getStageText(Stage::Fragment), "/* mine */" + makeShader("original"));
    }

    void savingAsksAboutAnExternalChange_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("externalBytes");
        QTest::newRow("invalid JSON") << "p.lamp" << QByteArray("{ theirs");
        QTest::newRow("newer format") << "p.lamp" << makePreset("theirs").replace(": 1", ": 2");
        QTest::newRow("unanswered notification") << "a.frag" << makeShader("theirs");
    }

    void savingAsksAboutAnExternalChange()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, externalBytes);
        const TestDirectory directory;
        TestWindow window(
            {directory.writeFile(name, name == "p.lamp" ? makePreset("original") : makeShader("original"))});
        prependText(window, "/* mine */");
        directory.writeFile(name, externalBytes);
        QTRY_VERIFY(window->notificationBar().getText().contains(name));
        QVERIFY_CONTAINS(saveAndAnswer(window, QMessageBox::Cancel), name + " has changed on disk");
        QCOMPARE(directory.readFile(name), externalBytes);
        saveAndAnswer(window, QMessageBox::Yes);
        QVERIFY_CONTAINS(directory.readFile(name), "/* mine */");
        restoreBackup(window, "theirs");
        QCOMPARE(directory.readFile(name), externalBytes);
    }

    void reloadsUneditedShaderWhenFileReappears()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", makeShader("original"))});
        QVERIFY(QFile::rename(directory.getPath("a.frag"), directory.getPath("a.old")));
        QTRY_VERIFY(window->document().isModified());
        directory.writeFile("a.frag", makeShader("newer"));
        QTRY_COMPARE(window.getStageText(Stage::Fragment), makeShader("newer"));
        QVERIFY(!window->document().isModified());
        QCOMPARE(window->notificationBar().getText(), "");
    }

    void watchesRecreatedDirectory()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("work/shaders/a.frag", makeShader("original"))});
        QTRY_VERIFY(QDir(directory.getPath("work")).removeRecursively()); // On Windows, once it is unwatched.
        QTRY_VERIFY(window->notificationBar().getText().contains("no such file"));
        for (const char* comment : {"second", "third"}) {
            directory.writeFile("work/shaders/a.frag", makeShader(comment));
            QTRY_COMPARE(window.getStageText(Stage::Fragment), makeShader(comment));
        }
    }

    void closingAsksAboutTheLastCopyOfADeletedPreset()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("work/p.lamp", makePreset("original"))});
        QVERIFY(QDir(directory.getPath("work")).removeRecursively());
        QString question;
        window.answerNextMessageBox(QMessageBox::Save, &question);
        QVERIFY(window->close());
        QVERIFY_CONTAINS(question, "p.lamp");
        QVERIFY_CONTAINS(directory.readFile("work/p.lamp"), makeShader("original"));
    }

    void reportsFailedJournalWriteAtNextStart()
    {
        const TestDirectory directory;
        std::map<QString, QByteArray> crashData;
        {
            TestWindow window({directory.writeFile("a.frag", makeShader("original"))});
            window.waitForFinalFrame();
            prependText(window, "/* mine */");
            const ScopedFileSizeLimit sizeLimit(0);
            copyJournalFiles(window, crashData);
        }
        writeJournalFiles(crashData);
        TestWindow window({"lesson:decal"});
        QVERIFY_CONTAINS(window->notificationBar().getText(), "a.frag");
        QVERIFY_CONTAINS(window->notificationBar().getText(), "disk was full");
    }

    void saveAsToAnotherDirectoryKeepsTheNotesImages()
    {
        const TestDirectory directory;
        QImage figure(8, 8, QImage::Format_RGB32);
        figure.fill(Qt::green);
        QVERIFY(figure.save(directory.writeFile("old/figures/a b.png", "")));
        directory.writeFile("old/p.md", "![A figure](figures/a%20b.png)");
        QVERIFY(QDir().mkpath(directory.getPath("new")));
        TestWindow window({directory.writeFile("old/p.lamp", makePreset("original"))});
        QVERIFY(window.saveDocument(directory.getPath("new/p.lamp")));
        QVERIFY(QDir(directory.getPath("old")).removeRecursively());
        window.triggerAction("Save");
        window.waitForFileTasks();
        QVERIFY(window.openFiles({directory.getPath("new/p.lamp")}));
        window.waitForFinalFrame();
        const QVariant image = window->findChild<NotesView*>()->document()->resource(QTextDocument::ImageResource,
                                                                                     QUrl("figures/a%20b.png"));
        QCOMPARE(image.value<QImage>().pixelColor(0, 0), QColor(Qt::green));
    }

    void saveAsAsksBeforeReplacingAnotherFile()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:decal"});
        QString question;
        window.answerNextMessageBox(QMessageBox::Yes, &question);
        QVERIFY(window.saveDocument(directory.writeFile("p.lamp", makePreset("theirs"))));
        QVERIFY_CONTAINS(question, "p.lamp already exists");
        restoreBackup(window, "theirs");
        QCOMPARE(window.getStageText(Stage::Fragment), makeShader("theirs"));
    }
};

LAMPWORK_SUITE(LostWorkTest)

} // namespace
} // namespace lampwork::test

#include "LostWorkTest.moc"
