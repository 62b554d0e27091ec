#pragma once

#include "core/engine/Engine.h"

namespace lampwork::debugger {

struct DrawTime {
    int drawIndex = 0;
    QString title;
    DrawCounts counts;              ///< Of the fastest run.
    glm::ivec3 invocationCounts{0}; ///< Of a compute shader.
};

/// Renders the renderable `plan` several times, and returns the shortest time of each draw call, which excludes
/// compilation, uploads, clearing and readback.
Result<std::vector<DrawTime>> measureDrawTimes(Engine& engine, const RenderJob& job, const FramePlan& plan,
                                               const WaitOptions& waitOptions);

/// Returns one line per draw call, with its time, its share of the total, and its counts.
QStringList formatDrawTimes(std::span<const DrawTime> times);

} // namespace lampwork::debugger
