#include "core/ipc/ChildProcess.h"

#include "core/ipc/MessageFraming.h"
#include "core/platform/ProcessSetup.h"

namespace lampwork {

ChildProcess::ChildProcess(const QString& executableName, const QStringList& arguments)
{
    applyProcessLimits(m_process);
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(getWorkerExecutablePath(executableName), arguments);
}

ChildProcess::~ChildProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool ChildProcess::hasExited()
{
    return m_process.state() == QProcess::NotRunning || m_process.waitForFinished(0);
}

bool ChildProcess::isReadable()
{
    m_process.waitForReadyRead(0);
    return m_process.bytesAvailable() > 0 || m_process.state() == QProcess::NotRunning;
}

void ChildProcess::send(const QByteArray& message)
{
    writeMessage(m_process, message);
}

std::expected<QByteArray, ProcessError> ChildProcess::receive(const WaitOptions& waitOptions)
{
    using namespace std::chrono;
    constexpr int pollMilliseconds = 10;
    constexpr seconds preemptionTimeout{1};
    // Count polls instead of elapsed time, so that a system suspend does not cause a timeout.
    for (milliseconds inactiveTime{0};;) {
        if (std::optional<QByteArray> message = tryReadMessage(m_process))
            return std::move(*message);
        if (m_process.state() == QProcess::NotRunning)
            return std::unexpected(m_process.error() == QProcess::FailedToStart ? ProcessError::NotStarted
                                                                                : ProcessError::Crashed);
        if (waitOptions.stopToken.stop_requested() || waitOptions.deadline.hasExpired() ||
            (waitOptions.preemptToken.stop_requested() && inactiveTime > preemptionTimeout))
            return std::unexpected(ProcessError::Cancelled);
        if (inactiveTime >= waitOptions.inactivityTimeout)
            return std::unexpected(ProcessError::TimedOut);
        inactiveTime =
            m_process.waitForReadyRead(pollMilliseconds) ? 0ms : inactiveTime + milliseconds(pollMilliseconds);
    }
}

} // namespace lampwork
