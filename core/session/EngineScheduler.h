#pragma once

#include "core/base/TaskScheduler.h"
#include "core/engine/Engine.h"

namespace lampwork {

/// A TaskScheduler whose one thread owns an Engine. Can be constructed before QCoreApplication, so that the driver
/// starts early. Long work, such as an export, uses an Engine and a scheduler of its own instead.
class EngineScheduler {
public:
    EngineScheduler();
    ~EngineScheduler();

    /// Cancels the tasks of every slot, including a mesh import.
    void cancelAll() { m_scheduler.cancelAll(); }
    /// Removes the cached assets that depend on `path` before the next task runs.
    void invalidateFile(const QString& path);

private:
    friend class EngineTaskSlot;

    std::unique_ptr<Engine> m_engine; ///< Created, used and destroyed on the worker thread.
    std::stop_source m_shutdownSource;
    TaskScheduler m_scheduler; ///< Declared last, so that its destructor waits while the other members exist.
};

using EngineTask = std::function<TaskCompletion(Engine& engine, const WaitOptions& waitOptions)>;

/// A TaskSlot for tasks that use the Engine of an EngineScheduler.
class EngineTaskSlot {
public:
    EngineTaskSlot(EngineScheduler& scheduler, TaskSlotOptions options);

    /// See TaskSlot::submit(). A superseded or preempted task still completes its mesh import.
    void submit(EngineTask task);
    /// Submits a task that makes the renderer free the surfaces of destroyed cache owners.
    void releaseSurfaces();
    void discardWaitingTask() { m_slot.discardWaitingTask(); }
    void cancel() { m_slot.cancel(); }
    bool isBusy() const { return m_slot.isBusy(); }

private:
    EngineScheduler& m_scheduler;
    TaskSlot m_slot;
};

} // namespace lampwork
