#include "core/platform/Display.h"

namespace lampwork {

bool hasDisplay()
{
    return true; // Every process has a desktop, even if nobody sees it.
}

bool canEmbedOpenGlWindow()
{
    return false; // Embedding takes the keyboard focus, and under Wine such a window shows no frames.
}

} // namespace lampwork
