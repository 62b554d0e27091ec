#pragma once

#include "core/debugger/DebugSession.h"

namespace lampwork::debugger {

/// The loop iterations that fragment shaders execute at each pixel of a surface.
struct HeatMap {
    glm::ivec2 size{0};
    std::vector<qint64> iterationCounts; ///< Top row first; -1 where there is no fragment.
    qint64 maxCount = 0;
    double meanCount = 0; ///< Over the pixels that have a fragment.

    /// Maps 0 to `maxCount` onto colorMapStops. A pixel without a fragment is black.
    QImage createImage() const;
};

/// Sums the iterations of every draw call into the render target `targetName`. If that is empty, sums those into
/// the framebuffer and into each render target that has its size and the camera's viewpoint. An opaque draw call
/// contributes its front-most fragment, and any other all its fragments.
Result<HeatMap> computeHeatMap(DebugSession& session, const QString& targetName = {});

} // namespace lampwork::debugger
