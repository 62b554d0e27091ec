#pragma once

#include "core/grading/lms/StagedSubmission.h"
#include "core/grading/report/Gradebook.h"
#include "core/session/LivePreview.h"

namespace lampwork {

/// Renders one student's work continuously, on an Engine of its own. The work can read only its own files.
class SubmissionPreview : public QObject {
    Q_OBJECT

public:
    SubmissionPreview();

    /// Shows the student's own preset if there is one, and else their code for the task in the reference's scene.
    void showSubmission(const Gradebook& gradebook, size_t submissionIndex, size_t taskIndex);

    Document& document() { return m_document; }
    LivePreview& livePreview() { return m_livePreview; }
    /// Null until the current submission is rendered.
    const QImage& image() const { return m_image; }
    /// Why there is no image. Empty while it is loading.
    const QString& errorText() const { return m_errorText; }

signals:
    void changed();

private:
    void showNextProject();
    void handleFrame();

    StagedSubmission m_staged;
    std::vector<Project> m_fallbackProjects; ///< The last is tried first if the current one does not render.
    bool m_isLoaded = false;
    QImage m_image;
    QString m_errorText;
    Document m_document;
    EngineScheduler m_engineScheduler;
    LivePreview m_livePreview{m_document, m_engineScheduler};
    TaskScheduler m_loadScheduler;
    TaskSlot m_loadSlot{m_loadScheduler};
};

} // namespace lampwork
