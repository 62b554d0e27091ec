#pragma once

#include "core/grading/report/Gradebook.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QScrollArea;

namespace lampwork {

/// The fields for the teacher's points and comment. One task is current.
class ManualGradeEditor : public QWidget {
    Q_OBJECT

public:
    explicit ManualGradeEditor(const Gradebook& gradebook);

    /// Keeps the current task, unless only others need review or, without the focus, only others fail.
    void showGrade(const Gradebook& gradebook, const SubmissionGrade& grade);
    /// Returns `manualGrade` with the modified fields applied. An unmodified field keeps its unrounded value.
    ManualGrade applyEdits(ManualGrade manualGrade) const;
    size_t taskIndex() const { return m_taskIndex; }
    /// Gives the focus to the current task's points, selected, and returns that field.
    QWidget* focusPoints();

signals:
    void edited();
    /// The user made another task current.
    void taskSelected();
    /// Enter was pressed, and no later task needs review.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct TaskRow {
        ExerciseTask task;
        QLabel* titleLabel = nullptr;
        QLineEdit* pointsEdit = nullptr;
        bool needsReview = false;
    };

    void setTaskIndex(size_t index);
    bool handleKey(int key);

    std::vector<TaskRow> m_rows;
    size_t m_taskIndex = 0;
    QScrollArea* m_taskArea;
    QPlainTextEdit* m_commentEdit;
};

} // namespace lampwork
