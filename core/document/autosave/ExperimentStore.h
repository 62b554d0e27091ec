#pragma once

#include "core/document/autosave/Journal.h"

namespace lampwork {

/// Stores experiments: lessons with changes that have no file of their own. Each is a journal entry in the
/// subdirectory of its lesson. A window locks the one that it has open and writes no other, so a lesson that is
/// changed in two windows has two experiments.
class ExperimentStore {
public:
    explicit ExperimentStore(QString directory = getDefaultDirectory()) : m_directory(std::move(directory)) {}

    static QString getDefaultDirectory();

    /// Returns the experiments on the lesson at `lessonPath` that no window has open, newest first.
    std::vector<RecoverableSession> findExperiments(const QString& lessonPath) const;
    /// Includes those that are open.
    qsizetype countExperiments(const QString& lessonPath) const;
    /// Locks and reads `experiment`.
    Result<LoadedSession> loadExperiment(const QString& lessonPath, const RecoverableSession& experiment) const;
    /// Does nothing if a window has `experiment` open.
    void removeExperiment(const QString& lessonPath, const RecoverableSession& experiment) const;
    /// Writes the project of `document` to `files`, or to a new experiment if `files` is null. Returns the files
    /// written, locked.
    Result<std::shared_ptr<JournalFiles>> writeExperiment(const Document& document,
                                                          std::shared_ptr<JournalFiles> files) const;

private:
    QString getLessonDirectory(const QString& lessonPath) const;

    QString m_directory;
};

} // namespace lampwork
