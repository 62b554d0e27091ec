#pragma once

#include "core/document/io/DiskSync.h"

#include <QTimer>

class QWidget;

namespace lampwork {

class ExperimentController;
class NotificationBar;

struct OpenRequest {
    QString name; ///< For the status bar.
    /// Reads the files on the worker thread. The completion runs once no write is pending and no modal dialog is
    /// open, and must call confirmDiscard() before it replaces the project.
    std::function<TaskCompletion()> load;
    std::function<void()> onCancelled; ///< Optional. Called instead of the completion.
    bool isBuiltIn = false;            ///< `load` reads only resources, so it runs on the calling thread.
};

/// Opens and saves the window's document as tasks, with the confirmation dialogs. Writes run in FIFO order, and
/// the latest open cancels earlier ones. Errors are reported in the notification bar.
class DocumentFileController : public QObject {
    Q_OBJECT

public:
    using SaveCallback = std::function<void(bool isSaved)>;

    DocumentFileController(Document& document, NotificationBar& notificationBar, QWidget* window);

    BackupStore& backupStore() { return m_backupStore; }
    DiskSync& diskSync() { return m_diskSync; }
    ExperimentController& experiments() { return *m_experiments; }
    TaskScheduler& scheduler() { return m_scheduler; }

    /// `inputs` has the same syntax as on the command line.
    void openFiles(const QStringList& inputs);
    void promptAndOpen();
    /// Loads `inputs` with startOpen(). On success, `onLoaded` is the completion.
    void loadProject(const QStringList& inputs, const std::function<void(const Project& project)>& onLoaded);
    void startOpen(OpenRequest request);
    void cancelOpen();
    bool isOpening() const { return m_openRequest.has_value(); }

    /// Prompts for a path only if some content has no file yet.
    void save(SaveCallback onFinished = {});
    void promptAndSave(SaveCallback onFinished = {});
    void saveAs(const QString& path, SaveCallback onFinished = {});
    /// Whether a write is running or queued.
    bool isWriting() const { return !m_writeQueue.empty(); }

    // The following three functions return only after all writes. Meanwhile the window repaints, and defers input.
    /// Prompts to save unsaved changes, except that those to a built-in lesson are kept as an experiment.
    /// Returns false if the user cancels or saving fails.
    bool confirmDiscard();
    /// Like confirmDiscard(), for a document that is a lesson. It also keeps the changes to a preset on disk.
    bool confirmLessonChange();
    /// See DiskSync::restoreBackup(). The confirmation is a child of `dialogParent`.
    Result<bool> restoreBackup(const Backup& backup, const QString& path, QWidget* dialogParent);

    /// Returns the initial directory for a file dialog.
    QString getDialogDirectory() const;

signals:
    void saved();
    void writesFinished();
    /// `text` describes an open or write that is taking noticeably long. It is empty when that has ended.
    void activityChanged(const QString& text);

private:
    struct QueuedWrite {
        /// Must call its argument exactly once.
        std::function<void(const SaveCallback& finish)> start;
        SaveCallback onFinished;
    };

    bool keepOrPromptForChanges(bool isLesson);
    void finishOpen();
    void enqueueWrite(QueuedWrite write);
    void startNextWrite();
    /// Returns false if writes are still pending, as when the application quits.
    bool waitForWrites() const;
    void writeInPlace(const SaveCallback& finish);
    void promptAndWrite(const SaveCallback& finish);
    void writeDocument(const QString& path, const SaveCallback& finish);
    bool confirmLossyEncoding();
    void updateActivity();

    Document& m_document;
    NotificationBar& m_notificationBar;
    QWidget* m_window;
    BackupStore m_backupStore;
    TaskScheduler m_scheduler;
    DiskSync m_diskSync{m_document, m_backupStore, m_scheduler};
    std::deque<QueuedWrite> m_writeQueue; ///< The front entry is running.
    int m_saveCount = 0;
    ExperimentController* m_experiments = nullptr;

    TaskSlot m_openSlot{m_scheduler};
    std::optional<OpenRequest> m_openRequest;
    TaskCompletion m_openCompletion; ///< Set once `m_openRequest` is loaded.
    QTimer m_openRetryTimer;

    QTimer m_activityTimer;
    bool m_isActivityVisible = false;
};

/// Returns the file name of `project`, or its title if it has no file.
QString getProjectDisplayName(const Project& project);

} // namespace lampwork
