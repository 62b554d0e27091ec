#include "core/document/autosave/Journal.h"

#include "core/document/io/ProjectSaver.h"
#include "core/document/model/Document.h"
#include "tests/core/document/DocumentSession.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/support/ResourceLimits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QThread>

using namespace lampwork;
using namespace lampwork::test;

class JournalTest : public QObject {
    Q_OBJECT

    static QStringList listJournals(const QString& directory) { return QDir(directory).entryList({"*.journal"}); }

    /// Leaves an unlocked copy of the journal of `document` in `scratch`, as a crash would.
    static void simulateCrash(Document& document, const TestDirectory& scratch)
    {
        Journal journal(document, scratch.getPath("live"));
        journal.flush();
        scratch.writeFile("left/old.journal",
                          scratch.readFile("live/" + listJournals(scratch.getPath("live")).value(0)));
    }

    static void prependFragmentText(Document& document, const char* text)
    {
        document.editSource(getStageSourceId(document.project(), Stage::Fragment), {0, "", text});
    }

    static QString writeVersionZeroPreset(const TestDirectory& scratch)
    {
        const QByteArray versionZeroText = QByteArray("0").leftJustified(8).repeated(2000);
        Project project =
            openProject({scratch.writeFile("a.vert", versionZeroText), scratch.writeFile("a.tesc", versionZeroText),
                         scratch.writeFile("a.tese", versionZeroText)});
        project.preset.draws[0].stages[Stage::Fragment] = {project.addSource({.text = versionZeroText})};
        return saveProject(project, scratch.getPath("p.lamp")).value().path;
    }

private slots:
    void keepsJournalOnlyWhileModified()
    {
        const TestDirectory scratch;
        Document document(openProject({scratch.writeFile("a.frag", "a")}));
        auto journal = std::make_unique<Journal>(document, scratch.getPath("j"));
        QVERIFY(!journal->isPending());
        prependFragmentText(document, "b");
        QTRY_COMPARE(listJournals(scratch.getPath("j")).size(), 1);
        QVERIFY(!journal->isPending());
        document.markSaved(saveProject(document.project(), {}).value());
        QTRY_VERIFY(QDir(scratch.getPath("j")).isEmpty());
        prependFragmentText(document, "c");
        journal->flush();
        QCOMPARE(listJournals(scratch.getPath("j")).size(), 1);
        journal.reset();
        QVERIFY(QDir(scratch.getPath("j")).isEmpty());
    }

    void ignoresJournalOfRunningSession()
    {
        const TestDirectory scratch;
        Document document(openProject({"lesson:decal"}));
        Journal journal(document, scratch.getPath());
        prependFragmentText(document, "x");
        journal.flush();
        {
            Document otherDocument;
            Journal otherJournal(otherDocument, scratch.getPath());
            QVERIFY(otherJournal.findRecoverableSessions().empty());
            otherJournal.discardSession({.id = listJournals(scratch.getPath()).value(0).section('.', 0, 0)});
        }
        QCOMPARE(listJournals(scratch.getPath()).size(), 1);
    }

    void recoversSessionAsUnsaved_data()
    {
        QTest::addColumn<bool>("asCopy");
        QTest::newRow("lesson") << false;
        QTest::newRow("copy") << true;
    }

    void recoversSessionAsUnsaved()
    {
        QFETCH(bool, asCopy);
        const TestDirectory scratch;
        Document originalDocument(openProject({"lesson:tess-triangle"}));
        if (asCopy)
            originalDocument.markSaved(
                saveProject(originalDocument.project(), scratch.getPath("copy.lamp")).value());
        prependFragmentText(originalDocument, "// 빛\n");
        originalDocument.changePreset(
            {}, [&](Preset& preset) { preset.uniforms.textures["map"].image.path = scratch.getPath("a.png"); });
        simulateCrash(originalDocument, scratch);

        Document recoveredDocument;
        Journal journal(recoveredDocument, scratch.getPath("left"));
        const RecoverableSession session = journal.findRecoverableSessions().at(0);
        QCOMPARE(session.name, asCopy ? scratch.getPath("copy.lamp") : originalDocument.preset().title);
        QCOMPARE(getErrorMessage(recoverSession(journal, session)), "");
        QVERIFY(recoveredDocument.isPresetModified());
        QCOMPARE(recoveredDocument.project().path, originalDocument.project().path);
        QVERIFY(recoveredDocument.preset().uniforms == originalDocument.preset().uniforms);
        for (const auto& [id, source] : originalDocument.project().sources)
            QCOMPARE(recoveredDocument
                         .getSource(recoveredDocument.project().findSource(source.getName()).value_or(SourceId()))
                         .text,
                     source.text);
        journal.flush();
        QVERIFY(journal.findRecoverableSessions().empty());
        QCOMPARE(listJournals(scratch.getPath("left")).size(), 1);
        recoveredDocument.markSaved(saveProject(recoveredDocument.project(), scratch.getPath("new.lamp")).value());
        QVERIFY(!recoveredDocument.isModified());
    }

