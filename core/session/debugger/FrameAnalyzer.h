#pragma once

#include "core/session/LivePreview.h"

namespace lampwork {

using FrameAnalysis = std::function<TaskCompletion(Engine& engine, const RenderJob& job, const FramePlan& plan,
                                                   const WaitOptions& waitOptions)>;

/// Runs analyses of the previewed frame in a renderer of its own, which starts with the first one, so that a
/// compile or a slow draw call cannot delay a preview frame. A frame with feedback is the exception: its previous
/// render targets exist only in the preview's renderer, which the analysis occupies until it finishes or is
/// cancelled.
class FrameAnalyzer : public QObject {
    Q_OBJECT

public:
    FrameAnalyzer(Document& document, LivePreview& preview, QObject* parent = nullptr);

    /// Replaces the analysis of `owner`. `analysis` gets a renderable plan of the document's current state, without
    /// plan modifiers. If there is none, `onUnrenderable` is called instead.
    void submit(const void* owner, FrameAnalysis analysis, std::function<void()> onUnrenderable = {});
    /// The completion of the analysis of `owner` will not run.
    void cancel(const void* owner);
    bool isBusy(const void* owner) const { return m_requests.contains(owner) && m_requests.at(owner).analysis; }
    /// Makes frameSettled() follow during an animation, although the document has not changed.
    void scheduleSettledSignal();

signals:
    /// Emitted for each final frame, and during an animation once after the document or the camera has changed.
    void frameSettled();

private:
    struct AnalysisRequest {
        explicit AnalysisRequest(EngineScheduler& previewScheduler)
            : previewSlot(previewScheduler, {TaskPriority::Low})
        {
        }

        FrameAnalysis analysis; ///< Empty unless it is pending.
        std::function<void()> onUnrenderable;
        EngineTaskSlot previewSlot;
        std::optional<EngineTaskSlot> analysisSlot;
    };

    void startPlanning(const void* owner);
    void finishRequest(const void* owner, const TaskCompletion& completion);
    EngineTaskSlot& getAnalysisSlot(AnalysisRequest& request);
    void handleFrameUpdate();

    Document& m_document;
    LivePreview& m_preview;
    std::optional<EngineScheduler> m_scheduler;
    std::map<const void*, AnalysisRequest>
        m_requests; ///< Declared after the scheduler, which must outlive its slots.
    QTimer m_settleTimer;
    Camera m_camera;
    bool m_hasChanged = true;
};

} // namespace lampwork
