#include "core/document/io/ProjectSaver.h"
#include "tests/core/document/DocumentSession.h"
#include "tests/support/Suite.h"

namespace lampwork::test {
namespace {

class DiskSyncTest : public QObject {
    Q_OBJECT

    static Project createProject(const TestDirectory& scratch)
    {
        scratch.writeFile("a.vert", "vertex");
        return openProject({scratch.writeFile("p.lamp", makePresetJson("original"))});
    }

    /// The journal fixtures were written by Lampwork 0.1.0. Only their directory is substituted.
    static void recoverLegacyJournal(DocumentSession& session, const TestDirectory& scratch, const QString& name)
    {
        QByteArray entry =
            FileReader()
                .read(LAMPWORK_SOURCE_DIRECTORY "/tests/core/document/journal-0.1.0/" + name, 1 << 20)
                .value();
        entry.replace("/home/student/work", scratch.getPath().toUtf8());
        entry.replace("home/student/work", QDir::root().relativeFilePath(scratch.getPath()).toUtf8());
        scratch.writeFile("unsaved/" + name, entry);
        recoverSession(session.journal, session.journal.findRecoverableSessions().at(0)).value();
        session.diskSync.checkAllFiles();
    }

private slots:
    void savesOverBaseVersionWithoutPrompt()
    {
        const TestDirectory scratch;
        auto session = std::make_unique<DocumentSession>(scratch, createProject(scratch));
        for (int iteration = 0; iteration < 2; ++iteration) {
            session->prependText(Stage::Fragment, "f");
            session->prependText(Stage::Vertex, "v");
            QVERIFY(session->saveDocument(false));
        }
        session->prependText(Stage::Vertex, "recovered ");
        killSession(session, scratch);

        DocumentSession nextSession(scratch, {});
        QVERIFY(recoverSession(nextSession.journal, nextSession.journal.findRecoverableSessions().at(0)));
        QVERIFY(nextSession.saveDocument(false));
        QCOMPARE(scratch.readFile("a.vert"), "recovered vvvertex");
        QVERIFY(!nextSession.diskSync.checkForUnsavedWork());
        QCOMPARE(nextSession.readBackups(), "");
    }

    void changesDuringSaveRemainUnsaved()
    {
        const TestDirectory scratch;
        DocumentSession session(scratch, createProject(scratch));
        session.prependText(Stage::Vertex, "saved ");
        SourceId addedId{};
        const auto changeDocument = [&] {
            session.document.undoStack().undo();
            session.document.changePreset("Title", [](Preset& preset) { preset.title = "later"; });
            addedId = session.document.addSource("added", "text");
            session.scheduler.waitUntilIdle();
            // The watcher's event for our own write may precede the completion.
            session.diskSync.checkAllFiles();
        };
        QVERIFY(session.saveAndWait([](const FileConflict&) { return false; }, changeDocument).value());
        QCOMPARE(scratch.readFile("a.vert"), "saved vertex");
        QCOMPARE(getStageText(session.document.project(), Stage::Vertex), "vertex");
        QCOMPARE(session.document.getSource(addedId).text, "text");
        QVERIFY(session.document.isPresetModified() && session.conflicts.empty());

        QVERIFY(session.saveDocument(false));
        QCOMPARE(scratch.readFile("a.vert"), "vertex");
        QVERIFY_CONTAINS(scratch.readFile("p.lamp"), "later");
        QCOMPARE(session.readBackups(), "");
    }

    void checksLargePresetInBackgroundWithoutLosingEdits()
    {
        const TestDirectory scratch;
        DocumentSession session(scratch, createProject(scratch));
        const auto changePresetOnDisk = [&](const QByteArray& fragmentText) {
            scratch.writeFile("p.lamp", makePresetJson(fragmentText) + QByteArray(2 << 20, ' '));
            session.diskSync.checkAllFiles();
            session.scheduler.waitUntilIdle();
        };
        const auto getFragmentText = [&] { return getStageText(session.document.project(), Stage::Fragment); };
        changePresetOnDisk("second");
        QCOMPARE(getFragmentText(), "original");
        QTRY_COMPARE(getFragmentText(), "second");

        changePresetOnDisk("third");
        session.prependText(Stage::Fragment, "local ");
        QTRY_COMPARE(session.conflicts.size(), 1U);
        QCOMPARE(getFragmentText(), "local second");

        // The result of a check from before a save must not reload the replaced version.
        changePresetOnDisk("fourth");
        QVERIFY(session.saveDocument(true));
        QCOMPARE(getFragmentText(), "local second");
        QVERIFY(session.conflicts.empty() && !session.diskSync.checkForUnsavedWork());
    }

    void handlesEventsWhileCheckingLargePresetBeforeClosing()
    {
        const TestDirectory scratch;
        DocumentSession session(scratch, createProject(scratch));
        session.prependText(Stage::Fragment, "local ");
        scratch.writeFile("p.lamp", makePresetJson("second") + QByteArray(2 << 20, ' '));
        bool hasHandledEvent = false;
        QMetaObject::invokeMethod(&session.diskSync, [&] { hasHandledEvent = true; }, Qt::QueuedConnection);
        QVERIFY(session.diskSync.checkForUnsavedWork());
        QVERIFY(hasHandledEvent);
        QCOMPARE(session.conflicts.size(), 1U);
        QVERIFY(session.diskSync.loadDiskVersion(session.conflicts.begin()->second));
        QCOMPARE(getStageText(session.document.project(), Stage::Fragment), "second");
    }

