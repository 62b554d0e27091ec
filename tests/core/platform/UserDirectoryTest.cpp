#include "core/files/UserDirectory.h"
#include "core/document/autosave/ExperimentStore.h"
#include "core/document/autosave/Journal.h"
#include "core/files/BackupStore.h"
#include "core/platform/PathComparison.h"
#include "tests/support/Suite.h"

#include <QSettings>

namespace lampwork::test {

class UserDirectoryTest : public QObject {
    Q_OBJECT

private slots:
    void testsStoreEverythingInTemporaryDirectory()
    {
        const QString directory = qEnvironmentVariable(userDirectoryVariable);
        QVERIFY2(isPathWithin(directory, QDir::tempPath()), qPrintable(directory));
        for (const QString& path : {QSettings().fileName(), Journal::getDefaultDirectory(),
                                    ExperimentStore::getDefaultDirectory(), BackupStore::getDefaultDirectory()})
            QVERIFY2(isPathWithin(path, directory), qPrintable(path));
    }
};

LAMPWORK_SUITE(UserDirectoryTest)

} // namespace lampwork::test

#include "UserDirectoryTest.moc"
