#pragma once

#include "core/grading/report/Gradebook.h"

#include <QSplitter>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace lampwork {

class ImageStrip;
class LiveView;

/// One submission, live and with the images of one task, beside its source and any similar work.
class SubmissionView : public QSplitter {
    Q_OBJECT

public:
    SubmissionView();

    void showTask(const Gradebook& gradebook, size_t submissionIndex, size_t taskIndex);

private:
    void showSources(const Gradebook& gradebook, size_t submissionIndex);
    void revealRegions(const QString& taskName);

    LiveView* m_liveView;
    QLabel* m_outdatedLabel;
    QLabel* m_messageLabel;
    ImageStrip* m_imageStrip;
    QTabWidget* m_sourceTabs;
    QPlainTextEdit* m_listingView;
    std::optional<size_t> m_submissionIndex;
};

} // namespace lampwork
