#pragma once

#include "core/base/TaskScheduler.h"
#include "core/document/autosave/JournalFiles.h"
#include "core/document/model/Project.h"

#include <QTimer>

namespace lampwork {

class Document;

struct LoadedSession {
    Project project;
    std::shared_ptr<JournalFiles> files; ///< Locked, so that no other window recovers them.
};

/// Keeps a copy of a Document's unsaved work on disk, written on a worker thread within two seconds of a change.
/// The copy is deleted when the work is saved and when the Journal is destroyed, so destroy it only on a clean
/// exit. Each Journal locks its own file, so multiple windows do not conflict.
class Journal : public QObject {
    Q_OBJECT

public:
    /// A write that fails in `directory` is repeated in `fallbackDirectory`, unless that is empty.
    Journal(Document& document, const QString& directory, const QString& fallbackDirectory = {},
            QObject* parent = nullptr);
    ~Journal() override;

    static QString getDefaultDirectory();
    /// In the user's runtime directory, which is in memory and so has space when the data disk is full.
    static QString getDefaultFallbackDirectory();

    /// Newest first. With nothing to recover this costs one listing of each directory.
    std::vector<RecoverableSession> findRecoverableSessions() const;
    const QStringList& directories() const { return m_directories; }
    /// Locks and reads the journal of `session` in `directories`. Can be called on any thread.
    static Result<LoadedSession> loadSession(const QStringList& directories, const RecoverableSession& session);
    /// Replaces the project with that of `session`, as unsaved. Deletes its journal once this journal is written.
    void recoverSession(const LoadedSession& session);
    void discardSession(const RecoverableSession& session);

    /// Whether a change is still waiting for the timer.
    bool isPending() const { return m_timer.isActive(); }
    /// Writes the current state and blocks until the write completes.
    void flush();

signals:
    /// A write in `directory` failed, as on a full disk. Not emitted again until a write has succeeded there.
    void writeFailed(const lampwork::Diagnostic& cause);

private:
    struct Writer;

    void handleDocumentChange();
    void scheduleWrite();

    Document& m_document;
    QStringList m_directories;
    std::unique_ptr<Writer> m_writer; ///< Used only by the scheduler's one thread.
    TaskScheduler m_scheduler;
    QTimer m_timer;
    bool m_hasUnsavedWork = false;
};

} // namespace lampwork
