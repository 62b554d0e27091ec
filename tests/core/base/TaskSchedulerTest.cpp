#include "core/base/TaskScheduler.h"

#include "tests/support/Suite.h"

#include <QSemaphore>

#include <latch>

namespace lampwork::test {
namespace {

/// Submits a task that runs until finish(), and waits until it has started.
class BlockingTask {
public:
    explicit BlockingTask(TaskSlot& slot, const TaskCompletion& completion = {})
    {
        slot.submit([state = m_state, completion](const TaskContext& context) {
            state->context = context;
            state->started.release();
            state->finished.acquire();
            return completion;
        });
        m_state->started.acquire();
    }
    ~BlockingTask() { finish(); }

    void finish() { m_state->finished.release(); }
    bool isStopRequested() const { return m_state->context.stopToken.stop_requested(); }
    bool isCancelled() const { return m_state->context.cancelToken.stop_requested(); }

private:
    struct State {
        QSemaphore started;
        QSemaphore finished;
        TaskContext context;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

class TaskSchedulerTest : public QObject {
    Q_OBJECT

    QStringList m_completedNames;

    TaskCompletion makeCompletion(const QString& name)
    {
        return [this, name] { m_completedNames << name; };
    }

    /// Appends " stopped" to `name` if the task starts with a stop request.
    Task makeTask(const QString& name)
    {
        return [this, name](const TaskContext& context) {
            return makeCompletion(context.stopToken.stop_requested() ? name + " stopped" : name);
        };
    }

    QString deliverCompletions(TaskScheduler& scheduler)
    {
        scheduler.waitUntilIdle();
        QCoreApplication::sendPostedEvents();
        return std::exchange(m_completedNames, {}).join(", ");
    }

private slots:
    void deliversProgressAndCompletionOnTheSlotThread()
    {
        TaskScheduler scheduler;
        std::thread::id workerThread;
        std::vector<std::thread::id> callbackThreads;
        TaskSlot slot(scheduler, {.onProgress = [&](float fraction) {
                          callbackThreads.push_back(std::this_thread::get_id());
                          m_completedNames << QString::number(fraction);
                      }});
        slot.submit([&](const TaskContext& context) {
            workerThread = std::this_thread::get_id();
            context.reportProgress(0.5F);
            return [&] {
                callbackThreads.push_back(std::this_thread::get_id());
                m_completedNames << (slot.isBusy() ? "busy" : "idle");
            };
        });
        QVERIFY(slot.isBusy());
        QCOMPARE(deliverCompletions(scheduler), "0.5, idle");
        QVERIFY(workerThread != std::this_thread::get_id());
        QVERIFY(callbackThreads == std::vector(2, std::this_thread::get_id()));
    }

    void newestTaskReplacesWaitingTaskAndStopsRunningTask()
    {
        TaskScheduler scheduler(2);
        TaskSlot slot(scheduler);
        BlockingTask first(slot, makeCompletion("first"));
        QVERIFY(!first.isStopRequested());
        slot.submit(makeTask("second"));
        slot.submit(makeTask("third"));
        QVERIFY(first.isStopRequested() && !first.isCancelled());
        first.finish();
        QCOMPARE(deliverCompletions(scheduler), "first, third");
    }

    void startsTasksByPriorityThenInOrder()
    {
        TaskScheduler scheduler;
        TaskSlot low(scheduler, {TaskPriority::Low});
        TaskSlot firstHigh(scheduler, {TaskPriority::High});
        TaskSlot secondHigh(scheduler, {TaskPriority::High});
        TaskSlot idle(scheduler, {TaskPriority::Idle});
        BlockingTask running(idle);
        low.submit(makeTask("low"));
        firstHigh.submit(makeTask("first"));
        secondHigh.submit(makeTask("second"));
        QVERIFY(!running.isStopRequested());
        running.finish();
        QCOMPARE(deliverCompletions(scheduler), "first, second, low");
    }

    void interactiveTaskPreemptsOthers()
    {
        TaskScheduler scheduler;
        TaskSlot interactive(scheduler, {TaskPriority::Interactive});
        TaskSlot high(scheduler, {TaskPriority::High});
        BlockingTask running(high);
        interactive.submit(makeTask("frame"));
        QVERIFY(running.isStopRequested() && !running.isCancelled());
    }

    void interactiveTasksDoNotStarveOthers()
    {
        TaskScheduler scheduler;
        TaskSlot interactive(scheduler, {TaskPriority::Interactive});
        TaskSlot firstIdle(scheduler, {TaskPriority::Idle});
        TaskSlot secondIdle(scheduler, {TaskPriority::Idle});
        BlockingTask running(interactive);
        interactive.submit(makeTask("frame"));
        firstIdle.submit(makeTask("first"));
        secondIdle.submit(makeTask("second"));
        running.finish();
        QCOMPARE(deliverCompletions(scheduler), "first stopped, frame, second");
    }

    void minRunTimeDelaysSupersedingButNotCancelling()
    {
        using namespace std::chrono_literals;
        TaskScheduler scheduler(2);
        TaskSlot longSlot(scheduler, {.minRunTime = 1h});
        TaskSlot shortSlot(scheduler, {.minRunTime = 100ms});
        const BlockingTask longTask(longSlot);
        const BlockingTask shortTask(shortSlot);
        longSlot.submit(makeTask("long"));
        shortSlot.submit(makeTask("short"));
        QTRY_VERIFY(shortTask.isStopRequested());
        QVERIFY(!longTask.isStopRequested());
        longSlot.cancel();
        QVERIFY(longTask.isStopRequested());
    }

    void destroyingSlotCancelsItsTasks()
    {
        TaskScheduler scheduler;
        auto slot = std::make_unique<TaskSlot>(scheduler);
        BlockingTask running(*slot, makeCompletion("running"));
        slot->submit(makeTask("waiting"));
        slot.reset();
        QVERIFY(running.isCancelled());
        running.finish();
        QCOMPARE(deliverCompletions(scheduler), "");
    }

    void finishedTaskIsDeliveredAfterStopButNotAfterCancel()
    {
        TaskScheduler scheduler;
        TaskSlot slot(scheduler);
        slot.submit(makeTask("first"));
        scheduler.waitUntilIdle();
        slot.requestStop();
        QCOMPARE(deliverCompletions(scheduler), "first");

        slot.submit(makeTask("second"));
        scheduler.waitUntilIdle();
        scheduler.cancelAll();
        QVERIFY(!slot.isBusy());
        slot.submit(makeTask("third"));
        QCOMPARE(deliverCompletions(scheduler), "third");
    }

    void runsPostedFunctionsInOrderBeforeDestruction()
    {
        std::vector<int> values;
        {
            TaskScheduler scheduler;
            for (int value = 0; value < 100; ++value)
                scheduler.post([&values, value] { values.push_back(value); });
            scheduler.cancelAll();
        }
        QVERIFY(values.size() == 100 && std::ranges::is_sorted(values));
    }

    void runsUpToMaxThreadCountFunctionsConcurrently()
    {
        constexpr int threadCount = 3;
        std::latch allStarted(threadCount);
        TaskScheduler scheduler(threadCount);
        for (int index = 0; index < threadCount; ++index)
            scheduler.post([&] { allStarted.arrive_and_wait(); });
        QTRY_VERIFY(allStarted.try_wait());
    }
};

LAMPWORK_SUITE(TaskSchedulerTest)

} // namespace
} // namespace lampwork::test

#include "TaskSchedulerTest.moc"
