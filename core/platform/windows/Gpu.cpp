#include "core/platform/Gpu.h"

namespace lampwork::gl {

std::vector<Gpu> listGpus()
{
    return {}; // WGL cannot select a GPU. The user assigns one to a program in Windows' graphics settings.
}

} // namespace lampwork::gl
