#pragma once

#include "core/session/viewer/TextureViewModel.h"

class QWidget;

namespace lampwork {

/// Creates the texture viewer's histogram, range controls and statistics.
QWidget* createValueRangePanel(Document& document, TextureViewModel& model);

} // namespace lampwork
