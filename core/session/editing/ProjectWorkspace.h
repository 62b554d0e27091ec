#pragma once

#include "core/document/model/Project.h"
#include "core/glsl/ide/refactoring/Workspace.h"

namespace lampwork {

/// The shaders of a project, with their unsaved edits and with the stages that are disabled.
struct ProjectWorkspace : glsl::ide::Workspace {
    /// For each program that belongs to a draw call. The programs after those are open files that nothing includes.
    std::vector<int> drawIndices;
};

/// The code in the `@blank`, `@accept` and `@check` comments of task regions is in the workspace's variants.
ProjectWorkspace createWorkspace(const Project& project);

} // namespace lampwork
