#pragma once

#include "core/document/model/Project.h"

namespace lampwork {

class Document;

/// Captures the current override values, lights, camera and time of `project`.
Snapshot createSnapshot(const Project& project, const QString& name);
/// Restores `snapshot`. The override values and lights change as one undo step.
void applySnapshot(Document& document, const Snapshot& snapshot);

} // namespace lampwork
