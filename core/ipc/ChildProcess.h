#pragma once

#include <QDeadlineTimer>
#include <QProcess>

#include <chrono>
#include <expected>
#include <functional>
#include <stop_token>

namespace lampwork {

/// The reason that a request to a child process failed.
enum class ProcessError {
    NotStarted,
    Crashed,
    TimedOut,      ///< It sent nothing for WaitOptions::inactivityTimeout.
    Cancelled,     ///< The caller cancelled the request.
    Rejected,      ///< It is still running, but cannot execute the request.
    GpuReset,      ///< The request caused a GPU reset.
    LoopTruncated, ///< The driver ended the loops of a shader early.
};

/// The timeouts, stop tokens and progress callback for waiting on a child process.
struct WaitOptions {
    std::chrono::milliseconds inactivityTimeout{30'000};
    /// Ends any wait within 10 ms, with ProcessError::Cancelled. The child is killed.
    std::stop_token stopToken;
    /// Has the same effect as `stopToken` when it expires.
    QDeadlineTimer deadline{QDeadlineTimer::Forever};
    /// Ends a renderer request at its next progress message. Killing the renderer costs 0.1 s and all its caches,
    /// so it is killed only after 1 s of inactivity.
    std::stop_token preemptToken;
    /// Ends a mesh import, which ignores `preemptToken` because the mesh is still useful to the next frame.
    std::stop_token importStopToken;
    std::function<void(float fraction)> onProgress;

    /// Whether a renderer request should end.
    bool isStopRequested() const { return stopToken.stop_requested() || preemptToken.stop_requested(); }
};

/// Runs one of Lampwork's worker executables and exchanges messages with it. Every call blocks, and none needs an
/// event loop. The destructor kills the process.
class ChildProcess {
public:
    ChildProcess(const QString& executableName, const QStringList& arguments);
    ~ChildProcess();

    void send(const QByteArray& message);
    std::expected<QByteArray, ProcessError> receive(const WaitOptions& waitOptions);
    // These two do not block.
    bool hasExited();
    /// Whether receive() has something to read, or an exit to report.
    bool isReadable();
    QString program() const { return m_process.program(); }

private:
    QProcess m_process;
};

} // namespace lampwork
