#include "core/session/teaching/SubmissionPreview.h"

#include "core/document/io/ProjectLoader.h"
#include "core/grading/report/SubmissionGrader.h"

namespace lampwork {
namespace {

/// The projects that show the submission at `path`, ending with the one that has the most of its own.
Result<std::vector<Project>> loadPreviewProjects(const GradingReference& reference, size_t taskIndex,
                                                 const QString& path)
{
    const Result<Submission> submission = readSubmission(path);
    if (!submission)
        return std::unexpected(submission.error());
    const QString& taskName = reference.expectations[taskIndex].task.name;
    const std::vector<const GradingReference*> scenes = reference.listScenes();
    const auto sceneWithTask = std::ranges::find_if(
        scenes, [&](const GradingReference* other) { return other->getExpectation(taskName).isInScene; });
    const GradingReference& scene = sceneWithTask == scenes.end() ? reference : **sceneWithTask;
    const auto candidates = createCandidates(scene, scene.getExpectation(taskName), *submission);
    std::vector<Project> projects;
    for (const Candidate& candidate : candidates.value_or(std::vector<Candidate>()))
        projects.push_back(candidate.project);
    if (submission->preset) {
        QStringList presetPaths = listSubmissionFiles(path).value_or(QStringList());
        presetPaths.removeIf([](const QString& file) { return !file.endsWith(".lamp", Qt::CaseInsensitive); });
        if (Result<Project> project = openInputs({presetPaths.value(0, path)}, submission->scope))
            projects.push_back(std::move(*project));
    }
    if (projects.empty() && !candidates)
        return std::unexpected(candidates.error());
    return projects;
}

} // namespace

SubmissionPreview::SubmissionPreview()
{
    connect(&m_livePreview, &LivePreview::frameUpdated, this, &SubmissionPreview::handleFrame);
}

void SubmissionPreview::showSubmission(const Gradebook& gradebook, size_t submissionIndex, size_t taskIndex)
{
    m_isLoaded = false;
    m_image = {};
    m_errorText.clear();
    m_livePreview.setPlaying(false);
    emit changed();
    m_loadSlot.cancel();
    m_loadSlot.submit([this, reference = gradebook.reference, source = gradebook.grades[submissionIndex].source,
                       taskIndex](const TaskContext& context) {
        const Result<StagedSubmission> staged = stageSubmission(source, *reference, context.stopToken);
        auto projects = staged.and_then(
            [&](const StagedSubmission& files) { return loadPreviewProjects(*reference, taskIndex, files.path); });
        return [this, staged, loaded = std::move(projects)] {
            m_staged = staged.value_or(StagedSubmission());
            m_fallbackProjects = loaded.value_or(std::vector<Project>());
            m_errorText = loaded ? QString() : loaded.error().formatText();
            showNextProject();
            emit changed();
        };
    });
}

void SubmissionPreview::showNextProject()
{
    if (m_fallbackProjects.empty())
        return;
    m_isLoaded = true;
    m_document.replaceProject(std::move(m_fallbackProjects.back()));
    m_fallbackProjects.pop_back();
    m_livePreview.setPlaying(true);
}

void SubmissionPreview::handleFrame()
{
    if (!m_isLoaded)
        return;
    const FrameResult& frame = m_livePreview.frameResult();
    const Diagnostic* error = findFirstError(frame.diagnostics);
    if (error && !m_fallbackProjects.empty())
        return showNextProject();
    m_image = error ? QImage() : frame.image;
    m_errorText = error ? error->formatText() : QString();
    emit changed();
}

} // namespace lampwork
