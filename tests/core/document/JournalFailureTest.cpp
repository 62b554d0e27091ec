#include "core/document/autosave/JournalFiles.h"
#include "tests/support/ResourceLimits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

#include <QDir>

namespace lampwork::test {
namespace {

// Destroying a JournalFiles without removeFiles() simulates a crash.
class JournalFailureTest : public QObject {
    Q_OBJECT

    static bool writeToFullDisk(JournalFiles& files)
    {
        const ScopedFileSizeLimit fullDisk(0);
        return files.writeEntry("/work/빛.v2.lamp", "name\nlost").has_value();
    }

private slots:
    void writesToFallbackDirectory()
    {
        const TestDirectory scratch;
        const QStringList directories{scratch.writeFile("unwritable", ""), scratch.getPath("fallback")};
        {
            JournalFiles files(directories, "id");
            QVERIFY(!files.writeEntry("name", "name\nwork"));
            QVERIFY(JournalFiles::findRecoverableSessions(directories).empty());
        }
        const RecoverableSession session = JournalFiles::findRecoverableSessions(directories).at(0);
        QCOMPARE(session.journalPath, scratch.getPath("fallback/id.journal"));
        QVERIFY(!session.isIncomplete);
    }

    void reportsSessionWithNoSuccessfulWrite()
    {
        const TestDirectory scratch;
        JournalFiles files({scratch.getPath()}, "id");
        QVERIFY(!writeToFullDisk(files));
        const RecoverableSession session = JournalFiles::findRecoverableSessions({scratch.getPath()}).at(0);
        QCOMPARE(session.name, "빛.v2.lamp");
        QCOMPARE(session.journalPath, "");
        files.removeFiles();
        QVERIFY(QDir(scratch.getPath()).isEmpty());
    }

    void marksJournalIncompleteUntilWriteSucceeds()
    {
        const TestDirectory scratch;
        const QStringList directories{scratch.getPath("primary"), scratch.getPath("fallback")};
        for (const bool hasSpaceAgain : {false, true}) {
            {
                JournalFiles files(directories, "id");
                QVERIFY(files.writeEntry("name", "name\nolder"));
                QVERIFY(!writeToFullDisk(files));
                if (hasSpaceAgain)
                    QVERIFY(files.writeEntry("name", "name\nnewer"));
            }
            const std::vector<RecoverableSession> sessions = JournalFiles::findRecoverableSessions(directories);
            QCOMPARE(sessions.size(), 1U);
            QCOMPARE(sessions[0].journalPath, scratch.getPath("primary/id.journal"));
            QCOMPARE(sessions[0].isIncomplete, !hasSpaceAgain);
        }
    }
};

LAMPWORK_SUITE(JournalFailureTest)

} // namespace
} // namespace lampwork::test

#include "JournalFailureTest.moc"
