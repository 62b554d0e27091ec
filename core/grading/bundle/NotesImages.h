#pragma once

#include "core/grading/bundle/Pack.h"

namespace lampwork {

/// Adds the images in the notes of `project` to `pack`, under the names that the notes use. An image that cannot be
/// added is only a warning, because rendering does not need it.
void addNotesImages(const Project& project, Pack& pack);

} // namespace lampwork
