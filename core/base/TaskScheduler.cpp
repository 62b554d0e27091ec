#include "core/base/TaskScheduler.h"

#include <QThread>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace lampwork {

TaskScheduler::TaskScheduler(int maxThreadCount) : m_maxThreadCount(maxThreadCount)
{
    // Qt treats the first thread that calls this as the main thread.
    QThread::currentThread();
}

TaskScheduler::~TaskScheduler()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isShuttingDown = true;
    }
    m_workCondition.notify_all();
    for (std::thread& thread : m_threads)
        thread.join();
}

void TaskScheduler::post(std::function<void()> function)
{
    const std::lock_guard lock(m_mutex);
    m_postedFunctions.push_back(std::move(function));
    wakeWorker();
}

void TaskScheduler::cancelAll()
{
    for (TaskSlot* slot : m_slots)
        slot->cancel();
}

void TaskScheduler::waitUntilIdle()
{
    std::unique_lock lock(m_mutex);
    m_idleCondition.wait(
        lock, [this] { return m_busyThreadCount == 0 && m_postedFunctions.empty() && m_waitingTasks.empty(); });
}

void TaskScheduler::enqueueTask(SlotTask task)
{
    for (SlotTask& runningTask : m_runningTasks)
        if (runningTask.slot == task.slot || task.priority == TaskPriority::Interactive)
            preemptTask(runningTask);
    if (const auto previousTask = std::ranges::find(m_waitingTasks, task.slot, &SlotTask::slot);
        previousTask != m_waitingTasks.end())
        *previousTask = std::move(task);
    else
        m_waitingTasks.push_back(std::move(task));
    wakeWorker();
}

void TaskScheduler::preemptTask(SlotTask& task)
{
    const std::optional<Clock::time_point> preemptionTime = std::exchange(task.preemptionTime, std::nullopt);
    if (!preemptionTime)
        return;
    const auto delay = std::chrono::ceil<std::chrono::milliseconds>(*preemptionTime - Clock::now());
    if (delay.count() <= 0)
        task.stopSource.request_stop();
    else
        QTimer::singleShot(delay, [stopSource = task.stopSource]() mutable { stopSource.request_stop(); });
}

void TaskScheduler::wakeWorker()
{
    const auto taskCount = m_busyThreadCount + std::ssize(m_postedFunctions) + std::ssize(m_waitingTasks);
    if (std::ssize(m_threads) < std::min<qsizetype>(taskCount, m_maxThreadCount))
        m_threads.emplace_back([this] { runWorker(); });
    m_workCondition.notify_one();
}

bool TaskScheduler::hasInteractiveTask() const
{
    return std::ranges::contains(m_waitingTasks, TaskPriority::Interactive, &SlotTask::priority);
}

auto TaskScheduler::selectNextTask() -> TaskList::iterator
{
    const auto computeRank = [this](const SlotTask& task) {
        const bool canStart = !std::ranges::contains(m_runningTasks, task.slot, &SlotTask::slot);
        // An animation always has a waiting task. Run another one between two of them, to prevent starvation.
        const bool shouldYield = m_wasLastTaskInteractive && task.priority == TaskPriority::Interactive;
        return std::tuple(canStart, !shouldYield, task.priority);
    };
    const auto task = std::ranges::max_element(m_waitingTasks, {}, computeRank);
    return task != m_waitingTasks.end() && std::get<0>(computeRank(*task)) ? task : m_waitingTasks.end();
}

void TaskScheduler::runSlotTask(TaskList::iterator task, std::unique_lock<std::mutex>& lock)
{
    m_runningTasks.splice(m_runningTasks.end(), m_waitingTasks, task);
    m_wasLastTaskInteractive = task->priority == TaskPriority::Interactive;
    const TaskSlotOptions& options = task->slot->m_options;
    task->preemptionTime = Clock::now() + options.minRunTime;
    if (options.minRunTime.count() == 0 && hasInteractiveTask())
        preemptTask(*task);
    TaskContext context{task->stopSource.get_token(), task->cancelToken};
    if (options.onProgress)
        context.reportProgress = [this, task](float fraction) {
            const std::lock_guard progressLock(m_mutex);
            if (TaskSlot* slot = task->slot)
                slot->dispatchCallback(task->cancelToken,
                                       [slot, fraction] { slot->m_options.onProgress(fraction); });
        };

    lock.unlock();
    TaskCompletion completion = std::exchange(task->function, nullptr)(context);
    lock.lock();

    if (TaskSlot* slot = task->slot)
        slot->dispatchCallback(task->cancelToken, [slot, id = task->id, onFinished = std::move(completion)] {
            if (slot->m_pendingTaskId == id)
                slot->m_pendingTaskId = 0;
            if (onFinished)
                onFinished();
        });
    m_runningTasks.erase(task);
}

void TaskScheduler::runWorker()
{
    std::unique_lock lock(m_mutex);
    for (;;) {
        const auto task = selectNextTask();
        if (m_postedFunctions.empty() && task == m_waitingTasks.end()) {
            m_idleCondition.notify_all();
            if (m_isShuttingDown)
                return;
            m_workCondition.wait(lock);
            continue;
        }
        ++m_busyThreadCount;
        if (m_postedFunctions.empty()) {
            runSlotTask(task, lock);
        } else {
            std::function<void()> function = std::move(m_postedFunctions.front());
            m_postedFunctions.pop_front();
            lock.unlock();
            std::exchange(function, nullptr)();
            lock.lock();
        }
        --m_busyThreadCount;
    }
}

TaskSlot::TaskSlot(TaskScheduler& scheduler, TaskSlotOptions options)
    : m_scheduler(scheduler), m_options(std::move(options))
{
    m_scheduler.m_slots.push_back(this);
}

TaskSlot::~TaskSlot()
{
    cancel();
    std::erase(m_scheduler.m_slots, this);
}

void TaskSlot::submit(Task task)
{
    m_pendingTaskId = ++m_lastTaskId;
    const std::lock_guard lock(m_scheduler.m_mutex);
    m_scheduler.enqueueTask({.slot = this,
                             .id = m_pendingTaskId,
                             .priority = m_options.priority,
                             .function = std::move(task),
                             .cancelToken = m_cancelSource.get_token()});
}

void TaskSlot::discardWaitingTask()
{
    const std::lock_guard lock(m_scheduler.m_mutex);
    if (m_scheduler.m_waitingTasks.remove_if([this](const auto& task) { return task.slot == this; }) > 0)
        m_pendingTaskId = 0;
}

void TaskSlot::requestStop()
{
    const std::lock_guard lock(m_scheduler.m_mutex);
    for (auto* tasks : {&m_scheduler.m_waitingTasks, &m_scheduler.m_runningTasks})
        for (auto& task : *tasks)
            if (task.slot == this)
                task.stopSource.request_stop();
}

void TaskSlot::cancel()
{
    discardWaitingTask();
    std::exchange(m_cancelSource, {}).request_stop();
    requestStop();
    m_pendingTaskId = 0;
    const std::lock_guard lock(m_scheduler.m_mutex);
    for (auto& task : m_scheduler.m_runningTasks)
        if (task.slot == this)
            task.slot = nullptr;
}

void TaskSlot::dispatchCallback(const std::stop_token& cancelToken, std::function<void()> callback)
{
    QMetaObject::invokeMethod(
        &m_receiver,
        [cancelToken, queuedCallback = std::move(callback)] {
            if (!cancelToken.stop_requested())
                queuedCallback();
        },
        Qt::QueuedConnection);
}

} // namespace lampwork
