#pragma once

// Each function returns an empty array on failure.

#include "core/engine/graph/GraphResults.h"

namespace lampwork {

QByteArray encodePng(const QImage& image);
QByteArray encodeJpeg(const QImage& image);
/// Stores all four channels as 32-bit floats, without conversion or loss.
QByteArray encodeExr(const FloatImage& image);

} // namespace lampwork
