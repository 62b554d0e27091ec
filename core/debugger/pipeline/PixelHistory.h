#pragma once

#include "core/debugger/pipeline/PipelinePath.h"

namespace lampwork::debugger {

inline constexpr size_t maxHistoryFragments = 256;

enum class FragmentFate {
    Visible,
    Blended,
    Culled,
    Discarded,
    DepthTestFailed,
    Overwritten,
    StencilTestFailed,
    ColorMasked
};

struct PixelFragment {
    int drawIndex = 0;
    PipelinePath path;
    FragmentFate fate = FragmentFate::Visible;
    bool isBackFacing = false;
    float depth = 0;
    std::optional<glm::vec4> color; ///< Before blending. Unset if it was discarded, or the shader has no color.
    Location discardLocation;
    /// The index of the fragment that it lost to.
    std::optional<size_t> winnerIndex;
    PrimitiveNumbering numbering; ///< Of the draw call, for `path`.
    int stencilValue = 0;         ///< In the buffer, before this fragment.
};

/// The fragments at one pixel of one surface, in the order of drawing. It includes those of culled faces.
struct PixelHistory {
    std::vector<PixelFragment> fragments;
    bool isTruncated = false;   ///< There are more than `maxHistoryFragments`, which could change the fates.
    std::optional<float> depth; ///< In the depth buffer after `fragments`; unset before the first draw call.
    std::optional<size_t> depthWriterIndex;
    int stencilValue = 0;

    /// Returns a phrase such as "failed the depth test against fragment 2". Fragments are numbered from 1.
    QString describeFate(size_t index) const;
};

/// Appends the fragments of `draw` at `pixel`, from the bottom left, and updates the fates of the earlier ones.
/// Call it for each draw into one surface, in order.
Result<void> appendFragments(DrawDebugger& draw, glm::ivec2 pixel, PixelHistory& history);

} // namespace lampwork::debugger
