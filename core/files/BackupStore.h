#pragma once

#include "core/base/EnumNames.h"
#include "core/base/TaskScheduler.h"
#include "core/files/FileWriter.h"

#include <QDateTime>
#include <QFileInfo>

namespace lampwork {

enum class BackupReason {
    Overwritten, ///< The file's content on disk, before a save replaced it.
    Discarded,   ///< A window's content, which the user discarded while the file differed from its base version.
    Reloaded,    ///< A window's unedited content, before the file's newer content replaced it.
};

/// Each key names a subdirectory of the store.
EnumNames<BackupReason> getEnumNames(BackupReason);

struct Backup {
    QString storagePath;
    QString originalPath;
    BackupReason reason = BackupReason::Overwritten;
    QDateTime creationTime;
};

/// Applies to each BackupReason separately, so that frequent reloads cannot evict the backup from a conflict.
struct BackupQuota {
    int maxCount = 100;
    qint64 maxBytes = qint64(256) << 20;
};

/// Copies of content that was replaced, shared by all windows. The oldest are evicted to stay within the quota.
class BackupStore {
public:
    explicit BackupStore(QString directory = getDefaultDirectory(), BackupQuota quota = {});

    static QString getDefaultDirectory();

    /// Returns once the backup is durable. Adding the same content again only updates its time.
    Result<void> addBackup(const FileContent& content, BackupReason reason) const;
    /// Does not block, and does not report failure: for content that the undo stack also holds.
    void addBackupAsync(const FileContent& content, BackupReason reason);

    /// Newest first. Waits for pending addBackupAsync() calls.
    std::vector<Backup> listBackups();
    static Result<QByteArray> readBackup(const Backup& backup);

private:
    QString getDirectory(BackupReason reason) const;
    void evictBackups(const QFileInfo& newest) const;

    QString m_directory;
    BackupQuota m_quota;
    TaskScheduler m_scheduler; ///< Declared last, so that its destructor waits while the other members exist.
};

} // namespace lampwork
