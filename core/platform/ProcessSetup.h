#pragma once

#include <QProcess>

namespace lampwork {

/// Prepares the standard streams for UTF-8, and selects the system's default for settings. Call it first in main().
void initializeProcess();

/// Returns the arguments of main() without the program name. Needs no QCoreApplication.
QStringList decodeArguments(int argc, char** argv);

/// Returns the path of the executable `name` in this executable's directory. Needs no QCoreApplication.
QString getWorkerExecutablePath(const QString& name);

inline quint64 computeWorkerMemoryLimit(quint64 physicalBytes)
{
    return std::max(physicalBytes / 2, quint64(2) << 30);
}

/// Configures `process` for one start: to be killed when this process exits for any reason, to crash without a dump
/// or a dialog, and to allocate at most computeWorkerMemoryLimit() bytes. On Linux it is also killed when the
/// thread that starts it exits.
void applyProcessLimits(QProcess& process);

} // namespace lampwork
