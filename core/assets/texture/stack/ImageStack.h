#pragma once

// Textures that consist of several image files of one size.

#include "core/assets/texture/DecodedTexture.h"

namespace lampwork {

/// Reads the layers of a 3D or array texture, ordered by mip level, then by layer. Each has its top row first.
/// A `source` with only a `path` has one layer.
Result<std::vector<QImage>> readImageStack(const ImageSource& source, TextureKind kind, FileReader& reader);

/// Returns the image files in the directory `path`, or the files that match the wildcards in the last component of
/// `path`, in natural order.
QStringList listStackFiles(const QString& path);

/// Sorts six `paths` into the order +X, -X, +Y, -Y, +Z, -Z by suffixes such as `posx`, `px` or `right`. Returns
/// them unchanged if a face has no match.
QStringList sortCubeFaces(const QStringList& paths);

} // namespace lampwork
