#pragma once

#include "core/glsl/ide/refactoring/Rename.h"
#include "core/session/editing/ProjectEdit.h"
#include "core/session/editing/ProjectWorkspace.h"

namespace lampwork {

/// Renames `entity`, which was found in the `workspace` of `project`, in the code and in the preset. Where a value,
/// a texture or a vertex attribute was selected by the old name, the edit selects it explicitly, so that the image
/// is the same. The error is the reason for the user.
std::expected<ProjectEdit, QString> computeProjectRename(const Project& project, const ProjectWorkspace& workspace,
                                                         const glsl::ide::Entity& entity,
                                                         const QByteArray& newName);

} // namespace lampwork
