#pragma once

#include "core/session/debugger/TraceStepper.h"

class QAction;

namespace lampwork {

class MainWindow;

/// Adds the commands for stepping, breakpoints and watches to the window, and shows the current line and the
/// breakpoints in the editor. Add Watch calls `showWatches`. Returns the actions for the
/// probe's toolbar.
QList<QAction*> addStepCommands(MainWindow& mainWindow, TraceStepper& stepper,
                                std::function<void(bool startsEditing)> showWatches);

} // namespace lampwork
