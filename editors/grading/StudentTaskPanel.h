#pragma once

#include "core/base/TaskScheduler.h"
#include "core/document/model/Document.h"
#include "core/grading/bundle/Handout.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace lampwork {

class ImageStrip;

/// The tasks dock for students: the task description, hints on request, and Check.
class StudentTaskPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudentTaskPanel(Document& document);

    /// Checks every task, in the background.
    void checkTasks();

signals:
    void locationRequested(const lampwork::Location& location);
    /// A check found that every task passes, apart from those that only a teacher can judge.
    void exercisePassed();

private:
    /// Returns null if the exercise has one scene.
    QComboBox* createSceneSelector();
    void setResults(const Result<std::vector<TaskCheckResult>>& results);
    void showTask();
    const TaskCheckResult* findCheckResult(const QString& taskName) const;
    QString formatCheckResult(const TaskCheckResult& checkResult) const;

    Document& m_document;
    std::vector<ExerciseTask> m_tasks;
    std::vector<int> m_visibleHintCounts;
    std::vector<TaskCheckResult> m_checkResults;
    QString m_errorMessage;
    bool m_isResultStale = false;
    QComboBox* m_taskComboBox;
    QPushButton* m_hintButton;
    QLabel* m_descriptionLabel;
    QLabel* m_resultLabel;
    std::array<ImageStrip*, visibleViewCount> m_strips{};
    TaskScheduler m_scheduler;
    TaskSlot m_checkSlot{m_scheduler};
};

} // namespace lampwork
