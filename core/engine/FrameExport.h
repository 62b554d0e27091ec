#pragma once

#include "core/engine/RenderJob.h"
#include "core/engine/export/ExportOptions.h"

namespace lampwork {

/// Receives the last frame before any output file is replaced. May add diagnostics; an error aborts the export.
using FrameValidator = std::function<void(const RenderJob& job, FrameResult& frameResult)>;

/// Renders `options.frameCount` frames from the time in `job`, and writes either all files or none. Returns
/// the last rendered frame, with any error in its diagnostics. Fails if an output path is an input file of `job`.
FrameResult exportFrames(Engine& engine, RenderJob job, const ExportOptions& options,
                         const WaitOptions& waitOptions, const FrameValidator& validateFrame = {});

/// The files of `project`, and those that `framePlan` read for it: includes, and the side files and textures of
/// meshes.
QStringList listFrameInputs(const Project& project, const FramePlan& framePlan);

} // namespace lampwork
