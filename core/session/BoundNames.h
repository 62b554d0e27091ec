#pragma once

#include "core/glsl/ide/Completion.h"

namespace lampwork {

/// Returns the names of the binding table for completion: the first name of each entry, then the aliases.
std::span<const glsl::ide::BoundName> getBoundNames();

} // namespace lampwork
