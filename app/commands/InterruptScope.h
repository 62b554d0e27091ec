#pragma once

#include <stop_token>
#include <thread>

namespace lampwork {

/// Defers Ctrl+C and SIGTERM, so that a command can delete its temporary files. The signal requests a stop, and
/// ends the process when this object is destroyed, or after 5 s.
class InterruptScope {
public:
    InterruptScope();
    ~InterruptScope();
    Q_DISABLE_COPY_MOVE(InterruptScope)

    std::stop_token getStopToken() const { return m_stopSource.get_token(); }

private:
    std::stop_source m_stopSource;
    std::jthread m_pollingThread;
};

} // namespace lampwork
