#pragma once

#include "core/document/model/Document.h"
#include "core/session/EngineScheduler.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

namespace lampwork {

/// Rerenders a Document when it changes: a preview frame after each change, and a final frame when the changes
/// pause. It is idle while nothing changes.
class LivePreview : public QObject {
    Q_OBJECT

public:
    LivePreview(Document& document, EngineScheduler& scheduler, QObject* parent = nullptr);

    /// The latest result. Its image is the last successful one; a preview frame's may be smaller than size().
    const FrameResult& frameResult() const { return m_frameResult; }
    /// The job that produced frameResult().
    const RenderJob& renderedJob() const { return m_renderedJob; }
    /// Returns the selected draw call in frameResult(), or null if the result does not contain it yet.
    const PlannedDraw* findSelectedDraw() const;
    /// Whether frameResult() is the final frame for the document's current state.
    bool isFinalFrame() const { return m_isFinalFrame; }
    /// Returns the job for a final frame, without plan modifiers. Set its `cacheOwner` for any other task.
    RenderJob createJob() const;
    /// Returns a function for a task to call on the engine's thread. If an animation has advanced since now, it
    /// moves a job to the latest frame, because the renderer has released the buffers and targets of earlier ones.
    std::function<void(RenderJob&)> createJobSynchronizer() const;

    /// `size` is in pixels. Nothing is rendered until it is set.
    void setSize(glm::ivec2 size);
    glm::ivec2 size() const { return m_size; }
    /// Sets the multisample count of final frames.
    void setSampleCount(int sampleCount) { m_sampleCount = sampleCount; }
    /// Paces animation to the display.
    void setRefreshRate(double framesPerSecond);
    /// A positive `mouse.drag.w`, which signals a click, lasts for exactly one frame.
    void setMouse(const MouseState& mouse);
    /// `keyCode` is an index into KeyboardState.
    void setKeyDown(int keyCode, bool isDown);
    void releaseAllKeys();
    void setCaretLocation(const Location& location);
    void setDisplayedTarget(const QString& name);
    const QString& displayedTarget() const { return m_displayedTarget; }
    /// See RenderJob::cubeFace.
    void setCubeFace(int face);
    int cubeFace() const { return m_cubeFace; }
    /// Sets the one plan modifier of `owner`; an empty `modifier` removes it.
    void setPlanModifier(const void* owner, PlanModifier modifier);
    /// Invalidates the assets loaded from `path`, which is not an open source, and schedules a frame.
    void handleFileChange(const QString& path);

    /// Time advances only while `playing` is true and FramePlan::isAnimated is set.
    void setPlaying(bool playing);
    bool isPlaying() const { return m_isPlaying; }
    /// Sets the time to `seconds`, and clears the render targets.
    void seek(double seconds);

    /// For other tasks on the preview's Engine. Replacing the document cancels all of them.
    EngineScheduler& scheduler() const { return m_scheduler; }

signals:
    /// Emitted when frameResult() changes.
    void frameUpdated();
    /// Emitted after frameUpdated() for a final frame.
    void finalFrameReady();
    /// Emitted during a slow render or mesh import, until the next frameUpdated().
    void progressChanged(float fraction);
    void playingChanged(bool playing);

private:
    struct FrameState {
        int revision = 0;
        int frameIndex = 0;
        double timeSeconds = 0;
        double timeStep = 0;
        TargetSurfaces previousTargets;
    };

    void scheduleFrame();
    void scheduleInputFrame();
    void submitScheduledFrame();
    void submitFrame(bool isPreviewFrame);
    void handleFrameResult(FrameResult frameResult, const RenderJob& job, int revision);
    void updateFrameTimeEstimate(const FrameResult& frameResult, const RenderJob& job);
    std::optional<Location> findCaretOnLiteral() const;
    void precompileHoistedProgram();
    void scheduleAnimationFrame();
    void advanceAnimation();
    bool clearRenderedInputEvents();
    void synchronizeDate();
    void resetForNewDocument();

    Document& m_document;
    EngineScheduler& m_scheduler;
    EngineTaskSlot m_previewFrameSlot;
    EngineTaskSlot m_finalFrameSlot;
    EngineTaskSlot m_precompileSlot;
    FrameResult m_frameResult;
    RenderJob m_renderedJob;
    glm::ivec2 m_size{0};
    int m_sampleCount = RenderJob().sampleCount;
    MouseState m_mouse;
    KeyboardState m_keyboard;
    QDateTime m_startDate;
    std::optional<Location> m_caretLocation;
    QString m_displayedTarget;
    int m_cubeFace = 0;
    std::map<const void*, PlanModifier> m_planModifiers;

    CacheOwner m_previewCacheOwner;
    CacheOwner m_precompileCacheOwner;

    int m_generation = 0; ///< Incremented when the document is replaced.
    int m_revision = 0;   ///< Incremented on every change.
    int m_renderedRevision = 0;
    bool m_hasDeferredInput = false;
    bool m_isFrameScheduled = false;
    bool m_isFinalFrame = false;
    QElapsedTimer m_timeSinceEdit;
    QTimer m_precompileTimer;
    double m_fullFrameMilliseconds = 0; ///< Estimated render time of a full-size, single-sample frame.
    QTimer m_finalFrameTimer;

    bool m_isPlaying = true;
    int m_frameIndex = 0;
    double m_timeStep = 1.0 / 60;
    TargetSurfaces m_previousTargets;
    /// Of the frame that started last. Only the engine's thread accesses it.
    std::shared_ptr<FrameState> m_engineFrameState = std::make_shared<FrameState>();
    QElapsedTimer m_timeSinceAdvance;
    std::chrono::nanoseconds m_frameInterval{1'000'000'000 / 60};
    std::chrono::steady_clock::time_point m_frameDeadline;
    QTimer m_animationTimer;
};

} // namespace lampwork