    void recoversWithDeletedOrChangedFiles()
    {
        const TestDirectory scratch;
        Document originalDocument(
            openProject({scratch.writeFile("a.frag", "f"), scratch.writeFile("a.vert", "v")}));
        prependFragmentText(originalDocument, "mine ");
        simulateCrash(originalDocument, scratch);
        scratch.writeFile("a.frag", "theirs");
        QFile::remove(scratch.getPath("a.vert"));

        Document recoveredDocument;
        Journal journal(recoveredDocument, scratch.getPath("left"));
        QCOMPARE(getErrorMessage(recoverSession(journal, journal.findRecoverableSessions().at(0))), "");
        QCOMPARE(getStageText(recoveredDocument.project(), Stage::Fragment), "mine f");
        QCOMPARE(getStageText(recoveredDocument.project(), Stage::Vertex), "v");
        QVERIFY(getErrorMessage(saveProject(recoveredDocument.project(), {})).contains("has changed"));
    }

    void keepsCorruptJournalUntilDiscarded()
    {
        const TestDirectory scratch;
        scratch.writeFile("old.journal", "name\n{");
        Document document;
        Journal journal(document, scratch.getPath());
        QVERIFY(
            getErrorMessage(recoverSession(journal, journal.findRecoverableSessions().at(0))).contains("corrupt"));
        journal.discardSession(journal.findRecoverableSessions().at(0));
        journal.flush();
        QVERIFY(QDir(scratch.getPath()).isEmpty());
    }

    void preservesFilesOnFullDisk()
    {
        QRandomGenerator random(9);
        for (int iteration = 0; iteration < 40; ++iteration) {
            const TestDirectory scratch;
            const QString path = writeVersionZeroPreset(scratch);
            const QByteArray originalBytes = scratch.readFile("p.lamp");
            Document document(openProject({path}));
            Journal journal(document, scratch.getPath("j"));
            const QSignalSpy failureSpy(&journal, &Journal::writeFailed);
            prependFragmentText(document, "x");
            document.editSource(getStageSourceId(document.project(), Stage::TessEvaluation),
                                {0, "", QByteArray(9000, 'y')});
            {
                const ScopedFileSizeLimit fullDisk(random.bounded(25'000));
                QVERIFY(getErrorMessage(saveProject(document.project(), path)).contains("cannot write"));
                journal.flush();
                journal.flush();
            }
            QCoreApplication::processEvents();
            QCOMPARE(failureSpy.size(), 1);
            QCOMPARE(scratch.readFile("p.lamp"), originalBytes);
            QCOMPARE(scratch.readFile("a.tese"), scratch.readFile("a.vert"));
            QCOMPARE(QDir(scratch.getPath()).entryList(QDir::Files).size(), 4);
        }
    }

    void recoversAfterKillAtRandomTime()
    {
        const auto parseVersion = [](const QByteArray& text) {
            return text == text.left(8).repeated(2000) && !text.isEmpty() ? text.left(8).toInt() : -1;
        };
        QRandomGenerator random(7);
        int recoveryCount = 0;
        for (int iteration = 0; iteration < 120; ++iteration) {
            const TestDirectory scratch;
            const QString path = writeVersionZeroPreset(scratch);
            QProcess childProcess;
            childProcess.start(QCoreApplication::applicationDirPath() + "/test_save_loop",
                               {path, scratch.getPath("j")});
            QVERIFY(childProcess.waitForReadyRead());
            QThread::usleep(random.bounded(20'000));
            childProcess.kill();
            QVERIFY(childProcess.waitForFinished());
            const int lastJournaledVersion = childProcess.readAll().trimmed().split('\n').back().toInt();

            Document document(openProject({path}));
            QCOMPARE(document.project().sources.size(), 4U);
            for (const auto& [id, source] : document.project().sources)
                QVERIFY(parseVersion(source.text) >= lastJournaledVersion - 1);
            Journal journal(document, scratch.getPath("j"));
            for (const RecoverableSession& session : journal.findRecoverableSessions()) {
                QCOMPARE(getErrorMessage(recoverSession(journal, session)), "");
                ++recoveryCount;
            }
            QVERIFY(document.preset().title.toInt() >= lastJournaledVersion);
            for (const auto& [id, source] : document.project().sources)
                QCOMPARE(parseVersion(source.text), document.preset().title.toInt());
        }
        QVERIFY(recoveryCount > 0);
    }
};

LAMPWORK_SUITE(JournalTest)
#include "JournalTest.moc"
