#include "core/platform/Display.h"

namespace lampwork {

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsSet);
}

bool canEmbedOpenGlWindow()
{
    return true;
}

} // namespace lampwork