    void writesNoFileWhenConflictIsCancelled()
    {
        const TestDirectory scratch;
        DocumentSession session(scratch, createProject(scratch));
        session.prependText(Stage::Fragment, "mine ");
        session.prependText(Stage::Vertex, "mine ");
        scratch.writeFile("a.vert", "theirs");
        QVERIFY(!session.saveDocument(false));
        QCOMPARE(scratch.readFile("p.lamp"), makePresetJson("original"));
        QCOMPARE(scratch.readFile("a.vert"), "theirs");
    }

    void rejectsConflictInNonInteractiveSave()
    {
        const TestDirectory scratch;
        const Project project = createProject(scratch);
        scratch.writeFile("p.lamp", "theirs");
        QVERIFY_CONTAINS(getErrorMessage(saveProject(project, project.path)),
                         "p.lamp: error: the file has changed on disk");
        QCOMPARE(scratch.readFile("p.lamp"), "theirs");
    }

    void replacesNothingWhenBackupFails()
    {
        const TestDirectory scratch;
        scratch.writeFile("backups", "a file in place of the directory");
        DocumentSession session(scratch, createProject(scratch));
        scratch.writeFile("p.lamp", makePresetJson("theirs"));
        session.diskSync.checkAllFiles();
        QCOMPARE(getStageText(session.document.project(), Stage::Fragment), "original");
        QVERIFY_CONTAINS(
            getErrorMessage(session.diskSync.loadDiskVersion(session.conflicts.at(scratch.getPath("p.lamp")))),
            "backup failed");
        QVERIFY(!session.saveDocument(true));
        QCOMPARE(scratch.readFile("p.lamp"), makePresetJson("theirs"));
    }

    void backsUpUndecodableBytesOnSave()
    {
        const TestDirectory scratch;
        DocumentSession session(scratch, openProject({scratch.writeFile("a.frag", "// \xB0\xA1")}));
        session.prependText(Stage::Fragment, " ");
        QVERIFY(session.saveDocument(false));
        QCOMPARE(session.readBackups(), "// \xB0\xA1");
    }

    void reloadsPresetWrittenBeforeItsShader()
    {
        const TestDirectory scratch;
        DocumentSession session(scratch, createProject(scratch));
        QFile::remove(scratch.getPath("a.vert"));
        session.diskSync.checkFile(scratch.writeFile("p.lamp", makePresetJson("newer")));
        session.diskSync.checkFile(scratch.writeFile("a.vert", "vertex"));
        QCOMPARE(getStageText(session.document.project(), Stage::Fragment), "newer");
        QVERIFY(!session.document.isModified());
    }

    void promptsBeforeSavingLegacyPresetJournal()
    {
        const TestDirectory scratch;
        scratch.writeFile("p.lamp", "{\"format\": 1, \"stages\": {}, \"title\": \"theirs\"}");
        DocumentSession session(scratch, {});
        recoverLegacyJournal(session, scratch, "inline.journal");
        QCOMPARE(getStageText(session.document.project(), Stage::Fragment),
                 "/*mine*/// original\nout vec4 c;\nvoid main() { c = vec4(0, .5, 1, 1); }");
        QVERIFY(session.conflicts.contains(scratch.getPath("p.lamp")));
        QVERIFY(!saveProject(session.document.project(), scratch.getPath("p.lamp")));
        QVERIFY(session.saveDocument(true));
        QCOMPARE(session.promptCount, 1);
        QVERIFY_CONTAINS(scratch.readFile("p.lamp"), "/*mine*/");
        QVERIFY_CONTAINS(session.readBackups(), "theirs");
    }

    // This journal was written during an unresolved conflict, so the user never saw its "saved" text.
    void promptsBeforeSavingLegacyShaderJournal()
    {
        const TestDirectory scratch;
        const QByteArray body = "\nout vec4 c;\nvoid main() { c = vec4(1, .5, 0, 1); }\n";
        scratch.writeFile("a.frag", "// theirs" + body);
        scratch.writeFile("a.vert", "void main() { gl_Position = vec4(0); }\n");
        DocumentSession session(scratch, {});
        recoverLegacyJournal(session, scratch, "files.journal");
        QCOMPARE(getStageText(session.document.project(), Stage::Vertex), scratch.readFile("a.vert"));
        QVERIFY(session.saveDocument(true));
        QCOMPARE(session.promptCount, 1);
        QCOMPARE(scratch.readFile("a.frag"), "/*mine*/// original" + body);
        QCOMPARE(session.readBackups(), "// theirs" + body);
    }
};

LAMPWORK_SUITE(DiskSyncTest)

} // namespace
} // namespace lampwork::test

#include "DiskSyncTest.moc"
