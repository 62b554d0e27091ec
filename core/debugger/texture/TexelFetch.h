#pragma once

#include "core/debugger/texture/TexelGrid.h"
#include "core/debugger/texture/TextureCatalog.h"

namespace lampwork::debugger {

/// A larger block would exceed llvmpipe's iteration limit when it is searched.
inline constexpr int maxTexelStride = 128;

/// Adds a pass that copies `region` of `texture` to a new surface, with the bits that a shader reads, and returns
/// that surface. In a floating-point render target, each sample that stands for a block with a NaN or an infinity
/// is that texel. `resources` must come from addFramePasses() for `graph`.
ResourceHandle addTexelFetchPass(FrameGraph& graph, const FrameResources& resources, const TextureInfo& texture,
                                 int mipLevel, int layer, const TexelRegion& region);

} // namespace lampwork::debugger
