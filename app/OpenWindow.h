#pragma once

#include "app/commands/Command.h"

namespace lampwork {

/// Creates the QApplication, opens the main window on the inputs in `commandLineArguments`, and returns when the
/// window closes.
ExitStatus openWindow(int& argc, char** argv, const QStringList& commandLineArguments);

} // namespace lampwork
