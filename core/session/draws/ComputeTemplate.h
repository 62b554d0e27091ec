#pragma once

#include "core/session/LivePreview.h"

namespace lampwork {

/// Inserts, before the first graphics draw call, a compute shader that writes an image. Selects it and displays the
/// image.
Result<void> addComputeShader(Document& document, LivePreview& preview);

} // namespace lampwork
