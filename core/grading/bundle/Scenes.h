#pragma once

// The further presets that a reference lists in TeachingConfig::scenePaths.

#include "core/document/model/Project.h"

namespace lampwork {

inline constexpr int maxSceneCount = 32;

/// Opens the scene at `path` with the files and unsaved edits of `project`. It gets the tasks of `project`, and has
/// no notes or scenes of its own.
Result<Project> openScenePreset(const Project& project, const QString& path);
/// Opens every scene of `project`, in order.
Result<std::vector<Project>> openScenePresets(const Project& project);

/// The title of `scene`, or else its file name.
QString getSceneTitle(const Project& scene);

} // namespace lampwork
