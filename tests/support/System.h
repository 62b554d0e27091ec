#pragma once

// What the tests need from the operating system. linux/ and windows/ implement it.

#include <QStringList>

#include <source_location>

namespace lampwork::test {

/// Skips the rest of the current test function on every system but Linux. `reason` completes "It needs Linux for".
void requireLinux(const QString& reason, std::source_location location = std::source_location::current());

/// Keeps this process from changing the user's settings outside the directory of `userDirectoryVariable`, such as
/// those that Qt stores for itself. `directory` is temporary.
void isolateSystemSettings(const QString& directory);

/// Creates a symbolic link, or on Windows a junction if `target` is a directory. Skips the rest of the current test
/// function if the system cannot.
void createLink(const QString& target, const QString& linkPath);

QList<qint64> listChildProcesses(qint64 processId);
bool isProcessRunning(qint64 processId);
/// Kills a child of this process and waits until it has exited. Returns false if there is no such process.
bool killChildProcess(qint64 processId);

} // namespace lampwork::test
