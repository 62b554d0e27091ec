#pragma once

#include "core/base/Diagnostic.h"

#include <QDateTime>
#include <QLockFile>
#include <QStringList>

#include <map>
#include <memory>

namespace lampwork {

/// The journal that a process left when it crashed.
struct RecoverableSession {
    QString id;
    QString journalPath; ///< Empty if no write succeeded, so that there is nothing to recover.
    QString name;        ///< See getSessionName().
    QDateTime modificationTime;
    bool isIncomplete = false; ///< The last write failed in every directory, so later changes are lost.
};

/// The files of one session, in each of a list of directories: `ID.journal`, its lock, and `ID.NAME.failed`, which
/// marks a failed write. The marker is empty, so it can be created on a full disk.
class JournalFiles {
public:
    /// `directories` is in order of preference.
    JournalFiles(QStringList directories, QString id);

    /// The sessions in `directories` that no running process has locked, newest first.
    static std::vector<RecoverableSession> findRecoverableSessions(const QStringList& directories);

    /// Locks the session until removeFiles() or destruction. Returns false only if another process holds the lock:
    /// a lock that cannot be written must not block recovery.
    bool tryLock();
    /// Writes `entry` to the first directory that accepts it. Fails if that is not the first directory.
    Result<void> writeEntry(const QString& sessionName, const QByteArray& entry);
    void removeFiles();

private:
    QString getJournalPath(const QString& directory) const;
    QStringList findPaths(const QString& directory, const QString& suffixPattern) const;
    bool tryLockDirectory(const QString& directory);
    void removeMatchingFiles(const QString& directory, const QStringList& suffixPatterns) const;
    RecoverableSession describeSession() const;

    QStringList m_directories;
    QString m_id;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks; ///< By directory.
};

} // namespace lampwork
