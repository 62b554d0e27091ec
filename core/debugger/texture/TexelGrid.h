#pragma once

#include "core/assets/texture/PixelFormat.h"
#include "core/engine/graph/GraphResults.h"

namespace lampwork::debugger {

/// A rectangle of one mip level and layer, of which every `stride`th texel along each axis is read.
struct TexelRegion {
    glm::ivec2 origin{0};
    glm::ivec2 sampleCount{0};
    int stride = 1;

    bool operator==(const TexelRegion&) const = default;
};

/// The texels of a region, as a shader reads them.
struct TexelGrid {
    TexelRegion region;
    PixelFormat format = PixelFormat::Rgba8;
    FloatImage samples; ///< Holds the bits of integers, for an integer `format`.

    /// Calls `visit` with each sample as a `glm::dvec4`, row by row from the region's origin.
    void forEachSample(auto visit) const
    {
        const ChannelEncoding encoding = getPixelFormatInfo(format).encoding;
        for (const glm::vec4& bits : samples.getPixels())
            visit(encoding == ChannelEncoding::Int    ? glm::dvec4(glm::floatBitsToInt(bits))
                  : encoding == ChannelEncoding::Uint ? glm::dvec4(glm::floatBitsToUint(bits))
                                                      : glm::dvec4(bits));
    }
};

} // namespace lampwork::debugger
