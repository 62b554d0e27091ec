#pragma once

// The formats decoded by stb: Radiance HDR, which Qt lacks, and TGA, of which Qt reads only a rare variant.

#include <QImage>

namespace lampwork {

bool isStbImage(const QByteArray& bytes);
/// Returns an empty size if the header is corrupt.
QSize readStbImageSize(const QByteArray& bytes);
/// Returns Format_RGBA32FPx4 for Radiance and Format_RGBA8888 for TGA, top row first; null if corrupt or truncated.
QImage readStbImage(const QByteArray& bytes);

} // namespace lampwork
