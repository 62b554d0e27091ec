#pragma once

#include "core/document/model/Document.h"

namespace lampwork {

/// `project` with the camera and time of its file, in place of those that the window has reached since. Without a
/// file it keeps its camera, and starts at time 0.
Project restoreSavedView(Project project);

/// Shows the scene at `path`, one of TeachingConfig::scenePaths, as one undo step. The shader files keep their
/// edits.
Result<void> showScene(Document& document, const QString& path);

} // namespace lampwork
