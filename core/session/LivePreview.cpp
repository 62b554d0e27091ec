#include "core/session/LivePreview.h"

#include <QRegularExpression>

namespace lampwork {
namespace {

constexpr int finalFrameDelayMilliseconds = 120;
/// Longer than the interval between keystrokes, because a final frame of new text delays the next preview frame.
constexpr int typingTimeoutMilliseconds = 280;
/// Without it, no slow preview frame would complete during a drag.
constexpr std::chrono::milliseconds minPreviewFrameRunTime{400};
/// Above this estimated render time, preview frames are downscaled.
constexpr double maxFullSizeMilliseconds = 70;
/// Below this estimated render time, preview frames are multisampled too.
constexpr double maxMultisampleMilliseconds = 2;
constexpr double maxAnimatedMultisampleMilliseconds = 9;

} // namespace

LivePreview::LivePreview(Document& document, EngineScheduler& scheduler, QObject* parent)
    : QObject(parent), m_document(document), m_scheduler(scheduler),
      m_previewFrameSlot(scheduler, {.priority = TaskPriority::Interactive,
                                     .minRunTime = minPreviewFrameRunTime,
                                     .onProgress = std::bind_front(&LivePreview::progressChanged, this)}),
      m_finalFrameSlot(scheduler, {.onProgress = std::bind_front(&LivePreview::progressChanged, this)}),
      m_precompileSlot(scheduler, {TaskPriority::Low})
{
    synchronizeDate();
    m_finalFrameTimer.setSingleShot(true);
    m_precompileTimer.setSingleShot(true);
    connect(&m_precompileTimer, &QTimer::timeout, this, &LivePreview::precompileHoistedProgram);
    m_animationTimer.setSingleShot(true);
    m_animationTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_finalFrameTimer, &QTimer::timeout, this, [this] { submitFrame(false); });
    connect(&m_animationTimer, &QTimer::timeout, this, &LivePreview::advanceAnimation);
    connect(&document, &Document::projectReplaced, this, &LivePreview::resetForNewDocument);
    connect(&document, &Document::textEdited, this, [this] {
        m_timeSinceEdit.start();
        m_precompileTimer.stop();
        scheduleFrame();
    });
    for (const auto signal : {&Document::presetChanged, &Document::sourcesChanged})
        connect(&document, signal, this, &LivePreview::scheduleFrame);
    connect(&document, &Document::viewChanged, this, &LivePreview::scheduleInputFrame);
}

const PlannedDraw* LivePreview::findSelectedDraw() const
{
    const bool isDrawCountCurrent = m_frameResult.draws.size() == m_document.preset().draws.size();
    return isDrawCountCurrent ? &m_frameResult.draws[m_document.drawIndex()] : nullptr;
}

RenderJob LivePreview::createJob() const
{
    return {.project = m_document.project(),
            .size = m_size,
            .sampleCount = m_sampleCount,
            .frameIndex = m_frameIndex,
            .timeStep = m_timeStep,
            .mouse = m_mouse,
            .keyboard = m_keyboard,
            .startDate = m_startDate,
            .previousTargets = m_previousTargets,
            .liveDocumentId = m_generation,
            .selectedDrawIndex = m_document.drawIndex(),
            .cubeFace = m_cubeFace};
}

std::function<void(RenderJob&)> LivePreview::createJobSynchronizer() const
{
    if (!m_frameResult.hasFeedback)
        return [](RenderJob&) {};
    return [state = m_engineFrameState, revision = m_renderedRevision](RenderJob& job) {
        if (state->revision <= revision || state->frameIndex <= job.frameIndex)
            return;
        job.frameIndex = state->frameIndex;
        job.project.view.timeSeconds = state->timeSeconds;
        job.timeStep = state->timeStep;
        job.previousTargets = state->previousTargets;
    };
}

void LivePreview::setSize(glm::ivec2 size)
{
    if (std::exchange(m_size, size) != size)
        scheduleFrame();
}

void LivePreview::setRefreshRate(double framesPerSecond)
{
    m_frameInterval = std::chrono::nanoseconds(qint64(1e9 / std::clamp(framesPerSecond, 24.0, 360.0)));
}

