#pragma once

#include "core/debugger/pipeline/PathDetails.h"

#include <QPainter>

namespace lampwork {

/// Highlights, over an image of `size`, what the selected invocation of `stage` works on: its patch and control
/// points, its primitive, or its vertex.
void paintPath(QPainter& painter, QSizeF size, const debugger::PathDetails& details, Stage stage);

} // namespace lampwork
