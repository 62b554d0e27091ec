#pragma once

#include "core/document/model/Project.h"

namespace lampwork {

/// Opens `inputs` from a command line or a file dialog: `lesson:ID`, a `.lamp` file or a Shadertoy `.json`
/// export, plus shader files that replace the corresponding stages of the main draw call. A glslViewer shader's
/// buffers become draw calls. Paths may be relative to the working directory.
/// Textures and meshes are not read here, so a missing one is not an error.
Result<Project> openInputs(const QStringList& inputs, const FileScope& scope = {});

/// Opens the built-in exercise `id` with its solution. openInputs() replaces the task regions with starter code.
Result<Project> openExerciseSolution(const QString& id);

} // namespace lampwork
