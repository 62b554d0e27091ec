// Two sessions and another program change one preset and its shader file in random order. Each edit and each
// external write adds a unique token, so that any lost text can be detected.

#include "core/document/autosave/JournalEntry.h"
#include "tests/core/document/DocumentSession.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace lampwork::test {
namespace {

using Tokens = QSet<QString>;

Tokens findTokens(const QByteArray& text)
{
    static const QRegularExpression pattern("<\\d+>");
    Tokens tokens;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(QString::fromUtf8(text)))
        tokens << match.captured();
    return tokens;
}

class Simulation {
public:
    Simulation(quint32 seed, std::map<QString, int>& eventCounts) : m_random(seed), m_eventCounts(eventCounts)
    {
        m_log << QString("seed %1").arg(seed);
    }

    void runStep()
    {
        const int index = m_random.bounded(2);
        m_log << QString("[%1]").arg(index);
        std::unique_ptr<DocumentSession>& session = m_sessions.at(index);
        if (!session)
            createMissingFiles();
        else if (m_random.bounded(5) == 0)
            return changeExternally();

        m_diskTokens = readDiskTokens();
        m_reachableTokens += m_diskTokens;
        m_visibleTokens = session ? getDocumentTokens(*session) + m_rejectedTokens.at(index) : Tokens();
        runAction(session, m_rejectedTokens.at(index));
        const Tokens overwritten = m_diskTokens - readDiskTokens() - m_deletedTokens;
        requireEmpty(overwritten - m_visibleTokens, "overwritten without a question");
        if (!overwritten.isEmpty())
            requireEmpty(overwritten - readBackupTokens(), "overwritten without a backup");
        const Tokens previousTokens = std::exchange(m_reachableTokens, readReachableTokens());
        requireEmpty(previousTokens - m_reachableTokens - m_deletedTokens, "lost");
    }

private:
    void runAction(std::unique_ptr<DocumentSession>& session, Tokens& rejectedTokens)
    {
        const int actionIndex = m_random.bounded(16);
        if (!session) {
            rejectedTokens.clear();
            startSession(session);
        } else if (!session->conflicts.empty() && m_random.bounded(3) == 0) {
            resolveConflict(*session, rejectedTokens);
        } else if (actionIndex < 5) {
            editText(*session);
        } else if (actionIndex < 9) {
            saveDocument(*session, m_random.bounded(3) == 0);
        } else if (actionIndex < 13) {
            // The watcher's event, which may come after any number of other actions.
            recordEvent("notify");
            session->diskSync.checkFile(m_scratch.getPath(pickFileName()));
        } else if (actionIndex < 14) {
            closeSession(session);
        } else {
            recordEvent("kill");
            // Otherwise the process may be killed before it detects that it has the last copy of some text.
            if (!session->document.isModified())
                session->diskSync.checkAllFiles();
            killSession(session, m_scratch);
        }
    }

    void startSession(std::unique_ptr<DocumentSession>& session)
    {
        session = std::make_unique<DocumentSession>(
            m_scratch, openInputs({m_scratch.getPath(presetName)}).value_or(Project()));
        if (const auto crashedSessions = session->journal.findRecoverableSessions(); !crashedSessions.empty()) {
            recordEvent("recover");
            // By content, because the order of equal times depends on random ids.
            const auto readJournal = [](const RecoverableSession& candidate) {
                return FileReader().read(candidate.journalPath, 1 << 20).value();
            };
            recoverSession(session->journal, std::ranges::min(crashedSessions, {}, readJournal)).value();
            session->journal.flush();
        } else if (!session->document.project().hasOwnFile()) {
            session.reset();
            changeExternally();
        }
    }

    void editText(DocumentSession& session)
    {
        const Stage stage = m_random.bounded(2) == 0 ? Stage::Vertex : Stage::Fragment;
        const QByteArray text = getStageText(session.document.project(), stage);
        if (m_random.bounded(6) != 0) {
            recordEvent("insert");
            return session.prependText(stage, createToken());
        }
        recordEvent("erase");
        const QByteArray firstToken = text.left(text.indexOf('>') + 1);
        m_deletedTokens += findTokens(firstToken);
        session.document.editSource(getStageSourceId(session.document.project(), stage), {0, firstToken, ""});
    }

    bool saveDocument(DocumentSession& session, bool editsDuringSave = false)
    {
        recordEvent("save");
        const auto confirmReplace = [&](const FileConflict& conflict) {
            const bool shouldReplace = m_random.bounded(3) != 0;
            recordEvent(shouldReplace ? "replace" : "cancel");
            if (shouldReplace)
                m_visibleTokens += findTokens(conflict.diskFile.bytes);
            if (m_random.bounded(4) == 0) {
                recordEvent("change-during-question");
                changeExternally();
                session.diskSync.checkAllFiles();
            }
            return shouldReplace;
        };
        const Stage stage = m_random.bounded(2) == 0 ? Stage::Vertex : Stage::Fragment;
        const auto insertToken = [&] {
            if (!editsDuringSave)
                return;
            recordEvent("insert-during-save");
            const QByteArray token = createToken();
            session.prependText(stage, token);
            m_reachableTokens << token;
        };
        return session.saveAndWait(confirmReplace, insertToken).value();
    }

