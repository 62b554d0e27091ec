#pragma once

#include "core/document/autosave/ExperimentStore.h"

namespace lampwork {

class DocumentFileController;
class NotificationBar;

/// Keeps the changes to a lesson when the window leaves it, and restores them when it returns.
class ExperimentController : public QObject {
    Q_OBJECT

public:
    ExperimentController(Document& document, NotificationBar& notificationBar,
                         DocumentFileController& fileController);

    const ExperimentStore& store() const { return m_store; }

    /// Stores the document's changes. Returns false if they must be saved
    /// or discarded instead: see canBeExperiment(). A failed write is reported, and also returns false.
    bool keepChanges();
    /// Makes keepChanges() store nothing until the document is next changed.
    void ignoreCurrentChanges() { m_areChangesIgnored = true; }
    /// Returns the newest available experiment on `lesson`, or `lesson` itself with null `files`.
    LoadedSession loadLatestExperiment(const Project& lesson);
    /// Replaces the project, without a prompt.
    void openExperiment(const LoadedSession& experiment);
    /// Replaces an unmodified lesson with its newest experiment, if it has one.
    void resumeExperiment();
    /// Deletes the stored copy of the open experiment.
    void removeExperiment();
    /// Reopens the document's preset without its changes, which go to the backups.
    void resetLesson();
    /// Says that the lesson has been restored, and offers its other experiments.
    void updateNotification();
    void hideNotification();

signals:
    /// An experiment was written or deleted.
    void experimentsChanged();

private:
    std::optional<LoadedSession> loadExperiment(const QString& lessonPath, const RecoverableSession& experiment);
    void switchToExperiment(const RecoverableSession& experiment);
    Result<void> backUpChanges();

    Document& m_document;
    NotificationBar& m_notificationBar;
    DocumentFileController& m_fileController;
    ExperimentStore m_store;
    std::shared_ptr<JournalFiles> m_files; ///< Of the open experiment. Null if the document is not stored as one.
    bool m_areChangesIgnored = false;
};

/// Whether `project` is a lesson of the application, rather than a template or a file.
bool isBuiltInLesson(const Project& project);
/// False if `project` has shader files in place of its own, has the last copy of a file, or is an assignment on
/// disk, whose file is what the student submits.
bool canBeExperiment(const Project& project);

} // namespace lampwork
