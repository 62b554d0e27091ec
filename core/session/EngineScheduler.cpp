#include "core/session/EngineScheduler.h"

namespace lampwork {

EngineScheduler::EngineScheduler()
{
    m_scheduler.post([this] { m_engine = std::make_unique<Engine>(); });
}

EngineScheduler::~EngineScheduler()
{
    m_shutdownSource.request_stop();
    m_scheduler.post([this] { m_engine.reset(); });
}

void EngineScheduler::invalidateFile(const QString& path)
{
    m_scheduler.post([this, path] { m_engine->invalidateFile(path); });
}

EngineTaskSlot::EngineTaskSlot(EngineScheduler& scheduler, TaskSlotOptions options)
    : m_scheduler(scheduler), m_slot(scheduler.m_scheduler, std::move(options))
{
}

void EngineTaskSlot::submit(EngineTask task)
{
    m_slot.submit([&scheduler = m_scheduler, engineTask = std::move(task)](const TaskContext& context) {
        return engineTask(*scheduler.m_engine, {.inactivityTimeout = std::chrono::seconds(20),
                                                .stopToken = scheduler.m_shutdownSource.get_token(),
                                                .preemptToken = context.stopToken,
                                                .importStopToken = context.cancelToken,
                                                .onProgress = context.reportProgress});
    });
}

void EngineTaskSlot::releaseSurfaces()
{
    submit([](Engine& engine, const WaitOptions& waitOptions) {
        engine.releaseSurfaces(waitOptions);
        return nullptr;
    });
}

} // namespace lampwork
