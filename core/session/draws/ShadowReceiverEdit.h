#pragma once

#include "core/base/TextEdit.h"
#include "core/engine/RenderJob.h"

namespace lampwork {

struct ShadowReceiverEdit {
    std::vector<TextEdit> edits; ///< To be applied in this order.
    QString samplerName;
    int firstLine = 0; ///< Of the inserted declarations.
};

/// Computes the edit that makes `source`, the fragment shader of `draw`, receive the shadow of the light that is
/// the viewpoint `light`. It scales each use of that light's color if it can find them all, and otherwise the color
/// output. No other stage changes, because the position is reconstructed from gl_FragCoord. The error is the reason
/// that the shader cannot be edited.
std::expected<ShadowReceiverEdit, QString>
computeShadowReceiverEdit(const ShaderSource& source, const PlannedDraw& draw, Viewpoint light, double depthBias);

} // namespace lampwork
