#pragma once

#include "core/debugger/texture/TexelDisplay.h"
#include "core/debugger/texture/TexelFetch.h"
#include "core/engine/Engine.h"

namespace lampwork::debugger {

struct TextureRequest {
    TextureInfo texture; ///< From listTextures(), for the same plan.
    int mipLevel = 0;
    int layer = 0; ///< Or cube map face.
    TexelRegion region;
    TexelDisplayOptions options;
    std::optional<glm::ivec2> texelPosition;
};

struct SelectedTexel {
    glm::ivec2 position{0};
    glm::dvec4 value{0};
};

struct TextureView {
    glm::ivec2 levelSize{0};
    TexelRegion region;
    QImage image;               ///< A pixel per sample of `region`, from the row with the lowest t.
    TexelStatistics statistics; ///< Of the entire layer, as is `histogram`.
    Histogram histogram{};
    ValueRange range; ///< The one that `image` and `histogram` cover.
    std::optional<SelectedTexel> texel;
};

/// Reads textures through the frame graph. It repeats only the steps whose input has changed since its last
/// request, and keeps the surfaces of that request in the renderer.
class TextureInspector {
public:
    /// `plan` must be renderable. A surface that the renderer no longer has is rendered again.
    RenderResult<TextureView> readTexture(Engine& engine, const RenderJob& job, const FramePlan& plan,
                                          const TextureRequest& request, const WaitOptions& waitOptions = {});

private:
    struct CachedGrid {
        PassId passId{};
        TexelGrid grid;
    };

    CacheOwner m_cacheOwner;
    CachedGrid m_overview; ///< Covers the layer.
    CachedGrid m_visible;
    CachedGrid m_texel;
    std::optional<TexelDisplayOptions> m_options; ///< Those of `m_view`; unset while it does not match the grids.
    TextureView m_view;
};

} // namespace lampwork::debugger
