#pragma once

#include "core/base/TaskScheduler.h"
#include "core/document/model/Document.h"
#include "core/files/BackupStore.h"
#include "core/files/VersionedWriter.h"

namespace lampwork {

/// Asks the user whether to replace `conflict.diskFile`.
using ConfirmReplaceCallback = std::function<bool(const FileConflict& conflict)>;
/// Receives true after a write, false if the user declined to replace a file, or the error.
using WriteCallback = std::function<void(const Result<bool>& isWritten)>;

/// Saves and reloads a Document. Each operation compares the disk with the document's base versions, leaves a
/// conflict to the user, and backs up the content that it replaces on either side.
class DiskSync : public QObject {
    Q_OBJECT

public:
    /// Writes run on `scheduler`, which must be destroyed before `backups`. Callbacks run on this object's thread.
    DiskSync(Document& document, BackupStore& backups, TaskScheduler& scheduler);

    /// Starts writing a snapshot of the document; later edits remain unsaved. See saveProject() for `path`.
    /// Requires that isWriting() is false.
    void saveDocument(const QString& path, ConfirmReplaceCallback confirmReplace, WriteCallback onFinished);
    /// Starts writing `backup` to `path`, with the same precondition, confirmation and backup as saveDocument().
    void restoreBackup(const Backup& backup, const QString& path, ConfirmReplaceCallback confirmReplace,
                       WriteCallback onFinished);
    /// While true, checks and conflict resolutions do nothing, because the base versions are about to change.
    /// Every file is checked when the write ends.
    bool isWriting() const { return m_isWriting; }
    /// Also true while a method waits for a large preset. The project must not be replaced meanwhile.
    bool isBusy() const { return m_isWriting || m_isWaiting; }

    /// Whether `path` is the file of the preset or of a source.
    bool isDocumentFile(const QString& path) const;
    /// Reloads the document file `path` if it has changed and there are no edits to lose. Emits one of the signals.
    /// A large preset is read by a task, so its signal is emitted later.
    void checkFile(const QString& path);
    void checkAllFiles();
    /// Whether closing would lose anything. Checks every file first, synchronously, in case a change has not been
    /// reported.
    bool checkForUnsavedWork();

    /// Resolves `conflict` in favor of the document: the next save replaces `conflict.diskFile` unprompted.
    Result<void> keepLocalVersion(const FileConflict& conflict);
    /// Resolves `conflict` in favor of the file on disk.
    Result<void> loadDiskVersion(const FileConflict& conflict);
    /// Backs up each modified file of the document, before the caller discards it.
    Result<void> backUpDocument(BackupReason reason);

signals:
    /// The file at `path` matches the document's base version, possibly after a reload.
    void fileInSync(const QString& path);
    /// Resolve with keepLocalVersion() or loadDiskVersion(). Until then, saving asks for confirmation.
    void conflictFound(const lampwork::FileConflict& conflict);
    /// The file is missing, unreadable or not a valid preset. The document keeps its content.
    void fileUnreadable(const QString& path, const lampwork::Diagnostic& cause);
    /// Precedes fileInSync() for a reload that cleared the undo history.
    void historyCleared(const QString& presetPath);

private:
    struct PresetState;
    struct WriteRequest;

    /// Returns the result of `operation`, which must not access the document. For a large preset it runs on another
    /// thread, while this one handles all events but user input.
    template <class Function>
    auto runFileOperation(const Function& operation);
    void submitWrite(const WriteRequest& request);
    void finishWrite(const WriteRequest& request, const Result<bool>& isWritten);
    void checkSource(SourceId id);
    void checkAllSources();
    void checkPreset(const PresetState& state);
    void loadSource(SourceId id, const VersionedFile& file);
    void reportUnreadable(const QString& path, const Diagnostic& cause);

    Document& m_document;
    BackupStore& m_backups;
    TaskSlot m_writeSlot;
    TaskSlot m_checkSlot; ///< Cancelled by whatever outdates its result: a write, a replacement or a newer check.
    bool m_isWriting = false;
    bool m_isWaiting = false;
    bool m_hasDeferredCheck = false;
    int m_projectGeneration = 0; ///< Incremented when the project is replaced.
};

} // namespace lampwork
