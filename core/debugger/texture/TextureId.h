#pragma once

#include "core/document/model/DrawId.h"

#include <QString>

#include <optional>

namespace lampwork::debugger {

/// Identifies a texture across frames and edits.
struct TextureId {
    QString name;                 ///< Of a render target, or of a sampler of the draw call `drawId`.
    std::optional<DrawId> drawId; ///< Unset for the content of a render target at the end of the frame.
    int submeshIndex = 0;         ///< The first submesh for which the sampler reads this texture.

    bool operator==(const TextureId&) const = default;
};

} // namespace lampwork::debugger