    void resolveConflict(DocumentSession& session, Tokens& rejectedTokens)
    {
        const FileConflict conflict = session.conflicts.extract(session.conflicts.begin()).mapped();
        if (m_random.bounded(2) == 0) {
            recordEvent("keep");
            session.diskSync.keepLocalVersion(conflict).value();
            rejectedTokens += findTokens(conflict.diskFile.bytes);
        } else if (session.diskSync.loadDiskVersion(conflict)) {
            recordEvent("load");
        }
    }

    void closeSession(std::unique_ptr<DocumentSession>& session)
    {
        recordEvent("close");
        if (session->diskSync.checkForUnsavedWork()) {
            if (m_random.bounded(2) == 0)
                session->diskSync.backUpDocument(BackupReason::Discarded).value();
            else if (!saveDocument(*session))
                return;
        }
        session.reset();
    }

    void changeExternally()
    {
        const QString name = pickFileName();
        const int actionIndex = m_random.bounded(10);
        recordEvent(actionIndex < 3 ? "delete" : "write");
        if (actionIndex == 0)
            QDir(m_scratch.getPath("work")).removeRecursively();
        else if (actionIndex < 3)
            QFile::remove(m_scratch.getPath(name));
        else if (name == shaderName || actionIndex == 3)
            m_scratch.writeFile(name, createToken());
        else
            m_scratch.writeFile(name, makePresetJson(createToken(), actionIndex == 4 ? 2 : 1));
        // Exclude the tokens that this external change destroyed.
        m_diskTokens = readDiskTokens();
        m_reachableTokens = readReachableTokens();
    }

    void createMissingFiles()
    {
        if (!QFile::exists(m_scratch.getPath(shaderName)))
            m_scratch.writeFile(shaderName, createToken());
        if (!QFile::exists(m_scratch.getPath(presetName)))
            m_scratch.writeFile(presetName, makePresetJson(createToken()));
    }

    QString pickFileName() { return m_random.bounded(2) == 0 ? presetName : shaderName; }
    QByteArray createToken() { return '<' + QByteArray::number(++m_tokenCount) + '>'; }
    Tokens readDiskTokens() const
    {
        return findTokens(m_scratch.readFile(presetName) + m_scratch.readFile(shaderName));
    }

    static Tokens getDocumentTokens(const DocumentSession& session)
    {
        const Project& project = session.document.project();
        return findTokens(getStageText(project, Stage::Vertex) + getStageText(project, Stage::Fragment));
    }

    Tokens readBackupTokens()
    {
        for (const auto& session : m_sessions)
            if (session)
                session->backups.listBackups(); // Waits for that session's pending backups.
        return findTokens(m_observer.readBackups());
    }

    /// Returns the tokens recoverable from a file, a backup, an open document or a crashed session's journal.
    Tokens readReachableTokens()
    {
        Tokens tokens = readDiskTokens() + readBackupTokens();
        for (const auto& session : m_sessions)
            if (session)
                tokens += getDocumentTokens(*session);
        for (const RecoverableSession& crashedSession : m_observer.journal.findRecoverableSessions()) {
            const QByteArray entry = FileReader().read(crashedSession.journalPath, 1 << 20).value();
            for (const auto& [id, source] : readJournalEntry(entry, crashedSession.journalPath).value().sources)
                tokens += findTokens(source.text);
        }
        return tokens;
    }

    void recordEvent(const QString& name)
    {
        m_log << name;
        ++m_eventCounts[name];
    }

    void requireEmpty(const Tokens& tokens, const QString& violation) const
    {
        if (!tokens.isEmpty())
            failTest(tokens.values().join(' ') + ' ' + violation + " after " + m_log.join(' '));
    }

    static constexpr auto presetName = "work/p.lamp";
    static constexpr auto shaderName = "work/a.vert";

    QRandomGenerator m_random;
    std::map<QString, int>& m_eventCounts;
    TestDirectory m_scratch;
    DocumentSession m_observer{m_scratch, {}};
    std::array<std::unique_ptr<DocumentSession>, 2> m_sessions;
    std::array<Tokens, 2> m_rejectedTokens; ///< Per session, from disk versions that Keep Mine rejected.
    Tokens m_deletedTokens;                 ///< Deleted by the user in an editor.
    Tokens m_diskTokens;                    ///< These three describe the state before the current action.
    Tokens m_reachableTokens;
    Tokens m_visibleTokens;
    int m_tokenCount = 0;
    QStringList m_log;
};

class DataLossPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void neverLosesOrSilentlyOverwritesText()
    {
        std::map<QString, int> eventCounts;
        for (quint32 seed = 0; seed < 30; ++seed) {
            Simulation simulation(seed, eventCounts);
            for (int step = 0; step < 50; ++step)
                simulation.runStep();
        }
        for (const char* event :
             {"replace", "cancel", "change-during-question", "keep", "load", "close", "recover", "delete"})
            QVERIFY2(eventCounts[event] >= 10, event);
    }
};

LAMPWORK_SUITE(DataLossPropertyTest)

} // namespace
} // namespace lampwork::test

#include "DataLossPropertyTest.moc"
