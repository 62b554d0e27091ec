// The window, while an open or a save is pending.

#include "app/window/DocumentFileController.h"
#include "app/window/NotificationBar.h"
#include "core/document/autosave/Journal.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

#include <QMenu>
#include <QSemaphore>
#include <QSettings>
#include <QSignalSpy>
#include <QStatusBar>

namespace lampwork::test {
namespace {

/// Occupies the window's file thread until release(), as a slow disk would.
class FileThreadBlocker {
public:
    explicit FileThreadBlocker(TestWindow& window)
    {
        window->fileController().scheduler().post([semaphore = m_semaphore] { semaphore->acquire(); });
    }
    ~FileThreadBlocker() { release(); }

    void release() { m_semaphore->release(); }

private:
    std::shared_ptr<QSemaphore> m_semaphore = std::make_shared<QSemaphore>();
};

class FileTasksTest : public QObject {
    Q_OBJECT

    static QByteArray makeRedShader() { return createSolidColorShader("1.0, 0.0, 0.0"); }
    static QByteArray makeBlueShader() { return createSolidColorShader("0.0, 0.0, 1.0"); }

    static QByteArray readJournals(TestWindow& window)
    {
        window->findChild<Journal*>()->flush();
        QByteArray contents;
        for (const QFileInfo& file : QDir(Journal::getDefaultDirectory()).entryInfoList({"*.journal"}))
            contents += FileReader().read(file.filePath(), 1 << 20).value();
        return contents;
    }

private slots:
    void cleanup() { QDir(BackupStore::getDefaultDirectory()).removeRecursively(); }

    void editDuringSaveIsRenderedAndRemainsUnsaved()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", makeRedShader())});
        window.typeText("// first\n");
        const QByteArray snapshotText = window.getStageText(Stage::Fragment);
        FileThreadBlocker blocker(window);
        window.triggerAction("Save");
        QCOMPARE(window->statusBar()->currentMessage(), "");
        window.selectText(Stage::Fragment, "1.0, 0.0, 0.0");
        window.typeText("0.0, 1.0, 0.0");
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(Qt::green));
        QTRY_COMPARE(window->statusBar()->currentMessage(), "Saving…");
        QCOMPARE(directory.readFile("a.frag"), makeRedShader());

        blocker.release();
        window.waitForFileTasks();
        QCOMPARE(directory.readFile("a.frag"), snapshotText);
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(Qt::green));
        QVERIFY(window->fileController().diskSync().checkForUnsavedWork());
        QVERIFY_CONTAINS(readJournals(window), "0.0, 1.0, 0.0");
        QCOMPARE(window->notificationBar().getText(), "");
        QCOMPARE(window->statusBar()->currentMessage(), "");
    }

    void secondSaveFollowsPendingSaveAs()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:decal"});
        FileThreadBlocker blocker(window);
        window->fileController().saveAs(directory.getPath("p.lamp"));
        window.typeText("// later\n");
        window.triggerAction("Save");
        blocker.release();
        window.waitForFileTasks();
        QVERIFY_CONTAINS(directory.readFile("p.lamp"), "// later");
        QVERIFY(!window->document().isModified());
        QCOMPARE(window->notificationBar().getText(), "");
    }

    void closingWaitsForSaveAndAsksAboutLaterEdits()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", makeRedShader())});
        window.typeText("// first\n");
        FileThreadBlocker blocker(window);
        window.triggerAction("Save");
        window.typeText("// second\n");
        QTimer::singleShot(0, &*window, [&] { blocker.release(); });
        QString question;
        window.answerNextMessageBox(QMessageBox::Discard, &question);
        QVERIFY(window->close());
        QVERIFY_CONTAINS(question, "Save the changes to a.frag");
        QCOMPARE(directory.readFile("a.frag"), "// first\n" + makeRedShader());
    }

    void editDuringOpenIsRenderedAndNeedsConfirmation()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", makeRedShader())});
        FileThreadBlocker blocker(window);
        window->fileController().openFiles({directory.writeFile("b.frag", makeBlueShader())});
        window.selectText(Stage::Fragment, "1.0, 0.0, 0.0");
        window.typeText("0.0, 1.0, 0.0");
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(Qt::green));
        QTRY_COMPARE(window->statusBar()->currentMessage(), "Opening b.frag…");

        window.answerNextMessageBox(QMessageBox::Save);
        blocker.release();
        window.waitForFileTasks();
        QVERIFY_CONTAINS(directory.readFile("a.frag"), "0.0, 1.0, 0.0");
        QCOMPARE(getCenterPixel(window.waitForFinalFrame()), QColor(Qt::blue));
    }

    void latestOpenWins()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:decal"});
        const QSignalSpy replacements(&window->document(), &Document::projectReplaced);
        window->fileController().openFiles({directory.writeFile("a.frag", makeRedShader())});
        window->fileController().scheduler().waitUntilIdle();
        QVERIFY(window.openFiles({directory.writeFile("b.frag", makeBlueShader())}));
        QCOMPARE(window.getStageText(Stage::Fragment), makeBlueShader());
        QCOMPARE(replacements.size(), 1);

        window->fileController().openFiles({directory.getPath("a.frag")});
        window.triggerAction("New");
        window->fileController().scheduler().waitUntilIdle();
        window.waitForFinalFrame();
        QVERIFY(window.getStageText(Stage::Fragment) != makeRedShader());
        QCOMPARE(replacements.size(), 2);
    }

    void openWaitsForConflictPromptOfPendingSave()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", makeRedShader())});
        window.typeText("// local\n");
        FileThreadBlocker blocker(window);
        window.triggerAction("Save");
        window->fileController().openFiles({directory.writeFile("b.frag", makeBlueShader())});
        directory.writeFile("a.frag", "// external");
        QString question;
        window.answerNextMessageBox(QMessageBox::Yes, &question);
        blocker.release();
        window.waitForFileTasks();
        QVERIFY_CONTAINS(question, "a.frag has changed on disk");
        QCOMPARE(directory.readFile("a.frag"), "// local\n" + makeRedShader());
        QCOMPARE(BackupStore::readBackup(BackupStore().listBackups().at(0)).value(), "// external");
        QCOMPARE(window.getStageText(Stage::Fragment), makeBlueShader());
    }

    void ignoresEmptyRecentEntry()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:decal"});
        const QString path = directory.getPath("work/a.frag");
        QSettings().setValue("recent", QVariantList{QVariant(QStringList()), QVariant(QStringList(path))});
        QCOMPARE(window->fileController().getDialogDirectory(), directory.getPath("work"));
        const auto menus = window->findChildren<QMenu*>();
        QMenu* menu = *std::ranges::find(menus, "Open &Recent", &QMenu::title);
        emit menu->aboutToShow();
        QCOMPARE(menu->actions().size(), 1);
    }
};

LAMPWORK_SUITE(FileTasksTest)

} // namespace
} // namespace lampwork::test

#include "FileTasksTest.moc"
