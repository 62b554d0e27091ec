#pragma once

// Adapts a preset to a fragment shader that was written for Shadertoy, glslViewer or glsl-canvas.

#include "core/document/model/Project.h"

#include <functional>

namespace lampwork {

/// Whether `text` defines `mainImage` and no `main`.
bool isMainImageShader(const QByteArray& text);
/// Disables each stage of `draw` but the fragment stage, so that a vertex stage is generated.
void disableGeometryStages(DrawConfig& draw);

/// Adds an inline source to the project, and returns its id.
using SourceAdder = std::function<SourceId(const QString& label, const QByteArray& text)>;

/// Returns `text`, which is in the source `sourceId`, followed by each file that it includes, directly or not.
QByteArray appendIncludedFiles(const Project& project, SourceId sourceId, QByteArray text);
/// Returns the macros in `text` for which glslViewer renders a pass, such as `BUFFER_0`, in rendering order.
QStringList findBufferPassMacros(const QByteArray& text);
/// Adds a draw call for each result of findBufferPassMacros(). `preset` must have one draw call, and `text` must be
/// its fragment shader with its included files. Returns the new index of that draw call.
int addBufferPasses(Preset& preset, const QByteArray& text, const SourceAdder& addSource);

} // namespace lampwork
