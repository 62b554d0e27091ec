#pragma once

#include <QString>

#include <vector>

namespace lampwork::gl {

struct Gpu {
    QString name;
    bool isPrimary = false; ///< The firmware displays on it: a laptop's integrated GPU, or a desktop's card.
    bool isSoftware = false;
    void* device = nullptr; ///< The system's handle, such as an EGLDeviceEXT.
};

/// Lists the GPUs without initializing any, which would wake one that is powered down. Requires loadGlLibrary().
std::vector<Gpu> listGpus();

} // namespace lampwork::gl
