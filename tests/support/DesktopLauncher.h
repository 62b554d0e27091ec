#pragma once

#include <QSize>

#include <optional>

namespace lampwork::test::desktop {

inline constexpr QSize screenSize{1280, 720};
inline constexpr int timeoutMilliseconds = 20'000;
/// The environment variable with the path of the X server's framebuffer. It is set only on the private desktop.
inline constexpr auto framebufferVariable = "LAMPWORK_TEST_FRAMEBUFFER";

/// Starts the private desktop that Desktop.h describes, runs this program again on it, and returns its exit code.
/// Returns nothing if this process is on that desktop already.
std::optional<int> relaunchOnPrivateDesktop(int argc, char** argv);

} // namespace lampwork::test::desktop