void LivePreview::setMouse(const MouseState& mouse)
{
    const bool hasPendingClick = m_frameResult.readsMouse && m_mouse.drag.w > 0;
    m_mouse = mouse;
    if (hasPendingClick)
        m_mouse.drag.w = std::abs(mouse.drag.w);
    if (m_frameResult.readsMouse)
        scheduleInputFrame();
}

void LivePreview::setKeyDown(int keyCode, bool isDown)
{
    if (m_keyboard.downKeys[keyCode] == isDown)
        return;
    m_keyboard.downKeys[keyCode] = isDown;
    if (isDown) {
        m_keyboard.pressedKeys.set(keyCode);
        m_keyboard.toggledKeys.flip(keyCode);
    }
    if (m_frameResult.readsKeyboard)
        scheduleInputFrame();
}

void LivePreview::releaseAllKeys()
{
    for (int keyCode = 0; keyCode < KeyboardState::keyCount; ++keyCode)
        setKeyDown(keyCode, false);
}

/// Ends the click and the key presses that the latest frame has seen. Returns whether that can change the image.
bool LivePreview::clearRenderedInputEvents()
{
    const bool hadClick = m_renderedJob.mouse.drag.w > 0 && m_mouse.drag.w > 0;
    const bool hadKeyPress = (m_keyboard.pressedKeys & m_renderedJob.keyboard.pressedKeys).any();
    if (hadClick)
        m_mouse.drag.w = -m_mouse.drag.w;
    m_keyboard.pressedKeys &= ~m_renderedJob.keyboard.pressedKeys;
    return (hadClick && m_frameResult.readsMouse) || (hadKeyPress && m_frameResult.readsKeyboard);
}

/// Makes the current time correspond to the local date. The date then advances only with the time, so that a
/// paused frame and its probe agree.
void LivePreview::synchronizeDate()
{
    m_startDate = computeDate(QDateTime::currentDateTime(), -m_document.project().view.timeSeconds);
}

void LivePreview::setCaretLocation(const Location& location)
{
    m_caretLocation = location;
    m_precompileTimer.start(finalFrameDelayMilliseconds / 2);
}

std::optional<Location> LivePreview::findCaretOnLiteral() const
{
    const auto sourceId = m_caretLocation ? m_document.project().findSource(m_caretLocation->file) : std::nullopt;
    if (!m_caretLocation || !sourceId)
        return std::nullopt;
    const QByteArray& text = m_document.getSource(*sourceId).text;
    qsizetype lineStart = 0;
    for (int line = 1; line < m_caretLocation->line && lineStart < text.size(); ++line)
        lineStart = text.indexOf('\n', lineStart) + 1;
    const QString line = QString::fromUtf8(text.mid(lineStart, text.indexOf('\n', lineStart) - lineStart));
    static const QRegularExpression numberPattern(R"((?<![\w.])(\d+\.?|\.\d)\w*)");
    for (const QRegularExpressionMatch& match : numberPattern.globalMatch(line))
        if (match.capturedStart() < m_caretLocation->column && m_caretLocation->column <= match.capturedEnd() + 1)
            return m_caretLocation;
    return std::nullopt;
}

void LivePreview::precompileHoistedProgram()
{
    RenderJob precompileJob = createJob();
    precompileJob.caretLocation = findCaretOnLiteral();
    if (!precompileJob.caretLocation || !m_frameResult.isRenderable)
        return;
    precompileJob.size = {16, 16};
    precompileJob.sampleCount = 1;
    precompileJob.cacheOwner = m_precompileCacheOwner.getRef();
    precompileJob.isPreviewFrame = true;
    m_precompileSlot.submit([precompileJob](Engine& engine, const WaitOptions& waitOptions) {
        engine.renderFrame(precompileJob, waitOptions);
        return nullptr;
    });
}

void LivePreview::setDisplayedTarget(const QString& name)
{
    if (std::exchange(m_displayedTarget, name) != name)
        scheduleFrame();
}

void LivePreview::setCubeFace(int face)
{
    if (std::exchange(m_cubeFace, face) != face)
        scheduleFrame();
}

void LivePreview::setPlanModifier(const void* owner, PlanModifier modifier)
{
    if (modifier)
        m_planModifiers[owner] = std::move(modifier);
    else if (m_planModifiers.erase(owner) == 0)
        return;
    scheduleFrame();
}

void LivePreview::handleFileChange(const QString& path)
{
    m_scheduler.invalidateFile(path);
    scheduleFrame();
}

