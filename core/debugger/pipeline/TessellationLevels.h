#pragma once

#include "core/glsl/reflection/TessellationLayout.h"

#include <glm/glm.hpp>

namespace lampwork::debugger {

struct TessellationLevel {
    float written = 0;
    float clamped = 0;    ///< To the range of the spacing.
    int segmentCount = 0; ///< `clamped`, rounded up as the spacing requires. 0 if the patch is discarded.
};

/// The levels of one patch. Those that its domain ignores are omitted.
struct PatchLevels {
    std::vector<TessellationLevel> outer;
    std::vector<TessellationLevel> inner;

    bool isDiscarded() const { return outer.front().segmentCount == 0; }
};

/// Returns a line such as "outer[0]: written 4.5, clamped 4.5, segments 5".
QString describeLevel(const QString& name, const TessellationLevel& level);
/// Applies the rules of OpenGL's tessellator, whose limit is `maxLevel`.
PatchLevels computePatchLevels(const glsl::TessLayout& layout, const glm::vec4& outer, glm::vec2 inner,
                               int maxLevel);

} // namespace lampwork::debugger
