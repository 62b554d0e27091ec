#pragma once

// The decisions of addShadowMap(): which meshes take part, which light casts the shadow, and which shaders to edit.

#include "core/session/draws/ShadowReceiverEdit.h"

namespace lampwork {

using ShaderEdits = std::map<SourceId, ShadowReceiverEdit>;

/// Whether `draw` renders a mesh that has a position in the scene, unlike a skybox or a full-screen quad.
bool isCameraMesh(const DrawConfig& config, const PlannedDraw& draw);
/// Whether `draw` renders points or lines.
bool hasThinPrimitives(const PlannedDraw& draw);
/// Prefers a light that already casts shadows, then the point light if the shader uses it, which may move it, then
/// the directional light. The point light of `preset` must have a position and a radius.
Viewpoint prepareShadowLight(Preset& preset, const PlannedDraw& mainDraw);
/// Computes an edit for the fragment shader of each mesh that samples no shadow map yet, and binds its new sampler
/// to `targetName` in `preset`, which is a copy of that of `project`.
ShaderEdits computeReceiverEdits(const Project& project, const FramePlan& plan, Viewpoint light,
                                 const QString& targetName, Preset& preset, Diagnostics& warnings);

} // namespace lampwork
