#pragma once

#include <QStringList>

namespace lampwork {

/// The source of a texture's texels. Paths are absolute.
struct ImageSource {
    QString builtInName;
    QString path;              ///< One image; for a cube map, a panorama.
    QStringList facePaths;     ///< Instead of `path`, the six cube map faces: +X, -X, +Y, -Y, +Z, -Z.
    QStringList mipLevelPaths; ///< The mip levels after level 0. Empty if they are generated.
    QStringList layerPaths;    ///< Instead of `path`, the layers of a 3D or array texture, from layer 0.

    bool isEmpty() const
    {
        return builtInName.isEmpty() && path.isEmpty() && facePaths.isEmpty() && layerPaths.isEmpty();
    }
    QStringList getFilePaths() const
    {
        return (path.isEmpty() ? QStringList() : QStringList(path)) + facePaths + layerPaths + mipLevelPaths;
    }
    bool operator==(const ImageSource&) const = default;
};

} // namespace lampwork
