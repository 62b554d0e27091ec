#pragma once

#include <QObject>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <optional>
#include <stop_token>
#include <thread>

namespace lampwork {

class TaskSlot;

/// In ascending order. Waiting tasks of equal priority start in FIFO order.
enum class TaskPriority {
    Idle,
    Low,
    Normal,
    High,
    Interactive, ///< While such a task waits, every running slot task is requested to stop.
};

struct TaskContext {
    /// The task should return soon: it was superseded, preempted, stopped or cancelled.
    std::stop_token stopToken;
    /// The task was cancelled, so its completion will not run.
    std::stop_token cancelToken;
    /// Thread-safe. Empty unless TaskSlotOptions::onProgress is set.
    std::function<void(float fraction)> reportProgress;
};

/// Runs on the thread of the TaskSlot. May be empty.
using TaskCompletion = std::function<void()>;
/// Runs on a worker thread.
using Task = std::function<TaskCompletion(const TaskContext& context)>;

/// Runs tasks on worker threads, which start on demand and live until it is destroyed. Can be constructed before
/// QCoreApplication. Must outlive its slots.
class TaskScheduler {
public:
    explicit TaskScheduler(int maxThreadCount = 1);
    /// Waits for the running tasks, and for every function passed to post().
    ~TaskScheduler();

    /// Runs `function` before any waiting slot task, in FIFO order. It is never replaced or cancelled.
    void post(std::function<void()> function);
    /// Calls TaskSlot::cancel() on every slot. Call it on the thread of the slots.
    void cancelAll();
    /// Blocks until no task is waiting or running. Does not deliver completions.
    void waitUntilIdle();

private:
    friend class TaskSlot;
    using Clock = std::chrono::steady_clock;

    struct SlotTask {
        TaskSlot* slot = nullptr; ///< Null once cancelled.
        quint64 id = 0;
        TaskPriority priority = TaskPriority::Normal;
        Task function;
        std::stop_source stopSource;
        std::stop_token cancelToken;
        std::optional<Clock::time_point> preemptionTime; ///< The earliest; reset once preemption is scheduled.
    };
    using TaskList = std::list<SlotTask>;

    // The following functions require `m_mutex`.
    void enqueueTask(SlotTask task);
    static void preemptTask(SlotTask& task);
    void wakeWorker();
    bool hasInteractiveTask() const;
    TaskList::iterator selectNextTask();
    void runSlotTask(TaskList::iterator task, std::unique_lock<std::mutex>& lock);

    void runWorker();

    int m_maxThreadCount;
    std::mutex m_mutex;
    std::condition_variable m_workCondition;
    std::condition_variable m_idleCondition;
    std::deque<std::function<void()>> m_postedFunctions;
    TaskList m_waitingTasks;
    TaskList m_runningTasks;
    std::vector<TaskSlot*> m_slots;
    int m_busyThreadCount = 0;
    bool m_wasLastTaskInteractive = false;
    bool m_isShuttingDown = false;
    std::vector<std::thread> m_threads;
};

struct TaskSlotOptions {
    TaskPriority priority = TaskPriority::Normal;
    /// A running task is not superseded or preempted until it has run for this long.
    std::chrono::milliseconds minRunTime{0};
    /// Receives TaskContext::reportProgress() on the thread of the slot.
    std::function<void(float fraction)> onProgress;
};

/// One caller's position in a TaskScheduler. It holds at most one waiting and one running task. Use it on the
/// thread that constructed it, whose event loop delivers the completions.
class TaskSlot {
public:
    explicit TaskSlot(TaskScheduler& scheduler, TaskSlotOptions options = {});
    /// Calls cancel(). A running task continues until it returns, so it must not refer to the slot's owner.
    ~TaskSlot();

    /// Replaces the waiting task, and requests the running one to stop. The running task's completion is still
    /// delivered; call cancel() first to drop it.
    void submit(Task task);
    void discardWaitingTask();
    /// Requests both tasks to stop. Their completions are still delivered.
    void requestStop();
    /// Discards the waiting task, requests the running one to stop, and drops every undelivered completion.
    void cancel();
    /// True from submit() until that task is discarded or cancelled, or until just before its completion runs.
    bool isBusy() const { return m_pendingTaskId != 0; }

private:
    friend class TaskScheduler;

    /// Queues `callback` to the slot's thread, where it runs unless `cancelToken` is stopped by then.
    void dispatchCallback(const std::stop_token& cancelToken, std::function<void()> callback);

    TaskScheduler& m_scheduler;
    const TaskSlotOptions m_options;
    QObject m_receiver;
    std::stop_source m_cancelSource; ///< Shared by all tasks since the last cancel().
    quint64 m_lastTaskId = 0;
    quint64 m_pendingTaskId = 0;
};

} // namespace lampwork
