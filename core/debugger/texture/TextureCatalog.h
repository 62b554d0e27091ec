#pragma once

#include "core/assets/texture/TextureSize.h"
#include "core/debugger/texture/TextureId.h"
#include "core/engine/graph/FramePasses.h"

namespace lampwork::debugger {

/// A texture of one frame.
struct TextureInfo {
    TextureId id;
    QString title;
    TextureKind kind = TextureKind::Texture2D;
    PixelFormat format = PixelFormat::Rgba8;
    glm::ivec3 size{1};    ///< The width, the height, and the number of layers or faces.
    int mipLevelCount = 1; ///< The levels that a shader can read.
    /// Unset for a render target.
    std::optional<ImageData> image;
    QByteArray bindingName; ///< The sampler's TextureBinding::name.
};

/// Lists the render targets of the renderable `plan`, and then the texture of each sampler, in order of draw call.
std::vector<TextureInfo> listTextures(const RenderJob& job, const FramePlan& plan);

} // namespace lampwork::debugger
