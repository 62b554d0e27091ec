#pragma once

#include <QStyle>

#include <memory>

namespace lampwork {

/// Returns the Fusion style without gradients and bevels.
std::unique_ptr<QStyle> createFlatStyle();

} // namespace lampwork
