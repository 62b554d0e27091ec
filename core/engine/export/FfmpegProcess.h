#pragma once

#include "core/base/Diagnostic.h"
#include "core/ipc/ChildProcess.h"

namespace lampwork {

/// Returns the path of the ffmpeg on PATH, or an error that says how to install it.
Result<QString> findFfmpeg();

/// One run of ffmpeg. Every call blocks, and fails if a stop is requested. The destructor kills the process.
class FfmpegProcess {
public:
    /// `outputPath` is only the location of errors: a user's file name is never passed to ffmpeg, which would parse
    /// it as an option, protocol or pattern.
    explicit FfmpegProcess(QString outputPath) : m_outputPath(std::move(outputPath)) {}
    ~FfmpegProcess();

    Result<void> start(const QStringList& arguments, const QString& workingDirectory);
    /// Returns when the pipe to standard input has accepted all of `bytes`, so that none accumulate in memory.
    Result<void> writeInput(const QByteArray& bytes, const WaitOptions& waitOptions);
    /// Closes standard input and waits for a successful exit. If `arguments` has `-progress pipe:1`, reports the
    /// fraction of `frameCount` that is encoded.
    Result<void> waitForExit(const WaitOptions& waitOptions, int frameCount);

private:
    /// Call it after a stop request or an unsuccessful exit.
    std::unexpected<Diagnostic> makeProcessFailure(const WaitOptions& waitOptions);

    QString m_outputPath;
    QProcess m_process;
};

} // namespace lampwork
