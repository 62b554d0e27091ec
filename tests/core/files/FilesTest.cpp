#include "core/files/FileWatcher.h"
#include "core/files/FileWriter.h"
#include "core/files/TextFile.h"
#include "tests/support/ResourceLimits.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/TestDirectory.h"

using namespace lampwork;
using namespace lampwork::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void preservesEncodingAndLineEndings_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << QByteArray("é\nb");
        QTest::newRow("UTF-8 with BOM") << QByteArray("\xEF\xBB\xBFé\r\nb");
        QTest::newRow("carriage returns") << QByteArray("é\rb");
        QTest::newRow("UTF-16LE") << QByteArray::fromHex("fffe e900 0d00 0a00 6200");
        QTest::newRow("UTF-16BE") << QByteArray::fromHex("feff 00e9 000a 0062");
    }

    void preservesEncodingAndLineEndings()
    {
        QFETCH(QByteArray, bytes);
        const TextFile file = decodeText(bytes);
        QCOMPARE(file.text, "é\nb");
        QVERIFY(!file.format.isLossy);
        QCOMPARE(encodeText(file.text, file.format), bytes);
    }

    void detectsInvalidUtf8()
    {
        const TextFile file = decodeText("// \xBA\xFB\nvoid");
        QVERIFY(file.format.isLossy);
        QVERIFY(file.text.endsWith("\nvoid"));
    }

    void reportsCauseOfReadFailure()
    {
        const TestDirectory scratch;
        FileReader reader;
        QCOMPARE(reader.read(scratch.getPath("none"), 9).error().message, "no such file");
        QCOMPARE(reader.read(scratch.getPath(), 9).error().message, "this is a directory, not a file");
        QVERIFY(
            reader.read(scratch.writeFile("long", "0123456789"), 9).error().message.contains("exceeds the limit"));
        QCOMPARE(reader.requestedPaths(),
                 (QStringList{scratch.getPath("none"), scratch.getPath(), scratch.getPath("long")}));
    }

    void rejectsPathsOutsideScope_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"kim2/a.frag", "kim/../kim2/a.frag", "kim/link.frag", "kim/link/a.frag", "none"})
            QTest::newRow(name) << name;
    }

    void rejectsPathsOutsideScope()
    {
        QFETCH(QString, name);
        const TestDirectory scratch;
        const QString outsidePath = scratch.writeFile("kim2/a.frag", "another's");
        scratch.writeFile("kim/a.frag", "own");
        if (name == "kim/link.frag")
            createLink(outsidePath, scratch.getPath("kim/link.frag"));
        if (name == "kim/link/a.frag")
            createLink(scratch.getPath("kim2"), scratch.getPath("kim/link"));
        FileReader reader({.allowedPaths = std::vector{scratch.getPath("kim")}});
        QCOMPARE(reader.read(scratch.getPath("kim/a.frag"), 99).value(), "own");
        QVERIFY(reader.read(scratch.getPath(name), 99).error().message.contains("in the submission"));
        QVERIFY(!reader.fileExists(scratch.getPath(name)));
    }

    void leavesFilesUnchangedAfterFailedWrite()
    {
        const TestDirectory scratch;
        const FileContent first{scratch.writeFile("a", "old"), "new"};
        const auto getFailingPath = [&](const FileContent& second) {
            const Result<void> writeResult = writeFiles(std::array{first, second});
            return writeResult || scratch.readFile("a") != "old" ? QString() : writeResult.error().location.file;
        };
        QCOMPARE(getFailingPath({scratch.getPath("no folder/b"), "b"}), scratch.getPath("no folder/b"));
        const QString second = scratch.writeFile("b", "old");
        QFile::setPermissions(second, QFile::ReadOwner);
        // The root user can write to a read-only file.
        QCOMPARE(getFailingPath({second, "b"}), QFileInfo(second).isWritable() ? QString() : second);
        scratch.writeFile("a", "old");
        QFile::setPermissions(second, QFile::ReadOwner | QFile::WriteOwner);
        const QString failingPathOnFullDisk = [&] {
            const ScopedFileSizeLimit fullDisk(100);
            return getFailingPath({second, QByteArray(200, 'b')});
        }();
        QCOMPARE(failingPathOnFullDisk, second);
        QCOMPARE(QDir(scratch.getPath()).entryList(QDir::Files).size(), 2);
    }

    void watcherReportsLastSave_data()
    {
        QTest::addColumn<QString>("saveMethod");
        for (const char* saveMethod : {"in place", "by rename", "by removing first"})
            QTest::newRow(saveMethod) << saveMethod;
    }

    void watcherReportsLastSave()
    {
        QFETCH(QString, saveMethod);
        const TestDirectory scratch;
        FileWatcher watcher;
        QByteArray content;
        connect(&watcher, &FileWatcher::fileChanged, this, [&] { content = scratch.readFile("a.frag"); });
        watcher.setWatchedPaths({scratch.getPath("a.frag")});
        for (const int delay : {0, 1, 20}) {
            QByteArray text;
            for (int saveIndex = 0; saveIndex < 10; ++saveIndex) {
                text = QByteArray::number(100 + delay * 10 + saveIndex);
                if (saveMethod == "by removing first")
                    QFile::remove(scratch.getPath("a.frag"));
                if (saveMethod == "by rename")
                    QVERIFY(writeFile(scratch.getPath("a.frag"), text));
                else
                    scratch.writeFile("a.frag", text);
                QTest::qWait(delay);
            }
            QTRY_COMPARE(content, text);
        }
    }

    void watcherTracksRecreatedDirectory_data()
    {
        QTest::addColumn<QString>("removal");
        for (const char* removal : {"deleted", "deleted with its parent", "deleted while in use", "renamed"})
            QTest::newRow(removal) << removal;
    }

    void watcherTracksRecreatedDirectory()
    {
        QFETCH(QString, removal);
        if (removal == "deleted while in use")
            requireLinux("deleting a process's working directory");
        const TestDirectory scratch;
        FileWatcher watcher;
        QByteArray content;
        connect(&watcher, &FileWatcher::fileChanged, this, [&] { content = scratch.readFile("a/b/c.frag"); });
        watcher.setWatchedPaths({scratch.writeFile("a/b/c.frag", "original")});
        const auto restoreDirectory = qScopeGuard([path = QDir::currentPath()] { QDir::setCurrent(path); });
        QByteArray expected = "text";
        for (const int delay : {30, 0, 30}) {
            if (removal == "deleted while in use")
                QDir::setCurrent(scratch.getPath("a/b"));
            if (removal == "renamed")
                QVERIFY(QDir().rename(scratch.getPath("a/b"), scratch.getPath("a/" + expected)));
            else // Windows completes the deletion of a directory only when the watcher has released it.
                QTRY_VERIFY(QDir(scratch.getPath(removal.contains("parent") ? "a" : "a/b")).removeRecursively());
            if (delay > 0)
                QTest::qWait(delay);
            for (int writeCount = 0; writeCount < 2; ++writeCount) {
                scratch.writeFile("a/b/c.frag", expected += '+');
                QTRY_COMPARE(content, expected);
            }
        }
    }
};

LAMPWORK_SUITE(FilesTest)
#include "FilesTest.moc"
