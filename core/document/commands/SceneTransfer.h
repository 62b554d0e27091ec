#pragma once

#include "core/document/model/Project.h"

namespace lampwork {

/// Returns `lesson` with the model, camera and lights of `sceneProject`, and the overrides that its shaders
/// reference. Returns nullopt if either main draw call is tessellated or has no vertex stage.
std::optional<Project> transferScene(Project lesson, const Project& sceneProject);

/// Whether `project` differs from `original` only in uniform overrides and lights. False for a recovered project,
/// whose unsaved changes are unknown.
bool hasOnlyValueChanges(const Project& project, Preset original);

} // namespace lampwork
