#include "core/files/BackupStore.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/files/FileVersion.h"
#include "core/files/UserDirectory.h"
#include "core/platform/DirectorySync.h"

#include <QDir>
#include <QUrl>

// A backup is the file REASON/DIGEST.backup: one line with the percent-encoded original path, then the content.

namespace lampwork {

EnumNames<BackupReason> getEnumNames(BackupReason)
{
    using enum BackupReason;
    static constexpr EnumName<BackupReason> names[]{
        {Overwritten, "overwritten", {QT_TRANSLATE_NOOP("lampwork::Tr", "Replaced on disk")}},
        {Discarded, "discarded", {QT_TRANSLATE_NOOP("lampwork::Tr", "Discarded changes")}},
        {Reloaded, "reloaded", {QT_TRANSLATE_NOOP("lampwork::Tr", "Before reload")}},
    };
    return names;
}

BackupStore::BackupStore(QString directory, BackupQuota quota) : m_directory(std::move(directory)), m_quota(quota)
{
}

QString BackupStore::getDefaultDirectory()
{
    return getUserDataDirectory() + "/backups";
}

Result<void> BackupStore::addBackup(const FileContent& content, BackupReason reason) const
{
    const QByteArray bytes = QUrl::toPercentEncoding(content.path, "/") + '\n' + content.bytes;
    const QString storagePath = getDirectory(reason) + '/' + computeVersion(bytes).digest + ".backup";
    QDir().mkpath(getDirectory(reason));
    // The original may be private.
    QFile::setPermissions(m_directory, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (const Result<void> writeResult = writeFile(storagePath, bytes); !writeResult)
        return makeFailure(
            {content.path},
            Tr::tr("not replaced, because its backup failed: %1").arg(writeResult.error().toString()));
    syncParentDirectory(storagePath);
    evictBackups(QFileInfo(storagePath));
    return {};
}

void BackupStore::addBackupAsync(const FileContent& content, BackupReason reason)
{
    m_scheduler.post([this, content, reason] { std::ignore = addBackup(content, reason); });
}

std::vector<Backup> BackupStore::listBackups()
{
    m_scheduler.waitUntilIdle();
    std::vector<Backup> backups;
    using enum BackupReason;
    for (const BackupReason reason : {Overwritten, Discarded, Reloaded})
        for (const QFileInfo& entry : QDir(getDirectory(reason)).entryInfoList({"*.backup"}, QDir::Files))
            if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
                backups.push_back({entry.filePath(), QUrl::fromPercentEncoding(file.readLine().trimmed()), reason,
                                   entry.lastModified()});
    std::ranges::stable_sort(backups, std::greater(), &Backup::creationTime);
    return backups;
}

Result<QByteArray> BackupStore::readBackup(const Backup& backup)
{
    return FileReader().read(backup.storagePath, 2 * limits::maxPresetBytes).transform([](const QByteArray& bytes) {
        return bytes.mid(bytes.indexOf('\n') + 1);
    });
}

QString BackupStore::getDirectory(BackupReason reason) const
{
    return m_directory + '/' + getEnumKey(reason);
}

void BackupStore::evictBackups(const QFileInfo& newest) const
{
    int backupCount = 1;
    qint64 totalBytes = newest.size();
    // No name filter, so that the temporary file of an interrupted write is evicted too.
    for (const QFileInfo& entry : newest.dir().entryInfoList(QDir::Files, QDir::Time)) {
        if (entry.fileName() == newest.fileName())
            continue;
        totalBytes += entry.size();
        if (++backupCount > m_quota.maxCount || totalBytes > m_quota.maxBytes)
            QFile::remove(entry.filePath());
    }
}

} // namespace lampwork
