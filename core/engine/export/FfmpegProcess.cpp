#include "core/engine/export/FfmpegProcess.h"

#include <QStandardPaths>

namespace lampwork {
namespace {

constexpr int ffmpegPollMilliseconds = 10;

} // namespace

Result<QString> findFfmpeg()
{
    QString path = QStandardPaths::findExecutable("ffmpeg");
    if (path.isEmpty())
        return makeFailure({}, Tr::tr("GIF, MP4 and WebM require ffmpeg, which was not found on PATH; install the "
                                      "ffmpeg package, or export numbered images"));
    return path;
}

FfmpegProcess::~FfmpegProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

Result<void> FfmpegProcess::start(const QStringList& arguments, const QString& workingDirectory)
{
    return findFfmpeg().and_then([&](const QString& program) -> Result<void> {
        m_process.setWorkingDirectory(workingDirectory);
        // Without -xerror, ffmpeg exits with status 0 if it cannot write the end of the file.
        m_process.start(program, QStringList{"-nostdin", "-xerror", "-loglevel", "error"} + arguments);
        if (!m_process.waitForStarted())
            return makeFailure({m_outputPath}, Tr::tr("cannot start %1: %2").arg(program, m_process.errorString()));
        return {};
    });
}

Result<void> FfmpegProcess::writeInput(const QByteArray& bytes, const WaitOptions& waitOptions)
{
    m_process.write(bytes);
    while (m_process.state() == QProcess::Running && !waitOptions.isStopRequested()) {
        if (m_process.error() == QProcess::WriteError) { // It has closed its input, and is about to exit.
            m_process.waitForFinished(1000);
            break;
        }
        if (m_process.bytesToWrite() == 0)
            return {};
        m_process.waitForBytesWritten(ffmpegPollMilliseconds);
    }
    return makeProcessFailure(waitOptions);
}

Result<void> FfmpegProcess::waitForExit(const WaitOptions& waitOptions, int frameCount)
{
    constexpr QByteArrayView progressKey = "frame=";
    m_process.closeWriteChannel();
    while (m_process.state() == QProcess::Running && !waitOptions.isStopRequested()) {
        m_process.waitForFinished(ffmpegPollMilliseconds);
        while (m_process.canReadLine())
            if (const QByteArray line = m_process.readLine();
                line.startsWith(progressKey) && waitOptions.onProgress)
                waitOptions.onProgress(line.sliced(progressKey.size()).trimmed().toFloat() / float(frameCount));
    }
    if (waitOptions.isStopRequested() || m_process.exitStatus() != QProcess::NormalExit ||
        m_process.exitCode() != 0)
        return makeProcessFailure(waitOptions);
    return {};
}

std::unexpected<Diagnostic> FfmpegProcess::makeProcessFailure(const WaitOptions& waitOptions)
{
    if (waitOptions.isStopRequested())
        return makeFailure({m_outputPath}, Tr::tr("the export was cancelled"));
    // The first lines name the cause, and later ones its consequences.
    const QStringList logLines =
        QString::fromUtf8(m_process.readAllStandardError()).split('\n', Qt::SkipEmptyParts);
    QString reason = logLines.mid(0, 3).join("; ").simplified();
    if (reason.isEmpty())
        reason = m_process.exitStatus() == QProcess::CrashExit
                     ? Tr::tr("it crashed or was killed")
                     : Tr::tr("it exited with status %1").arg(m_process.exitCode());
    return makeFailure({m_outputPath}, Tr::tr("ffmpeg failed: %1").arg(reason));
}

} // namespace lampwork
