#include "core/files/BackupStore.h"

#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

namespace lampwork::test {
namespace {

class BackupStoreTest : public QObject {
    Q_OBJECT

    /// Ages the existing backups first, so that no two have the same time.
    static void addBackupLater(BackupStore& store, const QByteArray& bytes, BackupReason reason)
    {
        for (const Backup& backup : store.listBackups())
            if (QFile file(backup.storagePath); file.open(QIODevice::Append))
                file.setFileTime(backup.creationTime.addSecs(-60), QFile::FileModificationTime);
        store.addBackup({"/a", bytes}, reason).value();
    }

    static QByteArrayList readContents(BackupStore& store)
    {
        QByteArrayList contents;
        for (const Backup& backup : store.listBackups())
            contents << BackupStore::readBackup(backup).value();
        return contents;
    }

private slots:
    void preservesPathAndBytes()
    {
        const TestDirectory scratch;
        const FileContent content{"/빛 100%/a\nb.frag ", QByteArray("\n\xFF\0\r\n", 5)};
        BackupStore(scratch.getPath()).addBackupAsync(content, BackupReason::Discarded);
        const Backup backup = BackupStore(scratch.getPath()).listBackups().at(0);
        QCOMPARE(backup.originalPath, content.path);
        QCOMPARE(backup.reason, BackupReason::Discarded);
        QCOMPARE(BackupStore::readBackup(backup).value(), content.bytes);
    }

    void appliesQuotaPerBackupReason()
    {
        const TestDirectory scratch;
        BackupStore store(scratch.getPath(), {.maxCount = 2});
        addBackupLater(store, "conflict", BackupReason::Overwritten);
        for (const char* bytes : {"1", "2", "3", "3"})
            addBackupLater(store, bytes, BackupReason::Reloaded);
        QCOMPARE(readContents(store), (QByteArrayList{"3", "2", "conflict"}));
    }

    void keepsOnlyNewestBackupOverByteQuota()
    {
        const TestDirectory scratch;
        BackupStore store(scratch.getPath(), {.maxBytes = 100});
        const QByteArray largeContent(200, 'x');
        addBackupLater(store, "small", BackupReason::Overwritten);
        addBackupLater(store, largeContent, BackupReason::Overwritten);
        QCOMPARE(readContents(store), QByteArrayList{largeContent});
    }
};

LAMPWORK_SUITE(BackupStoreTest)

} // namespace
} // namespace lampwork::test

#include "BackupStoreTest.moc"
