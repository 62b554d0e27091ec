#include "tests/support/DesktopLauncher.h"

#include <qt_windows.h>

namespace lampwork::test::desktop {

std::optional<int> relaunchOnPrivateDesktop(int /*argc*/, char** /*argv*/)
{
    // scripts/test-windows provides the desktop.
    if (QSize(GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)) == screenSize)
        return std::nullopt;
    qCritical("This program needs a screen of %dx%d pixels", screenSize.width(), screenSize.height());
    return 1;
}

} // namespace lampwork::test::desktop
