#pragma once

#include <QStringList>

namespace lampwork::test::desktop {

/// Runs xdotool, and processes events until it exits. Fails the test unless it succeeds.
void runXdotool(const QStringList& arguments);

/// Waits for a visible window that matches `criteria`, which are arguments of "xdotool search", and gives it the
/// keyboard focus.
void focusWindow(const QStringList& criteria);

} // namespace lampwork::test::desktop
