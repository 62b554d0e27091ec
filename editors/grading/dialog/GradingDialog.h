#pragma once

#include "core/base/TaskScheduler.h"
#include "core/grading/report/Gradebook.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QProgressBar;

namespace lampwork {

class GradingInputForm;
class ReviewPane;
class WarningList;

/// Grades a class against a reference, and then shows its submissions for review.
class GradingDialog : public QDialog {
    Q_OBJECT

public:
    GradingDialog(const Project& reference, QWidget* parent);

    void done(int result) override;

private:
    void toggleGrading();
    void showGradebook(const Result<Gradebook>& gradebook);
    void updateStatus(const QString& status);
    bool saveManualGrades();
    void openReport();

    GradingInputForm* m_inputForm;
    QBoxLayout* m_reviewLayout;
    ReviewPane* m_reviewPane = nullptr;
    QPushButton* m_gradeButton;
    QPushButton* m_openReportButton;
    QProgressBar* m_progressBar;
    QLabel* m_statusLabel;
    WarningList* m_warnings;
    TaskScheduler m_scheduler;
    TaskSlot m_gradingSlot;
};

} // namespace lampwork
