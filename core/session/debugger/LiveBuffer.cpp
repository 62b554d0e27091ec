#include "core/session/debugger/LiveBuffer.h"

#include "core/debugger/storage/BufferReading.h"

namespace lampwork {

LiveBuffer::LiveBuffer(LivePreview& preview, QObject* parent) : QObject(parent), m_preview(preview)
{
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(100);
    connect(&m_refreshTimer, &QTimer::timeout, this, &LiveBuffer::postRequest);
    connect(&preview, &LivePreview::frameUpdated, this, [this] {
        if (m_isActive && !m_refreshTimer.isActive())
            m_refreshTimer.start();
    });
}

void LiveBuffer::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) == isActive)
        return;
    if (isActive)
        return postRequest();
    m_refreshTimer.stop();
    m_taskSlot.cancel();
    m_cacheOwner = {};
    m_taskSlot.releaseSurfaces();
    m_contents = nullptr;
    emit updated();
}

void LiveBuffer::selectBlock(const QString& name)
{
    if (std::exchange(m_blockName, name) != name && m_isActive)
        postRequest();
}

void LiveBuffer::postRequest()
{
    m_blockNames = debugger::listStorageBlocks(m_preview.frameResult());
    if (!m_blockNames.contains(m_blockName))
        m_blockName = m_blockNames.value(0);
    if (m_blockName.isEmpty()) {
        m_taskSlot.cancel();
        m_contents = nullptr;
        emit updated();
        return;
    }
    RenderJob initialJob = m_preview.createJob();
    initialJob.cacheOwner = m_cacheOwner.getRef();
    m_taskSlot.submit([this, initialJob, synchronizeJob = m_preview.createJobSynchronizer(),
                       name = m_blockName](Engine& engine, WaitOptions waitOptions) -> TaskCompletion {
        RenderJob job = initialJob;
        synchronizeJob(job);
        const FramePlan plan = engine.planFrame(job, waitOptions);
        if (plan.isCancelled || !plan.isRenderable)
            return nullptr;
        // An animation always has a pending frame, which would preempt every attempt.
        if (plan.isAnimated)
            waitOptions.preemptToken = waitOptions.importStopToken;
        debugger::DebugSession session(engine, job, plan, waitOptions);
        const Contents result = debugger::readBufferContents(session, name);
        if (session.wasCancelled())
            return nullptr;
        return [this, result] {
            m_contents = result;
            emit updated();
        };
    });
}

} // namespace lampwork
