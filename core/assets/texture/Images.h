#pragma once

#include "core/files/FileReader.h"

#include <QImage>

namespace lampwork {

/// Decodes Radiance HDR, TGA and any format that Qt reads, detected by content. The result is Format_RGBA8888,
/// Format_RGBA64 above 8 bits per channel or Format_RGBA32FPx4 for Radiance, not premultiplied, top row first.
/// `name` is the file name in the error for an unsupported, truncated or oversized image.
Result<QImage> decodeImage(const QByteArray& bytes, const QString& name);
/// Reads the file at `path` and calls decodeImage().
Result<QImage> readImageFile(const QString& path, FileReader& reader);
/// Returns a wildcard pattern, such as "*.png", for each supported format.
QStringList getImageFilePatterns();

/// The built-in image that the engine replaces with the states of the keys.
inline constexpr QLatin1StringView keyboardImageName("keyboard");

/// Returns the names of the procedural textures, including the placeholders "white", "black", "checker" and
/// "flat-normal".
QStringList getBuiltInImageNames();
/// Returns a tileable Format_RGBA8888 image, or for "sky" a floating-point panorama. The result is deterministic,
/// and null for an unknown `name`.
QImage generateBuiltInImage(const QString& name);

} // namespace lampwork
