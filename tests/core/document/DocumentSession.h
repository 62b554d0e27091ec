#pragma once

#include "core/document/autosave/Journal.h"
#include "core/document/io/DiskSync.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/support/TestDirectory.h"

#include <QCoreApplication>
#include <QDir>

namespace lampwork::test {

inline Result<void> recoverSession(Journal& journal, const RecoverableSession& session)
{
    return Journal::loadSession(journal.directories(), session).transform([&](const LoadedSession& loadedSession) {
        journal.recoverSession(loadedSession);
    });
}

/// The objects through which a window saves, reloads and recovers, without its widgets. Their data is in the
/// directories `backups` and `unsaved` of `dataDirectory`.
struct DocumentSession {
    DocumentSession(const TestDirectory& dataDirectory, Project project)
        : document(std::move(project)), backups(dataDirectory.getPath("backups")),
          journal(document, dataDirectory.getPath("unsaved"))
    {
        const auto removeConflict = [this](const QString& path) { conflicts.erase(path); };
        QObject::connect(&diskSync, &DiskSync::conflictFound,
                         [this](const FileConflict& conflict) { conflicts[conflict.diskFile.path] = conflict; });
        QObject::connect(&diskSync, &DiskSync::fileInSync, removeConflict);
        QObject::connect(&diskSync, &DiskSync::fileUnreadable, removeConflict);
        QObject::connect(&document, &Document::projectReplaced, [this] { conflicts.clear(); });
    }

    void prependText(Stage stage, const QByteArray& text)
    {
        document.editSource(getStageSourceId(document.project(), stage), {0, "", text});
    }

    /// Saves in place, answers each prompt with `shouldReplace`, and returns whether the files were written.
    bool saveDocument(bool shouldReplace)
    {
        const auto confirmReplace = [&](const FileConflict&) {
            ++promptCount;
            return shouldReplace;
        };
        return saveAndWait(confirmReplace).value_or(false);
    }

    /// Saves in place. Calls `duringSave` after the snapshot is taken.
    Result<bool>
    saveAndWait(const ConfirmReplaceCallback& confirmReplace, const std::function<void()>& duringSave = [] {})
    {
        Result<bool> isSaved;
        diskSync.saveDocument(document.project().path, confirmReplace,
                              [&](const Result<bool>& result) { isSaved = result; });
        duringSave();
        while (diskSync.isWriting()) {
            scheduler.waitUntilIdle();
            QCoreApplication::sendPostedEvents();
        }
        return isSaved;
    }

    /// The contents of all backups, concatenated.
    QByteArray readBackups()
    {
        QByteArray contents;
        for (const Backup& backup : backups.listBackups())
            contents += BackupStore::readBackup(backup).value();
        return contents;
    }

    Document document;
    BackupStore backups;
    TaskScheduler scheduler;
    DiskSync diskSync{document, backups, scheduler};
    Journal journal;
    std::map<QString, FileConflict> conflicts; ///< The unresolved conflicts, by path.
    int promptCount = 0;
};

/// Destroys `session` and leaves its journal unlocked, as `kill -9` does.
inline void killSession(std::unique_ptr<DocumentSession>& session, const TestDirectory& dataDirectory)
{
    session->journal.flush();
    std::map<QString, QByteArray> journals;
    for (const QString& name : QDir(dataDirectory.getPath("unsaved")).entryList({"*.journal"}))
        journals["unsaved/" + name] = dataDirectory.readFile("unsaved/" + name);
    session.reset();
    for (const auto& [name, bytes] : journals)
        if (!QFile::exists(dataDirectory.getPath(name)))
            dataDirectory.writeFile(name, bytes);
}

/// A preset whose fragment stage is the inline text `fragmentText`, and whose vertex stage is the file `a.vert`.
inline QByteArray makePresetJson(const QByteArray& fragmentText, int format = 1)
{
    return "{\"format\": " + QByteArray::number(format) +
           ", \"stages\": {\"vertex\": {\"file\": \"a.vert\"}, \"fragment\": {\"source\": \"" + fragmentText +
           "\"}}}";
}

} // namespace lampwork::test