void LivePreview::setPlaying(bool playing)
{
    if (std::exchange(m_isPlaying, playing) == playing)
        return;
    m_animationTimer.stop();
    m_timeSinceAdvance.invalidate();
    if (playing)
        synchronizeDate();
    scheduleFrame();
    emit playingChanged(playing);
}

void LivePreview::seek(double seconds)
{
    m_frameIndex = 0;
    m_previousTargets.clear();
    m_animationTimer.stop();
    m_document.setView({m_document.project().view.camera, seconds});
    synchronizeDate();
    scheduleFrame();
}

void LivePreview::resetForNewDocument()
{
    ++m_generation;
    m_scheduler.cancelAll();
    m_frameResult = {FramePlan{.driver = m_frameResult.driver}, m_frameResult.image};
    m_caretLocation.reset();
    m_keyboard = {};
    m_displayedTarget.clear();
    m_cubeFace = 0;
    m_fullFrameMilliseconds = 0;
    m_timeSinceAdvance.invalidate();
    seek(m_document.project().view.timeSeconds);
}

/// While a feedback animation runs, its next frame shows the input. Rendering the current frame again for each
/// event would stop the animation during a drag.
void LivePreview::scheduleInputFrame()
{
    const bool isNextFramePending = m_animationTimer.isActive() || m_renderedRevision != m_revision;
    if (m_isPlaying && m_frameResult.hasFeedback && m_frameResult.isRenderable && isNextFramePending)
        m_hasDeferredInput = true;
    else
        scheduleFrame();
}

void LivePreview::scheduleFrame()
{
    // Rendering a frame again releases its earlier render targets, so the animation must wait for the new ones.
    if (m_frameResult.hasFeedback)
        m_animationTimer.stop();
    m_hasDeferredInput = false;
    ++m_revision;
    m_isFinalFrame = false;
    m_finalFrameTimer.stop();
    // Queued, to coalesce the edits of one action, such as typing over a selection.
    if (!std::exchange(m_isFrameScheduled, true))
        QMetaObject::invokeMethod(this, &LivePreview::submitScheduledFrame, Qt::QueuedConnection);
}

void LivePreview::submitScheduledFrame()
{
    if (std::exchange(m_isFrameScheduled, false))
        submitFrame(true);
}

void LivePreview::submitFrame(bool isPreviewFrame)
{
    if (m_size.x <= 0 || m_size.y <= 0)
        return;
    RenderJob nextJob = createJob();
    nextJob.displayedTarget = m_displayedTarget;
    nextJob.needsTargetThumbnails = true;
    for (const auto& entry : m_planModifiers)
        nextJob.planModifiers.push_back(entry.second);
    if (isPreviewFrame) {
        const bool isAnimating = m_isPlaying && m_frameResult.isAnimated;
        const bool isTyping = m_timeSinceEdit.isValid() && !m_timeSinceEdit.hasExpired(typingTimeoutMilliseconds);
        const bool canMultisample = !isTyping && m_fullFrameMilliseconds > 0 &&
                                    m_fullFrameMilliseconds < (isAnimating ? maxAnimatedMultisampleMilliseconds
                                                                           : maxMultisampleMilliseconds);
        nextJob.cacheOwner = m_previewCacheOwner.getRef();
        nextJob.isPreviewFrame = true;
        nextJob.isPlayback = isAnimating;
        nextJob.caretLocation = isTyping ? findCaretOnLiteral() : std::nullopt;
        nextJob.sampleCount = canMultisample ? nextJob.sampleCount : 1;
        // Resizing would discard a feedback target's content, and does not reduce the vertex processing time.
        const bool canDownscale =
            !m_frameResult.hasFeedback && m_frameResult.getPrimitiveCount() < quint64(m_size.x) * m_size.y / 4;
        nextJob.cancelsIfSlow = canDownscale && m_fullFrameMilliseconds <= maxFullSizeMilliseconds;
        if (canDownscale && !nextJob.cancelsIfSlow) {
            const int divisor =
                std::min(int(std::ceil(std::sqrt(m_fullFrameMilliseconds / maxFullSizeMilliseconds))), 12);
            nextJob.size = glm::max(m_size / divisor, 1);
            nextJob.mouse = {m_mouse.position / float(divisor), m_mouse.drag / float(divisor)};
        }
    }
    // A waiting final frame is outdated by a newer job of either kind.
    m_finalFrameSlot.discardWaitingTask();
    EngineTaskSlot& slot = isPreviewFrame ? m_previewFrameSlot : m_finalFrameSlot;
    slot.submit([this, nextJob, revision = m_revision, state = m_engineFrameState](Engine& engine,
                                                                                   const WaitOptions& waitOptions) {
        *state = {revision, nextJob.frameIndex, nextJob.project.view.timeSeconds, nextJob.timeStep,
                  nextJob.previousTargets};
        return [this, result = engine.renderFrame(nextJob, waitOptions), nextJob, revision] {
            handleFrameResult(result, nextJob, revision);
        };
    });
}

