#pragma once

// Edits of a draw call's render targets. Each is one undo step, and keeps the draw calls that share a target
// consistent.

#include "core/document/model/Document.h"
#include "core/engine/RenderJob.h"

namespace lampwork {

/// Returns the settings that the draw calls of `preset` together give the target `name`, or nullopt if none of them
/// declares it.
std::optional<RenderTarget> findTargetDeclaration(const Preset& preset, const QString& name);
/// Returns the names of the targets that the draw call declares, and of those that its images create in `plan`.
QStringList listWrittenTargets(const Preset& preset, const FramePlan& plan, int drawIndex);

/// Replaces the element `targetIndex` of the draw call's targets. An empty `targetName` selects the framebuffer,
/// and the name of an existing target selects its settings too.
void setDrawTarget(Document& document, int drawIndex, const QString& targetName, int targetIndex = 0);
/// Appends a target with the size of the others. Its name is `baseName`, with a number if that is in use.
void addDrawTarget(Document& document, int drawIndex, const QString& baseName);
void removeDrawTarget(Document& document, int drawIndex, int targetIndex);
/// Exchanges the target at `targetIndex` with the one before it.
void moveDrawTargetUp(Document& document, int drawIndex, int targetIndex);
/// Updates every draw call that renders to `target.name`, or else declares it in the selected one. Drops the
/// settings that its kind and format exclude, and gives the targets that are rendered with it the same shape.
void updateRenderTarget(Document& document, RenderTarget target);

} // namespace lampwork
