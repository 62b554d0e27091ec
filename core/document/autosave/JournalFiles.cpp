#include "core/document/autosave/JournalFiles.h"

#include "core/document/autosave/JournalEntry.h"
#include "core/files/FileWriter.h"
#include "core/platform/DirectorySync.h"

#include <QDir>

namespace lampwork {
namespace {

constexpr auto markerPattern = ".*.failed";
/// In characters. Keeps the marker's hexadecimal file name under 255 bytes.
constexpr int maxMarkerNameLength = 32;

/// Includes the temporary file of an interrupted write.
QStringList getJournalPatterns()
{
    return {markerPattern, ".journal", ".journal.??????"};
}

} // namespace

JournalFiles::JournalFiles(QStringList directories, QString id)
    : m_directories(std::move(directories)), m_id(std::move(id))
{
}

std::vector<RecoverableSession> JournalFiles::findRecoverableSessions(const QStringList& directories)
{
    std::set<QString> ids;
    for (const QString& directory : directories)
        for (const QString& name : QDir(directory).entryList({"*.journal", "*.failed"}, QDir::Files))
            ids.insert(name.section('.', 0, 0));
    std::vector<RecoverableSession> sessions;
    for (const QString& id : ids)
        if (JournalFiles files(directories, id); files.tryLock())
            sessions.push_back(files.describeSession());
    std::erase_if(sessions, [](const RecoverableSession& session) { return !session.modificationTime.isValid(); });
    std::ranges::sort(sessions, std::greater(), &RecoverableSession::modificationTime);
    return sessions;
}

bool JournalFiles::tryLock()
{
    return std::ranges::all_of(m_directories,
                               [this](const QString& directory) { return tryLockDirectory(directory); });
}

Result<void> JournalFiles::writeEntry(const QString& sessionName, const QByteArray& entry)
{
    Result<void> result;
    bool isWritten = false;
    for (const QString& directory : std::as_const(m_directories)) {
        if (isWritten) {
            removeMatchingFiles(directory, getJournalPatterns());
            continue;
        }
        QDir().mkpath(directory);
        tryLockDirectory(directory);
        const Result<void> writeResult = writeFile(getJournalPath(directory), entry);
        isWritten = writeResult.has_value();
        if (isWritten) {
            removeMatchingFiles(directory, {markerPattern});
        } else if (findPaths(directory, markerPattern).isEmpty()) {
            const QByteArray name = QFileInfo(sessionName).fileName().right(maxMarkerNameLength).toUtf8().toHex();
            std::ignore = QFile(directory + '/' + m_id + '.' + name + ".failed").open(QIODevice::WriteOnly);
        }
        syncParentDirectory(getJournalPath(directory));
        if (result)
            result = writeResult;
    }
    return result;
}

void JournalFiles::removeFiles()
{
    for (const QString& directory : std::as_const(m_directories))
        removeMatchingFiles(directory, getJournalPatterns());
    m_locks.clear();
}

QString JournalFiles::getJournalPath(const QString& directory) const
{
    return directory + '/' + m_id + ".journal";
}

QStringList JournalFiles::findPaths(const QString& directory, const QString& suffixPattern) const
{
    QStringList paths;
    for (const QFileInfo& file : QDir(directory).entryInfoList({m_id + suffixPattern}, QDir::Files))
        paths << file.filePath();
    return paths;
}

bool JournalFiles::tryLockDirectory(const QString& directory)
{
    std::unique_ptr<QLockFile>& lock = m_locks[directory];
    if (!lock)
        lock = std::make_unique<QLockFile>(getJournalPath(directory) + ".lock");
    return lock->isLocked() || lock->tryLock() || lock->error() != QLockFile::LockFailedError;
}

void JournalFiles::removeMatchingFiles(const QString& directory, const QStringList& suffixPatterns) const
{
    for (const QString& suffixPattern : suffixPatterns)
        for (const QString& path : findPaths(directory, suffixPattern))
            QFile::remove(path);
}

RecoverableSession JournalFiles::describeSession() const
{
    // The best candidate is a complete journal, then an incomplete one, then a marker; among equals, the newest.
    const auto getRank = [](const RecoverableSession& session) {
        return std::tuple(!session.isIncomplete, !session.journalPath.isEmpty(), session.modificationTime);
    };
    std::vector<RecoverableSession> candidates{{.id = m_id, .isIncomplete = true}};
    for (const QString& directory : m_directories) {
        const QStringList markers = findPaths(directory, markerPattern);
        for (const QString& marker : markers)
            candidates.push_back({.id = m_id,
                                  .name = QByteArray::fromHex(marker.section('.', -2, -2).toLatin1()),
                                  .modificationTime = QFileInfo(marker).lastModified(),
                                  .isIncomplete = true});
        if (QFile journal(getJournalPath(directory)); journal.open(QIODevice::ReadOnly))
            candidates.push_back({m_id, journal.fileName(), parseSessionName(journal.readLine()),
                                  QFileInfo(journal).lastModified(), !markers.isEmpty()});
    }
    return std::ranges::max(candidates, {}, getRank);
}

} // namespace lampwork
