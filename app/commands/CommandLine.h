#pragma once

#include "app/commands/Command.h"

namespace lampwork {

/// Whether `commandLine` (without the program name) requests a command, help or the version, which need no display.
bool isCommandInvocation(const QStringList& commandLine);
/// Runs the command that `commandLine` names, and prints its result.
ExitStatus runCommandLine(const QStringList& commandLine);
/// Parses `commandLine` as the arguments of `command`, runs it and prints its result.
ExitStatus runCommand(const Command& command, const QStringList& commandLine);

} // namespace lampwork