void LivePreview::handleFrameResult(FrameResult frameResult, const RenderJob& job, int revision)
{
    updateFrameTimeEstimate(frameResult, job);
    if (frameResult.isCancelled) {
        // Without a newer revision, it was cancelled for being slow. Resubmit it; it will be downscaled.
        if (revision == m_revision)
            submitFrame(job.isPreviewFrame);
        return;
    }
    if (frameResult.image.isNull() && !m_frameResult.draws.empty())
        frameResult.image = m_frameResult.image;
    m_frameResult = std::move(frameResult);
    m_renderedJob = job;
    m_renderedRevision = revision;

    const bool isCurrent = revision == m_revision;
    m_isFinalFrame = isCurrent && !job.isPreviewFrame;
    if (m_isPlaying && m_frameResult.isAnimated && m_frameResult.isRenderable) {
        if (job.frameIndex == m_frameIndex && !m_animationTimer.isActive() &&
            (isCurrent || !m_frameResult.hasFeedback))
            scheduleAnimationFrame();
    } else {
        m_timeSinceAdvance.invalidate();
        if (clearRenderedInputEvents() || m_hasDeferredInput)
            scheduleFrame();
        else if (isCurrent && job.isPreviewFrame)
            m_finalFrameTimer.start(m_timeSinceEdit.isValid() &&
                                            !m_timeSinceEdit.hasExpired(typingTimeoutMilliseconds)
                                        ? typingTimeoutMilliseconds
                                        : finalFrameDelayMilliseconds);
    }
    emit frameUpdated();
    if (m_isFinalFrame)
        emit finalFrameReady();
}

void LivePreview::updateFrameTimeEstimate(const FrameResult& frameResult, const RenderJob& job)
{
    if (frameResult.executedDrawCount == 0 && (!frameResult.isCancelled || frameResult.renderMilliseconds <= 0))
        return;
    const double scale = double(m_size.x) * m_size.y / job.size.x / job.size.y;
    const double milliseconds = frameResult.renderMilliseconds * scale / (frameResult.sampleCount > 1 ? 2 : 1);
    // A measurement that includes compile time is only an upper bound.
    m_fullFrameMilliseconds =
        frameResult.includesCompileTime ? std::min(milliseconds, m_fullFrameMilliseconds) : milliseconds;
}

void LivePreview::scheduleAnimationFrame()
{
    // Each deadline follows from the previous one, so that the timer's delays do not add up.
    const auto now = std::chrono::steady_clock::now();
    m_frameDeadline = std::clamp(m_frameDeadline + m_frameInterval, now, now + m_frameInterval);
    if (m_frameDeadline > now || !m_timeSinceAdvance.isValid()) {
        m_animationTimer.start(std::chrono::round<std::chrono::milliseconds>(
            m_timeSinceAdvance.isValid() ? m_frameDeadline - now : m_frameInterval));
        return;
    }
    // The next frame is late, so it renders while this one is presented.
    advanceAnimation();
    submitScheduledFrame();
}

void LivePreview::advanceAnimation()
{
    m_timeStep = m_timeSinceAdvance.isValid() ? double(m_timeSinceAdvance.nsecsElapsed()) / 1e9 : 1.0 / 60;
    m_timeSinceAdvance.start();
    ++m_frameIndex;
    clearRenderedInputEvents();
    m_previousTargets = m_frameResult.targets;
    const ViewState& view = m_document.project().view;
    m_document.setView({view.camera, view.timeSeconds + m_timeStep});
}

} // namespace lampwork
