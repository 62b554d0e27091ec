#pragma once

#include "core/document/model/Project.h"

namespace lampwork {

/// Converts the Shadertoy JSON export at `path` into a project that has no file yet, so that saving it cannot
/// replace the export. Accepts the site's API response, its own export, and its list of shaders.
Result<Project> importShadertoyExport(const QString& path, const FileScope& scope);

} // namespace lampwork
