#pragma once

#include "core/grading/values/ValueRecorder.h"

namespace lampwork {

/// A view that was rendered. Further passes can be built on its plan.
struct PlannedView {
    RenderJob job;
    FramePlan plan;
};

/// Renders one candidate in the views of a reference. Errors are located in the submitted files.
class CandidateRenderer {
public:
    /// All arguments must outlive the renderer. Only the overrides of `candidate` may change meanwhile.
    CandidateRenderer(Engine& engine, const GradingReference& reference, const TaskExpectation& expectation,
                      const Candidate& candidate, const WaitOptions& waitOptions);

    /// Renders at most the first `viewCount` views.
    Result<RenderedViews> renderImages(size_t viewCount = testViewCount);
    /// Adds the values to `views`, the result of the latest renderImages().
    Result<void> recordValues(RenderedViews& views);
    Result<RenderedViews> renderImagesAndValues(size_t viewCount = testViewCount);

    /// Those of the latest renderImages().
    const std::vector<PlannedView>& plannedViews() const { return m_plannedViews; }

private:
    Result<FrameResult> renderFrame(const RenderJob& job);

    Engine& m_engine;
    const GradingReference& m_reference;
    const Candidate& m_candidate;
    const WaitOptions& m_waitOptions;
    ValueRecorder m_recorder;
    std::vector<PlannedView> m_plannedViews;
};

RenderJob createViewJob(const Candidate& candidate, const TestView& view);
/// Fails with the first error of `plan`, or if `plan` cannot be rendered.
Result<void> checkPlanErrors(const FramePlan& plan);
/// Moves `error` from the spliced text of `candidate` to the line that it came from, and hides one in a solution.
Diagnostic mapToSubmittedLocation(Diagnostic error, const Candidate& candidate);
/// Renders only the images of `candidate`, in each of `reference.views`.
Result<RenderedViews> renderViews(Engine& engine, const GradingReference& reference, const Candidate& candidate,
                                  const WaitOptions& waitOptions);

} // namespace lampwork
