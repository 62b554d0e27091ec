#include "app/commands/InterruptScope.h"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace lampwork {
namespace {

/// 0 until a signal arrives. It is polled, because a handler may not run the callbacks of a stop request.
std::atomic<int> pendingSignal;

void storePendingSignal(int signalNumber)
{
    pendingSignal = signalNumber;
}

void setInterruptHandler(void (*handler)(int))
{
    // A shell makes its background jobs ignore SIGINT.
    for (const int signalNumber : {SIGINT, SIGTERM})
        if (std::signal(signalNumber, handler) == SIG_IGN)
            std::signal(signalNumber, SIG_IGN);
}

void raisePendingSignal()
{
    setInterruptHandler(SIG_DFL);
    if (pendingSignal != 0)
        std::raise(pendingSignal);
}

/// Returns false as soon as `stopToken` has a stop request.
bool sleepUnlessStopped(std::chrono::milliseconds duration, const std::stop_token& stopToken)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stopToken, duration, [] { return false; });
    return !stopToken.stop_requested();
}

} // namespace

InterruptScope::InterruptScope()
    : m_pollingThread([this](const std::stop_token& scopeEnd) {
          using namespace std::chrono_literals;
          while (pendingSignal == 0)
              if (!sleepUnlessStopped(50ms, scopeEnd))
                  return;
          m_stopSource.request_stop();
          if (sleepUnlessStopped(5s, scopeEnd))
              raisePendingSignal();
      })
{
    setInterruptHandler(storePendingSignal);
}

InterruptScope::~InterruptScope()
{
    raisePendingSignal();
}

} // namespace lampwork
