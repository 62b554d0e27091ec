#pragma once

// Templates for techniques that need several draw calls. Each is one undo step and selects the draw call to edit
// next. `plan` must match the current state of `document`.

#include "core/document/model/Document.h"
#include "core/engine/RenderJob.h"

namespace lampwork {

struct TemplateResult {
    Location editLocation; ///< In the fragment shader of the selected draw call: what to read or edit next.
    Diagnostics warnings;  ///< One for each shader that the template should have edited, and could not.
};

/// Adds a small lit sphere beside the model.
Result<TemplateResult> addSphereDraw(Document& document, const FramePlan& plan);
/// Adds a depth draw call from the light's viewpoint for each mesh, reusing its vertex and tessellation shaders,
/// and a floor that receives the shadow. Edits the meshes' fragment shaders so that they receive it too.
Result<TemplateResult> addShadowMap(Document& document, const FramePlan& plan);
Result<TemplateResult> addSky(Document& document, const FramePlan& plan);
/// Redirects all framebuffer output to a render target, and appends a draw call that samples it.
Result<TemplateResult> addPostEffect(Document& document, const FramePlan& plan);

} // namespace lampwork
