#pragma once

// A handout's data for Check: a GradingReference with expected images instead of solutions. It is stored among the
// packed files, so that saving and packing preserve it.

#include "core/grading/bundle/Pack.h"
#include "core/grading/evaluation/GradingReference.h"

namespace lampwork {

bool isHandout(const Project& project);
/// Whether `file` is part of a handout's check data rather than a user file.
bool isCheckFile(const PackedFile& file);

/// Stores the initial `text` of the packed shader `name`, because the student will edit the shader.
void storeStarterCode(Project& handout, const QString& name, const QByteArray& text);
/// Stores the views and expectations of `reference` and of its scenes. The tasks of `handout` must be set.
void storeReference(Project& handout, const GradingReference& reference);
Result<GradingReference> loadStoredReference(const Project& handout);

} // namespace lampwork
