#include "core/document/autosave/Journal.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/autosave/JournalEntry.h"
#include "core/document/model/Document.h"
#include "core/files/UserDirectory.h"

#include <QDir>
#include <QUuid>

namespace lampwork {
namespace {

/// Measured from the first unwritten change, so that continuous typing does not postpone the write.
constexpr std::chrono::milliseconds journalWriteDelay{700};

} // namespace

struct Journal::Writer {
    JournalFiles files;
    std::vector<std::shared_ptr<JournalFiles>> recoveredSessions; ///< Removed once `files` supersedes them.
    bool hasFiles = false;
    bool hasFailed = false;
    std::atomic<int> latestSequenceNumber =
        0; ///< Counts the writes requested, so that a superseded one can be skipped.

    Result<void> write(const Project& project)
    {
        hasFiles = true;
        return files.writeEntry(getSessionName(project), writeJournalEntry(project)).transform([this] {
            removeRecoveredSessions();
        });
    }

    void clear()
    {
        removeRecoveredSessions();
        if (std::exchange(hasFiles, false))
            files.removeFiles();
    }

    void removeRecoveredSessions()
    {
        for (const auto& session : std::exchange(recoveredSessions, {}))
            session->removeFiles();
    }
};

Journal::Journal(Document& document, const QString& directory, const QString& fallbackDirectory, QObject* parent)
    : QObject(parent), m_document(document), m_directories{directory}
{
    if (!fallbackDirectory.isEmpty())
        m_directories << fallbackDirectory;
    m_writer = std::make_unique<Writer>(JournalFiles(m_directories, QUuid::createUuid().toString(QUuid::Id128)));
    // Create the directory early: a full disk accepts an empty file but no new directory.
    QDir().mkpath(directory);
    m_timer.setSingleShot(true);
    m_timer.setInterval(journalWriteDelay);
    connect(&m_timer, &QTimer::timeout, this, &Journal::scheduleWrite);
    connect(&document, &Document::textEdited, this, &Journal::handleDocumentChange);
    for (const auto signal : {&Document::projectReplaced, &Document::presetChanged, &Document::sourcesChanged})
        connect(&document, signal, this, &Journal::handleDocumentChange);
    handleDocumentChange();
}

Journal::~Journal()
{
    m_scheduler.waitUntilIdle();
    m_writer->clear();
    // Succeeds only if no other session has files in the fallback directory.
    for (const QString& directory : m_directories.mid(1))
        QDir().rmdir(directory);
}

QString Journal::getDefaultDirectory()
{
    return getUserDataDirectory() + "/unsaved";
}

QString Journal::getDefaultFallbackDirectory()
{
    // QStandardPaths would substitute a directory on disk, and print a warning, where the variable is unset.
    const QString runtimeDirectory = qEnvironmentVariable("XDG_RUNTIME_DIR");
    // The digest separates configurations that have different data directories.
    return runtimeDirectory.isEmpty() ? QString()
                                      : runtimeDirectory + "/lampwork-unsaved-" +
                                            computeVersion(getDefaultDirectory().toUtf8()).digest.first(8);
}

std::vector<RecoverableSession> Journal::findRecoverableSessions() const
{
    return JournalFiles::findRecoverableSessions(m_directories);
}

Result<LoadedSession> Journal::loadSession(const QStringList& directories, const RecoverableSession& session)
{
    const auto files = std::make_shared<JournalFiles>(directories, session.id);
    if (!files->tryLock())
        return makeFailure({session.name}, Tr::tr("another window has already recovered these changes"));
    return FileReader()
        .read(session.journalPath, 4 * limits::maxPresetBytes)
        .and_then([&](const QByteArray& bytes) { return readJournalEntry(bytes, session.journalPath); })
        .transform([&](const Project& project) { return LoadedSession{project, files}; });
}

void Journal::recoverSession(const LoadedSession& session)
{
    m_document.replaceProject(session.project);
    m_scheduler.post([this, files = session.files] { m_writer->recoveredSessions.push_back(files); });
    scheduleWrite();
}

void Journal::discardSession(const RecoverableSession& session)
{
    m_scheduler.post([directories = m_directories, id = session.id] {
        if (JournalFiles files(directories, id); files.tryLock())
            files.removeFiles();
    });
}

void Journal::flush()
{
    scheduleWrite();
    m_scheduler.waitUntilIdle();
}

void Journal::handleDocumentChange()
{
    if (m_document.isModified()) {
        if (!m_timer.isActive())
            m_timer.start();
    } else if (m_hasUnsavedWork) {
        scheduleWrite();
    } else {
        m_timer.stop();
    }
}

void Journal::scheduleWrite()
{
    m_timer.stop();
    m_hasUnsavedWork = m_document.isModified();
    const int sequenceNumber = ++m_writer->latestSequenceNumber;
    if (!m_hasUnsavedWork)
        return m_scheduler.post([this] { m_writer->clear(); });
    Project project = m_document.project();
    project.hasUnsavedPreset = m_document.isPresetModified();
    m_scheduler.post([this, sequenceNumber, project = std::move(project)] {
        if (sequenceNumber != m_writer->latestSequenceNumber)
            return;
        const Result<void> writeResult = m_writer->write(project);
        if (!std::exchange(m_writer->hasFailed, !writeResult) && !writeResult)
            QMetaObject::invokeMethod(this, [this, cause = writeResult.error()] { emit writeFailed(cause); });
    });
}

} // namespace lampwork
