#include "core/session/debugger/LiveComparison.h"

#include "core/debugger/DebugSession.h"

#include <QPainter>

namespace lampwork {
namespace {

/// Whether `first` and `second`, which must be jobs of the same target, render the same image.
bool areJobsEquivalent(const RenderJob& first, const RenderJob& second)
{
    return first.size == second.size && first.frameIndex == second.frameIndex &&
           first.previousTargets == second.previousTargets && first.displayedTarget == second.displayedTarget &&
           first.cubeFace == second.cubeFace && first.mouse.position == second.mouse.position &&
           first.mouse.drag == second.mouse.drag && first.keyboard == second.keyboard &&
           first.project.view == second.project.view && first.project.preset == second.project.preset;
}

} // namespace

LiveComparison::LiveComparison(LivePreview& preview, QObject* parent) : QObject(parent), m_preview(preview)
{
    connect(&preview, &LivePreview::frameUpdated, this, &LiveComparison::syncWithPreview);
}

void LiveComparison::setTarget(std::optional<ComparisonTarget> target)
{
    m_target = std::move(target);
    ++m_targetGeneration;
    m_frameCache.clear();
    m_errorMessage.clear();
    setImages({}, {});
    if (!m_target) {
        m_cacheOwner = {};
        m_taskSlot.releaseSurfaces();
    }
    syncWithPreview();
    emit settingsChanged();
}

void LiveComparison::setSharedState(debugger::SharedState sharedState)
{
    if (m_target)
        setTarget(ComparisonTarget{m_target->title, m_target->project, sharedState});
}

void LiveComparison::setLayout(Layout layout)
{
    m_layout = layout;
    emit settingsChanged();
}

void LiveComparison::setWipePosition(double wipePosition)
{
    m_wipePosition = std::clamp(wipePosition, 0.0, 1.0);
    emit settingsChanged();
}

const ImageDifference* LiveComparison::getDifference()
{
    if (!m_difference && !m_imageB.isNull() && m_imageA.size() == m_imageB.size())
        m_difference = computeImageDifference(m_imageA, m_imageB);
    return m_difference ? &*m_difference : nullptr;
}

void LiveComparison::compositeImage(QImage& image)
{
    if (m_imageB.isNull())
        return;
    if (m_layout == Layout::Difference) {
        image = getDifference() ? getDifference()->image : image;
        return;
    }
    // A never waits for B, so B's image can be one frame older.
    const QImage imageA = image;
    const QRect imageRect = imageA.rect();
    QPainter painter(&image);
    if (m_layout == Layout::Wipe) {
        painter.setClipRect(imageRect.adjusted(qRound(m_wipePosition * imageRect.width()), 0, 0, 0));
        painter.drawImage(imageRect, m_imageB);
        return;
    }
    const QRect leftRect(0, imageRect.height() / 4, imageRect.width() / 2, imageRect.height() / 2);
    painter.fillRect(imageRect, QColor(14, 15, 19));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(leftRect, imageA);
    painter.drawImage(leftRect.translated(imageRect.width() - leftRect.width(), 0), m_imageB);
}

void LiveComparison::syncWithPreview()
{
    const FrameResult& frameResult = m_preview.frameResult();
    if (!m_target || !frameResult.isRenderable || frameResult.image.isNull())
        return;
    RenderJob job = debugger::createComparisonJob(m_preview.renderedJob(), frameResult, m_target->project,
                                                  m_target->sharedState);
    job.cacheOwner = m_cacheOwner.getRef();
    if (const auto cached = m_frameCache.find(job.sampleCount);
        cached != m_frameCache.end() && areJobsEquivalent(cached->second.job, job)) {
        setImages(frameResult.image, cached->second.image);
        return;
    }
    m_taskSlot.submit([this, initialJob = std::move(job), synchronizeJob = m_preview.createJobSynchronizer(),
                       a = frameResult.image,
                       generation = m_targetGeneration](Engine& engine, const WaitOptions& waitOptions) {
        RenderJob jobB = initialJob;
        synchronizeJob(jobB);
        return [this, jobB, a, generation, b = engine.renderFrame(jobB, waitOptions)] {
            if (b.isCancelled || generation != m_targetGeneration)
                return;
            const Diagnostic* error = findFirstError(b.diagnostics);
            m_errorMessage = b.image.isNull() && error ? error->toString() : QString();
            m_frameCache[jobB.sampleCount] = {jobB, b.image};
            setImages(a, b.image);
        };
    });
}

void LiveComparison::setImages(const QImage& imageA, const QImage& imageB)
{
    m_imageA = imageA;
    m_imageB = imageB;
    m_difference.reset();
    emit imagesChanged();
}

} // namespace lampwork
