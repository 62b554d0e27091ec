#pragma once

#include "core/base/TaskScheduler.h"
#include "core/grading/report/Gradebook.h"

namespace lampwork {

/// Applies manual grades to a Gradebook at once, and writes them and its report in the background.
class ManualGradeSaver : public QObject {
    Q_OBJECT

public:
    explicit ManualGradeSaver(Gradebook gradebook);

    /// Includes the grades that are not saved yet.
    const Gradebook& gradebook() const { return m_gradebook; }
    /// Fails, and changes nothing, if the points are out of range.
    Result<void> setGrade(size_t submissionIndex, ManualGrade manualGrade);
    /// Retries what could not be saved, and processes events other than input until saving ends.
    Result<void> waitUntilSaved();

signals:
    /// After a failure, the grades stay in gradebook() and are saved with the next change.
    void saveFinished(const lampwork::Result<void>& result);

private:
    void startSave();
    void applyUnsavedGrades();

    std::shared_ptr<const Gradebook> m_savedGradebook;
    Gradebook m_gradebook;
    std::map<size_t, ManualGrade> m_unsavedGrades; ///< By submission index.
    Result<void> m_lastResult;
    TaskScheduler m_scheduler;
    TaskSlot m_slot{m_scheduler};
};

} // namespace lampwork
